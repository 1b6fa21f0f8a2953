"""A call skips PyTorch's dispatcher, but only where nothing can tell."""

import pickle

import pytest
import torch
from torch.fx.experimental.proxy_tensor import make_fx
from torch.overrides import TorchFunctionMode
from torch.testing._internal.two_tensor import TwoTensor
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils.checkpoint import checkpoint

import gfxgen
import gfxgen.torch as operators
from gfxgen import ops
from support import write
from support.tensors import DEVICE, inputs, with_gradients

pytestmark = [
    pytest.mark.filterwarnings(
        "ignore::DeprecationWarning", "ignore::UserWarning", "ignore::FutureWarning"
    )
]
TABLE, INDEX, _, _ = inputs()


def ours(x):
    return operators.scatter(x, INDEX, operators.gather(x, INDEX))


def theirs(x):
    return x.index_add(0, INDEX, x[INDEX])


@pytest.mark.parametrize("kind", [torch.clone, torch.nn.Parameter])
def test_plain_tensors_skip_the_dispatcher(kind, monkeypatch):
    monkeypatch.setattr(torch._ops.OpOverload, "__call__", None)
    x = kind(TABLE).requires_grad_()
    found, wanted = (torch.autograd.grad(f(x).square().sum(), x) for f in (ours, theirs))
    torch.testing.assert_close(found, wanted)
    for mode in (torch.no_grad, torch.inference_mode):
        with mode():
            assert not ours(x).requires_grad
            assert torch.equal(ours(x), theirs(x))


def test_compiled_code_skips_the_dispatcher(monkeypatch):
    compiled = torch.compile(ours, backend="aot_eager", fullgraph=True)
    compiled(TABLE)
    usual, seen = torch._ops.OpOverload.__call__, set()
    monkeypatch.setattr(
        torch._ops.OpOverload,
        "__call__",
        lambda self, *x, **y: seen.add(self.namespace) or usual(self, *x, **y),
    )
    assert torch.equal(compiled(TABLE + 1), theirs(TABLE + 1))
    assert "gfxgen" not in seen


def test_an_operator_that_is_called_itself_keeps_its_schema_and_gradient():
    gather = torch.ops.gfxgen.gather.default
    for function in (
        lambda x: gather(x, INDEX, None),
        lambda x: gather(x, INDEX, memory=None),
        torch.compile(lambda x: skipped(gather, x, INDEX, None), backend="eager"),
    ):
        assert torch.equal(function(TABLE), TABLE[INDEX])
        found, wanted = (with_gradients(f, TABLE) for f in (function, lambda x: x[INDEX]))
        torch.testing.assert_close(found, wanted)
    with pytest.raises(RuntimeError, match="missing value for argument 'memory'"):
        gather(TABLE, INDEX)


@torch.compiler.disable(recursive=False)
def skipped(function, *arguments):
    """The compiler passes over this frame, and then meets those that it calls."""
    return function(*arguments)


def test_a_repeated_call_follows_its_arguments():
    """Some calls have an earlier one's layouts, and some differ from it in just one way."""
    index, other = INDEX[:9], INDEX[9:18]
    wide, spaced = torch.cat([TABLE, -TABLE], 1), INDEX[:18:2]
    for dst, where, src, sources in 2 * [
        (TABLE, index, TABLE, index),
        (TABLE + 1, other, TABLE + 2, index),
        (TABLE, spaced, TABLE, other),
        (TABLE, index.int(), TABLE, other),
        (wide[:, 6:], index, TABLE, other),
        (TABLE, index, wide[:, 6:], other),
        (TABLE, index, TABLE[:1].expand(9, 6), other),
        (TABLE.double(), index, TABLE.double(), other),
    ]:
        assert torch.equal(operators.gather(src, where), src[where])
        for start, given in ((dst, dst), (0 * dst, 9), (0 * dst[:8], 8)):
            wanted = start.index_add(0, where, src[sources])
            assert torch.equal(operators.scatter(given, where, src, sources=sources), wanted)


def test_a_repeated_call_skips_the_checks_but_heeds_settings(monkeypatch):
    src = TABLE[INDEX]
    wanted = operators.scatter(9, INDEX, src)
    with ops.trace() as steps:
        operators.scatter(9, INDEX, src)
    assert steps
    strategies, scatter = [], ops.scatter
    monkeypatch.setattr(ops, "scatter", lambda *x, **y: strategies.append(x[4]) or scatter(*x, **y))
    assert torch.equal(operators.scatter(9, INDEX, src), wanted)
    torch.use_deterministic_algorithms(True)
    try:
        operators.scatter(9, INDEX, src)
    finally:
        torch.use_deterministic_algorithms(False)
    assert strategies == ["sorted"]


def test_modes_and_the_profiler_see_the_operators():
    seen = []

    def watch(self, function, types, args=(), kwargs=None):
        seen.append(str(function))
        return function(*args, **kwargs or {})

    for base, hook in (
        (TorchDispatchMode, "__torch_dispatch__"),
        (TorchFunctionMode, "__torch_function__"),
    ):
        seen.clear()
        with type("Watch", (base,), {hook: watch})():
            ours(TABLE)
        assert {"gfxgen.gather.default", "gfxgen.scatter.default"} <= set(seen)
    with torch.profiler.profile(activities=[torch.profiler.ProfilerActivity.CPU]) as profile:
        ours(TABLE)
    assert {"gfxgen::gather", "gfxgen::scatter"} <= {event.name for event in profile.events()}


@pytest.mark.parametrize("trace", [lambda f, x: make_fx(f)(x), torch.jit.trace])
def test_a_trace_holds_the_operators(trace):
    assert torch.equal(trace(ours, TABLE)(TABLE + 1), theirs(TABLE + 1))


def test_tensors_whose_memory_is_not_their_values():
    pair = ours(TwoTensor(TABLE, TABLE + 1))
    torch.testing.assert_close((pair.a, pair.b), (theirs(TABLE), theirs(TABLE + 1)))
    assert torch.equal(ours(torch._neg_view(TABLE)), theirs(-TABLE))
    assert not ours(torch._efficientzerotensor(TABLE.shape, device=TABLE.device)).any()
    assert operators.gather(TABLE.to("meta"), INDEX.to("meta")).shape == (30, 6)


def test_transforms_batch_the_operators_and_their_gradients():
    batch = torch.stack([TABLE, TABLE + 1])
    assert torch.equal(torch.vmap(ours)(batch), torch.vmap(theirs)(batch))
    assert torch.equal(torch.func.functionalize(ours)(TABLE), theirs(TABLE))
    x = TABLE.clone().requires_grad_()
    found, wanted = (
        torch.autograd.grad(f(x), x, batch, is_grads_batched=True) for f in (ours, theirs)
    )
    torch.testing.assert_close(found, wanted)


@pytest.mark.parametrize("reentrant", [False, True])
def test_checkpoints(reentrant):
    x = TABLE.clone().requires_grad_()
    checkpoint(ours, x, use_reentrant=reentrant).square().sum().backward()
    torch.testing.assert_close(x.grad, torch.autograd.grad(theirs(x).square().sum(), x)[0])


def test_compiled_autograd():
    x = TABLE.clone().requires_grad_()
    loss = ours(x).square().sum()
    with torch._dynamo.compiled_autograd._enable(torch.compile(backend="eager")):
        loss.backward()
    torch.testing.assert_close(x.grad, torch.autograd.grad(theirs(x).square().sum(), x)[0])


def test_a_tangent_on_a_plain_tensor_is_refused():
    with torch.autograd.forward_ad.dual_level(), pytest.raises(gfxgen.Error, match="forward-mode"):
        ours(torch.autograd.forward_ad.make_dual(TABLE, TABLE))


def test_an_index_that_changed_before_the_backward_pass_is_noticed():
    index = INDEX.clone()
    result = operators.gather(TABLE.clone().requires_grad_(), index)
    index.zero_()
    with pytest.raises(RuntimeError, match="modified by an inplace"):
        result.sum().backward()


def test_the_first_releases_operators_and_plans_still_work():
    own = torch.ops.gfxgen
    indices, memory, rows = pickle.loads(pickle.dumps(operators.plan(INDEX, 9)))
    assert (rows, operators.Plan.__module__) == (9, "gfxgen.torch")
    assert torch.equal(memory, own.plan(index=indices, rows=9))

    def by_name(x):
        src = own.gather(src=x, index=indices, memory=memory)
        how = {"weights": None, "memory": memory, "reduce": "add", "strategy": "auto"}
        return own.scatter(dst=x, index=indices, src=src, **how)

    torch.testing.assert_close(with_gradients(by_name, TABLE), with_gradients(theirs, TABLE))


def test_a_repeated_call_sees_a_new_extension(tmp_path, monkeypatch):
    sevens = """#include "rows.hpp"
    namespace gfxgen::kernels {
    template <class T, int Width, class Offset, int Batch>
    GFXGEN_DEVICE void sevens({{ parameters("sevens") }}) { if (thread_id() == 0) *dst.data = 7; }
    }"""
    table = '[sevens]\nlike = "gather"\npriority = 5'
    write(tmp_path, {"kernels.toml": table, "templates/kernels/sevens.hpp.jinja": sevens})
    x, index = torch.ones(3, 1, device=DEVICE), torch.tensor([0], device=DEVICE)
    assert operators.gather(x, index).item() == 1
    monkeypatch.setenv("GFXGEN_EXTEND", str(tmp_path))
    assert operators.gather(x, index).item() == 7

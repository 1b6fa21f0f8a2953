"""PyTorch and CuPy on a GPU: operators, streams, graphs and large arrays."""

import importlib
import sys
from pathlib import Path

import numpy as np
import pytest

import gfxgen
from gfxgen import ops
from support import GPU, run, tree, write

pytestmark = [
    pytest.mark.gpu,
    pytest.mark.filterwarnings("ignore::DeprecationWarning", "ignore::UserWarning"),
]
DEVICE = "cuda"
if GPU:
    import torch

    operators = importlib.import_module("gfxgen.torch")


def inputs():
    """Small whole numbers, so that max and min meet ties."""
    generator = torch.Generator().manual_seed(0)
    dst, src = (torch.randint(4, (n, 6), generator=generator).float() for n in (9, 30))
    index, weights = (
        torch.randint(7, (30,), generator=generator),
        torch.rand(30, generator=generator),
    )
    return dst.to(DEVICE), index.to(DEVICE), src.to(DEVICE), weights.to(DEVICE)


def with_gradients(function, *tensors):
    leaves = [x.clone().requires_grad_() for x in tensors]
    result = function(*leaves)
    upstream = torch.arange(result.numel(), device=DEVICE).reshape(result.shape).float()
    return result, *torch.autograd.grad(result, leaves, upstream)


@pytest.mark.parametrize("planned", [False, True])
@pytest.mark.parametrize("reduce", ["add", "max", "min", "set"])
def test_scatter_has_pytorchs_values_and_gradients(reduce, planned):
    dst, index, src, _ = inputs()

    def theirs(dst, src):
        if reduce == "set":
            last = {row: k for k, row in enumerate(index.tolist())}
            return torch.stack([src[last[r]] if r in last else dst[r] for r in range(len(dst))])
        name = {"add": "sum", "max": "amax", "min": "amin"}[reduce]
        return dst.scatter_reduce(0, index[:, None].expand_as(src), src, name)

    where = operators.plan(index, len(dst)) if planned else index
    ours = with_gradients(lambda d, s: operators.scatter(d, where, s, reduce), dst, src)
    torch.testing.assert_close(ours, with_gradients(theirs, dst, src))


def test_gather_and_weights_have_pytorchs_gradients():
    dst, index, src, weights = inputs()
    torch.testing.assert_close(
        with_gradients(lambda x: operators.gather(x, index), dst),
        with_gradients(lambda x: x[index], dst),
    )
    torch.testing.assert_close(
        with_gradients(lambda s, w: operators.scatter(dst, index, s, weights=w), src, weights),
        with_gradients(lambda s, w: dst.index_add(0, index, s * w[:, None]), src, weights),
    )


def test_opcheck():
    dst, index, src, weights = inputs()
    memory, own = operators.plan(index, len(dst)).memory, torch.ops.gfxgen
    for tensor in (dst, src, weights):
        tensor.requires_grad_()
    for operator, arguments in (
        (own.plan, (index, 9)),
        (own.gather, (dst, index, None)),
        (own.gather, (dst, index, memory)),
        (own.scatter, (dst, index, src, weights, None, "add", "sorted")),
        (own.scatter, (dst, index, src, None, memory, "max", "auto")),
        (own.scatter, (dst, index, src, None, None, "set", "auto")),
    ):
        assert set(torch.library.opcheck(operator, arguments).values()) == {"SUCCESS"}


def test_a_graph_network_learns_as_with_pytorch():
    from examples.graph_network import compare, read_graph

    results = compare(read_graph(None, 2000 if DEVICE == "cuda" else 20).to(DEVICE), 20)
    reference = results["PyTorch, eager"][0]
    assert reference[-1] < 0.99 * reference[0]
    for losses, _ in results.values():
        assert np.allclose(losses, reference, rtol=1e-3)


def test_operators_replay_in_compiled_cuda_graphs():
    dst, index, src, _ = inputs()
    step = torch.compile(
        lambda s: operators.gather(operators.scatter(dst, index, s, strategy="sorted"), index),
        mode="reduce-overhead",
        fullgraph=True,
    )
    for k in range(5):
        assert torch.equal(step(src + k), dst.index_add(0, index, src + k)[index])


@pytest.mark.parametrize("strategy", ["atomic", "auto", "sorted"])
def test_capture_refuses_a_cold_kernel_and_replays_a_prepared_one(strategy):
    columns = {"atomic": 1, "auto": 2, "sorted": 4}[strategy]
    dst, index = torch.zeros(9, columns, dtype=torch.half, device=DEVICE), inputs()[1]
    src, other = dst.new_ones(30, columns), torch.zeros(1, device=DEVICE)
    cold, warm = torch.cuda.CUDAGraph(), torch.cuda.CUDAGraph()
    ops._devices._dispatcher.cache_clear()
    ops._devices._dispatcher_in.cache_clear()
    with torch.cuda.graph(cold):
        other += 1
        with pytest.raises(gfxgen.Error, match="prepare first"):
            ops.scatter(dst, index, src, strategy=strategy)
    cold.replay()
    assert other.item() == 1

    with ops.prepare():
        ops.scatter(dst, index, src, strategy=strategy)
    with torch.cuda.graph(warm):
        ops.scatter(dst, index, src, strategy=strategy)
    for _ in range(3):
        warm.replay()
    assert dst[:, -1].tolist() == (3 * index.bincount(minlength=9)).tolist()


def test_work_goes_to_the_current_stream():
    import cupy

    x, y = torch.zeros(2, 1000, device=DEVICE)
    ops.copy(y, x)
    with torch.cuda.stream(stream := torch.cuda.Stream()):
        torch.cuda._sleep(10**8)
        x.fill_(1)
        ops.copy(y, x)
    with cupy.cuda.ExternalStream(stream.cuda_stream):
        rows = ops.gather(cupy.from_dlpack(x), cupy.arange(3))
    stream.synchronize()
    assert (y.sum().item(), rows.tolist()) == (1000, [1, 1, 1])


def test_a_write_is_not_hidden_from_autograd():
    x = torch.ones(4, device=DEVICE, requires_grad=True)
    with pytest.raises(gfxgen.Error, match="requires grad"):
        ops.fill(x, 0)
    factor = torch.ones(4, device=DEVICE)
    product = (x * factor).sum()
    ops.fill(factor, 2)
    with pytest.raises(RuntimeError, match="modified by an inplace"):
        product.backward()


def test_arrays_above_4_gib():
    x = torch.empty(2**33 + 3, dtype=torch.uint8, device=DEVICE)
    ops.fill(x[1:], 7)
    assert x[1:].min() == x[1:].max() == 7
    del x
    src = torch.randint(8, (2**21 + 5, 1024), dtype=torch.bfloat16, device=DEVICE)
    index = torch.randperm(len(src), device=DEVICE)
    moved = ops.gather(src, index)
    assert torch.equal(moved[-4096:], src[index[-4096:]])
    for strategy in ("atomic", "sorted"):
        assert torch.equal(ops.scatter(torch.zeros_like(src), index, moved, strategy=strategy), src)
    assert torch.equal(ops.copy(moved.view(torch.half), src)[-4096:], src[-4096:].half())


RANK = """
import torch
from gfxgen import ops
torch.distributed.init_process_group("gloo")
x, index = torch.ones(64, 8, device="cuda"), torch.zeros(64, dtype=torch.long, device="cuda")
torch.distributed.barrier()
assert ops.scatter(x.clone(), index, x, strategy="sorted")[0, 0] == 65
torch.distributed.destroy_process_group()
"""
# Counts NVRTC's compiles, and passes every call on to it.
COUNTER = """
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
int nvrtcCompileProgram(void* program, int count, const char** options) {
  FILE* log = fopen(LOG, "a");
  fputc('x', log);
  fclose(log);
  int (*real)(void*, int, const char**) = dlsym(dlopen(REAL, RTLD_NOW), "nvrtcCompileProgram");
  return real(program, count, options);
}
"""


def test_four_ranks_compile_each_kernel_once(tmp_path):
    gfxgen._native.find_rtc("sm_90")
    real = next(x for x in Path("/proc/self/maps").read_text().split() if "/libnvrtc.so" in x)
    write(tmp_path, {"rank.py": RANK, "counter.c": COUNTER})
    defines = f'-DLOG="{tmp_path}/log"', f'-DREAL="{real}"'
    run(
        "cc",
        "-shared",
        "-fPIC",
        *defines,
        "counter.c",
        "-Wl,--no-as-needed",
        real,
        "-o",
        "c.so",
        cwd=tmp_path,
    )
    env = {"GFXGEN_CACHE_DIR": tmp_path / "cache", "GFXGEN_NVRTC_LIBRARY": tmp_path / "c.so"}
    ranks = "--nproc-per-node=4", "--master-addr=127.0.0.1", "--master-port=29653"
    run(sys.executable, "-m", "torch.distributed.run", *ranks, tmp_path / "rank.py", env=env)
    entries = [name for name in tree(tmp_path / "cache") if name.endswith("binary")]
    assert len(entries) == len((tmp_path / "log").read_text()) == 6

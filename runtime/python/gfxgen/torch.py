"""gather and scatter as PyTorch operators, with autograd, for eager code and torch.compile.

Tensors on the CPU run in the simulator. An index out of range gathers zeros, is skipped by a
scatter, and has no gradient.
"""

from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.autograd import forward_ad

from gfxgen import ops
from gfxgen.errors import Error
from gfxgen.ops._operations import plan_into
from gfxgen.ops._scopes import launching

__all__ = ["Plan", "gather", "plan", "scatter"]

_AUTOCAST_DTYPES = (torch.float16, torch.bfloat16, torch.float32)


class Plan(NamedTuple):
    """An index grouped by row. `gather` and `scatter` take it in place of the index."""

    indices: Tensor
    memory: Tensor
    rows: int


def _with_plain_rows(x: Tensor) -> Tensor:
    """A gradient is often expanded or transposed."""
    return x.resolve_neg().contiguous()


def _plan_memory(index: Tensor, rows: int) -> Tensor:
    """The documented bound, since a linear size can stay symbolic under torch.compile."""
    count = index.shape[0]
    return index.new_zeros(count + count // 25 + 5, dtype=torch.int64)


def _plan(index: Tensor, rows: int) -> Tensor:
    """An operator's result must depend on its input alone, so what a plan leaves unused is zero."""
    memory = _plan_memory(index, rows)
    with launching():  # a tensor has no way to say that it is an empty plan
        plan_into(memory, index, rows)
    return memory


def _gather(src: Tensor, index: Tensor, memory: Tensor | None) -> Tensor:
    """Only the gradient uses the plan's memory."""
    return ops.gather(_with_plain_rows(src), index)


def _scatter(
    dst: Tensor,
    index: Tensor,
    src: Tensor,
    weights: Tensor | None,
    memory: Tensor | None,
    reduce: str,
    strategy: str,
) -> Tensor:
    result = dst.detach().clone(memory_format=torch.contiguous_format)
    if strategy == "auto" and torch.are_deterministic_algorithms_enabled():
        strategy = "sorted"
    if reduce == "set" and strategy == "atomic":  # the gradient must know which duplicate won
        strategy = "auto"
    where = index if memory is None else ops.Plan(memory, len(index), len(dst))
    return ops.scatter(result, where, _with_plain_rows(src), reduce, strategy, weights=weights)


def _scatter_into_zeros(src: Tensor, index: Tensor, memory: Tensor | None, rows: int) -> Tensor:
    zeros = src.new_zeros(()).expand(rows, *src.shape[1:])
    return torch.ops.gfxgen.scatter(zeros, index, src, None, memory, "add", "auto")


def _gather_context(ctx: Any, inputs: tuple[Any, ...], output: Tensor) -> None:
    src, index, memory = inputs
    ctx.rows = src.shape[0]
    ctx.save_for_backward(index, memory)


def _gather_backward(ctx: Any, grad: Tensor) -> tuple[Tensor | None, ...]:
    index, memory = ctx.saved_tensors
    return _scatter_into_zeros(grad, index, memory, ctx.rows), None, None


def _scatter_context(ctx: Any, inputs: tuple[Any, ...], output: Tensor) -> None:
    dst, index, src, weights, memory, ctx.reduce, _ = inputs
    compares = ctx.reduce in ("max", "min")
    compared = (dst, output) if compares else (None, None)
    needs_src = compares or weights is not None
    ctx.save_for_backward(index, memory, weights, src if needs_src else None, *compared)


def _by_row(values: Tensor, like: Tensor) -> Tensor:
    return values.reshape(like.shape[0], *[1] * (like.dim() - 1))


def _widened(x: Tensor) -> Tensor:
    """Gradients are computed in f32, or in f64 for f64, and rounded once."""
    return x if x.dtype == torch.float64 else x.float()


def _scatter_backward(ctx: Any, grad: Tensor) -> tuple[Tensor | None, ...]:
    index, memory, weights, src, dst, result = ctx.saved_tensors
    take = torch.ops.gfxgen.gather
    grad_dst, grad_weights = grad, None
    if ctx.reduce == "add":
        grad_src = take(grad, index, memory)
        if weights is not None:
            # A skipped row may hold anything, and zero times infinity is NaN.
            counts = take(weights.new_ones(grad.shape[0]), index, None) != 0
            taken = _widened(grad_src)
            sums = (taken * _widened(src)).unsqueeze(-1).flatten(1).sum(1)
            grad_weights = torch.where(counts, sums, 0).to(weights.dtype)
            factors = _by_row(torch.where(counts, weights, 0), grad_src)
            grad_src = (taken * factors).to(grad.dtype)
    elif ctx.reduce == "set":  # the last duplicate won
        order = torch.arange(1, index.shape[0] + 1, device=index.device)
        none = order.new_zeros(grad.shape[0])
        last = torch.ops.gfxgen.scatter(none, index, order, None, memory, "max", "auto")
        taken = take(grad, index, memory)
        grad_src = torch.where(_by_row(take(last, index, None) == order, taken), taken, 0)
        grad_dst = torch.where(_by_row(last == 0, grad), grad, 0)
    else:  # equal winners share the gradient, as in scatter_reduce
        kept, won = dst == result, src == take(result, index, None)
        # An integer, since a count in f32 stops growing at 2^24.
        winners = kept + _scatter_into_zeros(won.int(), index, memory, grad.shape[0])
        share = (_widened(grad) / winners.clamp(min=1)).to(grad.dtype)
        grad_dst, grad_src = share * kept, take(share, index, memory) * won
    return grad_dst, None, grad_src, grad_weights, None, None, None


def _register() -> None:
    def define(function: Any, result: Any) -> Any:
        operator = torch.library.custom_op(f"gfxgen::{function.__name__[1:]}", mutates_args=())
        defined = operator(function)
        defined.register_fake(result)
        return defined

    define(_plan, _plan_memory)
    gathering = define(_gather, lambda src, index, _: src.new_empty(*index.shape, *src.shape[1:]))
    gathering.register_autograd(_gather_backward, setup_context=_gather_context)
    scattering = define(_scatter, lambda dst, *_: dst.new_empty(dst.shape))
    scattering.register_autograd(_scatter_backward, setup_context=_scatter_context)


_register()


def _refuse_tangents(*tensors: Tensor | None) -> None:
    """PyTorch would drop them without a word."""
    if not torch.compiler.is_compiling() and any(
        x is not None and forward_ad.unpack_dual(x).tangent is not None for x in tensors
    ):
        raise Error("gfxgen.torch has no forward-mode derivatives")


def _autocast(
    dst: Tensor, src: Tensor, weights: Tensor | None
) -> tuple[Tensor, Tensor, Tensor | None]:
    """Promotes to the wider dtype, as autocast does for scatter_add and index_put on a GPU.

    The casts stay outside the operator, so autograd gives each gradient its input's dtype.
    """
    if dst.device.type not in ("cpu", "cuda") or not torch.is_autocast_enabled(dst.device.type):
        return dst, src, weights
    if dst.dtype in _AUTOCAST_DTYPES and src.dtype in _AUTOCAST_DTYPES:
        wider = torch.promote_types(dst.dtype, src.dtype)
        dst, src = dst.to(wider), src.to(wider)
    if weights is not None and weights.dtype in _AUTOCAST_DTYPES:
        weights = weights.float()
    return dst, src, weights


def _unpacked(index: Tensor | Plan, table: Tensor) -> tuple[Tensor, Tensor | None]:
    if isinstance(index, Tensor):
        return index, None
    if not isinstance(index, Plan):
        raise Error("index must be a tensor, or a plan from gfxgen.torch.plan")
    if index.rows != table.shape[0]:
        raise Error(f"shape mismatch: the plan is for {index.rows} rows, not {table.shape[0]}")
    return index.indices, index.memory


def plan(index: Tensor, rows: int) -> Plan:
    """Groups `index` once, which speeds up each scatter by it, and each gather's gradient."""
    return Plan(index.clone(), torch.ops.gfxgen.plan(index, rows), rows)


def gather(src: Tensor, index: Tensor | Plan) -> Tensor:
    """Returns src[index]."""
    _refuse_tangents(src)
    return torch.ops.gfxgen.gather(src, *_unpacked(index, src))


def scatter(
    dst: Tensor,
    index: Tensor | Plan,
    src: Tensor,
    reduce: str = "add",
    strategy: str = "auto",
    *,
    weights: Tensor | None = None,
) -> Tensor:
    """Returns a copy of `dst` after gfxgen.ops.scatter with these arguments.

    Under autocast, `dst` and `src` are promoted to the wider of their dtypes, and `weights` to f32.
    """
    _refuse_tangents(dst, src, weights)
    dst, src, weights = _autocast(dst, src, weights)
    indices, memory = _unpacked(index, dst)
    how = reduce.lower(), strategy.lower()
    return torch.ops.gfxgen.scatter(dst, indices, src, weights, memory, *how)

"""fill, copy, gather and scatter."""

import numbers
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from gfxgen import _native
from gfxgen.errors import Error
from gfxgen.ops import _scopes
from gfxgen.ops._arrays import Array, read_array
from gfxgen.ops._devices import dispatcher_for
from gfxgen.ops._layout import (
    NO_ROWS,
    Rows,
    as_one_row,
    as_rows,
    element_shape,
    is_one_row,
    require_dtype_used,
)
from gfxgen.ops._placement import place

A = TypeVar("A")

_REDUCTIONS = {"add": 0, "max": 1, "min": 2, "set": 3}
_STRATEGIES = {"auto": 0, "atomic": 1}


def _choice(what: str, given: str, known: dict[str, int]) -> int:
    code = known.get(str(given).lower())
    if code is None:
        raise Error(f"unknown {what} {given!r}; use {', '.join(known)}")
    return code


def _number(what: str, value: Any) -> float:
    if isinstance(value, numbers.Integral) and -(2**63) <= int(value) < 2**64:
        return int(value)
    if not isinstance(value, str | bytes | complex):
        try:
            return float(value)
        except (TypeError, ValueError, OverflowError):
            pass
    raise Error(f"{what} must be a real number, not {value!r}")


def _require_shape(role: str, actual: Sequence[int], expected: Sequence[int]) -> None:
    if tuple(actual) != tuple(expected):
        raise Error(f"shape mismatch: {role} is {tuple(actual)} but must be {tuple(expected)}")


def _index_rows(role: str, index: Array) -> Rows:
    if len(index.shape) != 1:
        raise Error(f"{role} must be 1-D, not of shape {tuple(index.shape)}")
    return as_rows(role, index)


def _run(
    operation: Callable[..., list[tuple[str, str, bool, bool, list[tuple[str, str]]]]],
    arrays: Sequence[Array],
    rows: Sequence[Rows],
    extra: tuple[object, ...],
    device: object,
    stream: object,
    check: bool = False,
) -> None:
    """The first array is written. The dtypes of the first two choose the sources."""
    opened, handle, staging = place(arrays, device, stream)
    if staging:
        rows = [
            (staging.address_of(array), *own[1:]) for array, own in zip(arrays, rows, strict=True)
        ]
    scope = _scopes.current.get()
    settings = (handle, bool(check), scope.prepare_only, scope.forced, scope.steps is not None)
    dispatcher = dispatcher_for(opened, rows[0][1], rows[len(rows) > 1][1])
    steps = operation(dispatcher, settings, *rows, *extra)
    if staging:
        staging.bring_back(arrays[0])
    if scope.steps is not None:
        for kernel, variant, pointer, system, rejected in steps:
            instruction = _scopes.instruction_of(
                opened.target, variant, pointer=pointer, system=system
            )
            scope.steps.append(
                _scopes.Step(opened.name, kernel, variant, instruction, dict(rejected))
            )


def fill(
    dst: A, value: Any, *, dtype: str | None = None, device: object = None, stream: object = None
) -> A:
    """Sets every element of `dst`, and returns it. An integer dtype must hold `value` exactly."""
    to = read_array("dst", dst)
    rows = (as_one_row if is_one_row(to, dtype) else as_rows)("dst", to, dtype)
    require_dtype_used(dtype, rows)
    to.before_write("dst")
    _run(_native.fill, (to,), (rows,), (_number("value", value),), device, stream)
    return dst


def copy(
    dst: A,
    src: Any,
    *,
    dtype: str | None = None,
    src_dtype: str | None = None,
    device: object = None,
    stream: object = None,
) -> A:
    """Copies `src` into `dst`, converting if their dtypes differ, and returns `dst`.

    `dtype` says what arrays of raw bits hold. `src_dtype` says it for `src` alone.
    """
    to, source = read_array("dst", dst), read_array("src", src)
    source_dtype = src_dtype or dtype
    _require_shape("dst", element_shape(to, dtype), element_shape(source, source_dtype))
    view = as_one_row if is_one_row(to, dtype) or is_one_row(source, source_dtype) else as_rows
    rows = view("dst", to, dtype), view("src", source, source_dtype)
    require_dtype_used(dtype, *rows)
    require_dtype_used(src_dtype, rows[1])
    to.before_write("dst")
    _run(_native.copy, (to, source), rows, (), device, stream)
    return dst


def gather(
    src: Any,
    index: Any,
    fill: Any = 0,
    *,
    out: Any = None,
    check: bool = False,
    dtype: str | None = None,
    device: object = None,
    stream: object = None,
) -> Any:
    """Returns `out`, with out[k] = src[index[k]].

    An index outside [0, len(src)) gathers `fill`, or with `check` is an error.
    """
    source, indices = read_array("src", src), read_array("index", index)
    source_rows, index_rows = as_rows("src", source, dtype), _index_rows("index", indices)
    require_dtype_used(dtype, source_rows)
    shape = (index_rows[2], *source.shape[1:])
    if out is None:
        out = source.empty(shape)
        to = read_array("out", out)
    else:
        to = read_array("out", out)
        _require_shape("out", to.shape, shape)
        to.before_write("out")
    rows = as_rows("out", to, dtype), source_rows, index_rows
    _run(
        _native.gather, (to, source, indices), rows, (_number("fill", fill),), device, stream, check
    )
    return out


def scatter(
    dst: A,
    index: Any,
    src: Any,
    reduce: str = "add",
    strategy: str = "auto",
    *,
    weights: Any = None,
    check: bool = False,
    dtype: str | None = None,
    device: object = None,
    stream: object = None,
) -> A:
    """Applies dst[index[k]] = reduce(dst[index[k]], src[k]) for each k, and returns `dst`.

    `reduce` is "add", "max", "min" or "set". `weights` holds one float32 for each row of `src`,
    which multiplies it before an add. An index outside [0, len(dst)) is skipped, or with `check`
    is an error. "auto" adds 16- and 8-bit floats in f32 and rounds once; "atomic" rounds at each step.
    """
    arrays = [read_array("dst", dst), read_array("src", src), read_array("index", index)]
    to, source, indices = arrays
    rows = [as_rows("dst", to, dtype), as_rows("src", source, dtype), _index_rows("index", indices)]
    require_dtype_used(dtype, rows[0])
    _require_shape("src", source.shape, (rows[2][2], *to.shape[1:]))
    extra: tuple[object, ...] = (
        _choice("reduce", reduce, _REDUCTIONS),
        _choice("strategy", strategy, _STRATEGIES),
    )
    if weights is None:
        extra = (NO_ROWS, *extra)
    else:
        arrays.append(read_array("weights", weights))
        rows.append(_index_rows("weights", arrays[-1]))
    to.before_write("dst")
    _run(_native.scatter, arrays, rows, extra, device, stream, check)
    return dst

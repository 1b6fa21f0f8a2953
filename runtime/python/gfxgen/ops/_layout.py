"""Sees an array as the runtime does: rows of elements of one of our dtypes."""

import copy
import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from gfxgen.errors import Error
from gfxgen.facts.catalog import Catalog, load_catalog
from gfxgen.ops._arrays import Array
from gfxgen.ops._dtypes import dtype_name


class Layout(NamedTuple):
    dtype: str
    rows: int
    columns: int
    stride: int


@cache
def _meaning(catalog: Catalog, own: str, wanted: str) -> tuple[str, int]:
    """`dtype=` names what an array of unsigned integers of the right size really holds."""
    dtype = catalog.dtype(wanted)
    if own != f"u{max(dtype.bits, 8)}":
        return own, 1
    return dtype.name, max(8 // dtype.bits, 1)


def element_type(array: Array, dtype: str | None) -> tuple[str, int]:
    """The dtype of its elements, and how many one item holds."""
    catalog = load_catalog()
    own = dtype_name(catalog, array.dtype)
    return (own, 1) if dtype is None else _meaning(catalog, own, str(dtype))


def require_dtype_used(dtype: str | None, *arrays: Layout) -> None:
    if dtype is None:
        return
    wanted = load_catalog().dtype(str(dtype))
    if all(array.dtype != wanted.name for array in arrays):
        found = " and ".join(array.dtype for array in arrays)
        raise Error(f"dtype={dtype!r} needs an array of uint{max(wanted.bits, 8)}, not {found}")


def _is_contiguous(shape: Sequence[int], strides: Sequence[int]) -> bool:
    length = 1
    for size, stride in zip(reversed(shape), reversed(strides), strict=True):
        if size > 1 and stride != length:
            return 0 in shape
        length *= size
    return True


def _row_length(role: str, shape: Sequence[int], strides: Sequence[int]) -> int:
    if not _is_contiguous(shape, strides):
        raise Error(f"the elements of each row of {role} must be adjacent; make it contiguous")
    return math.prod(shape)


def in_memory_order(array: Array) -> Array:
    """The same elements, with the axes reordered if that is what makes each row contiguous."""
    if _is_contiguous(array.shape[1:], array.strides[1:]):
        return array
    # An axis of one element goes last, so that it is not taken for the one that counts rows.
    axes = sorted(
        zip(array.shape, array.strides, strict=True),
        key=lambda axis: (axis[0] == 1, -abs(axis[1])),
    )
    ordered = copy.copy(array)
    ordered.shape, ordered.strides = zip(*axes, strict=True)
    return ordered


def as_rows(role: str, array: Array, dtype: str | None = None) -> Layout:
    """The first axis counts rows, and the others together make one row."""
    name, packing = element_type(array, dtype)
    shape, strides = array.shape, array.strides
    if len(shape) == 1 and packing == 1:
        return Layout(name, shape[0], 1, strides[0])
    if len(shape) == 2 and strides[1] == 1:
        return Layout(name, shape[0], shape[1] * packing, strides[0] * packing)
    if len(shape) < 2:
        need = "2-D, since rows of a 4-bit dtype start on a byte" if packing > 1 else "at least 1-D"
        raise Error(f"{role} must be {need}")
    columns = _row_length(role, shape[1:], strides[1:]) if shape[0] else math.prod(shape[1:])
    return Layout(name, shape[0], columns * packing, strides[0] * packing)


def as_one_row(role: str, array: Array, dtype: str | None) -> Layout:
    name, packing = element_type(array, dtype)
    return Layout(name, 1, _row_length(role, array.shape, array.strides) * packing, 0)


def element_shape(array: Array, dtype: str | None) -> tuple[int, ...]:
    """Its shape in elements, which for a packed dtype is not its shape in bytes."""
    packing = element_type(array, dtype)[1]
    if packing == 1:
        return tuple(array.shape)
    *outer, last = array.shape or (1,)
    return (*outer, last * packing)


def is_one_row(array: Array, dtype: str | None) -> bool:
    """Whether it has no axis of whole rows: a lone number, or a 1-D run of packed elements."""
    return len(array.shape) < element_type(array, dtype)[1]

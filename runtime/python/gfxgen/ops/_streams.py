"""Chooses a call's stream, and tells it to the libraries that share their arrays by DLPack."""

import operator
from collections.abc import Iterable, Sequence
from typing import Any

from gfxgen.errors import Error
from gfxgen.ops._arrays import DLPACK_PLACES, HOST, Array, is_array, is_dlpack, read_array
from gfxgen.ops._devices import open_device

# CUDA and HIP both give these handles a meaning of their own.
_NULL, _LEGACY, _PER_THREAD = 0, 1, 2


def _handle_of(stream: Any) -> int:
    """Takes a number, or PyTorch's or CuPy's stream."""
    handle = getattr(stream, "cuda_stream", getattr(stream, "ptr", stream))
    if not hasattr(handle, "__index__") or not 0 <= operator.index(handle) < 2**64:
        raise Error(f"stream must be a stream or its handle, not {stream!r}")
    return operator.index(handle)


def stream_for(arrays: Iterable[Array], stream: Any) -> int:
    """`stream`, or else the current one of the first GPU array whose library has such a thing."""
    if stream is not None:
        return _handle_of(stream)
    for array in arrays:
        if array.place != HOST and (current := array.stream()) is not None:
            return current
    return _NULL


def _dlpack_number(vendor: str, handle: int) -> int:
    """DLPack forbids 0 on CUDA, and 1 and 2 on ROCm."""
    if vendor == "cuda":
        return handle or _LEGACY
    # HIP's per-thread stream waits for the default stream, so naming that one orders it too.
    return handle if handle > _PER_THREAD else _NULL


class _OnStream:
    """An array whose export makes a stream wait for the work that is pending on it."""

    def __init__(self, array: Any, number: int) -> None:
        self._array = array
        self._number = number

    def __dlpack__(self, **options: Any) -> Any:
        return self._array.__dlpack__(stream=self._number, **options)


def _take(x: Any, handle: int) -> Array:
    kind = x.__dlpack_device__()[0] if hasattr(x, "__dlpack_device__") else None
    vendor = DLPACK_PLACES.get(kind, HOST) if kind else HOST
    if vendor != HOST:
        try:
            return read_array("", _OnStream(x, _dlpack_number(vendor, handle)))
        except Error:
            pass  # support for streams is optional; any other fault shows again below
    array = read_array("", x)
    if array.place != HOST and handle not in (_NULL, _LEGACY):
        # Told of no stream, a producer orders its work before the default one.
        open_device(array.place).synchronize(_NULL)
    return array


def taken_on(stream: Any, operands: Sequence[Any]) -> Sequence[Any]:
    """The operands, with each DLPack array exported for the stream that the call will use."""
    if not any(map(is_dlpack, operands)):
        return operands
    others = (read_array("", x) for x in operands if is_array(x) and not is_dlpack(x))
    handle = stream_for(others, stream)
    return [_take(x, handle) if is_dlpack(x) else x for x in operands]

"""Compiles and launches a user's own kernel."""

import contextlib
import numbers
import re
import sys
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from gfxgen import _native
from gfxgen.errors import Error
from gfxgen.facts.catalog import load_catalog
from gfxgen.ops import _scopes
from gfxgen.ops._arrays import Array, is_array, read_array
from gfxgen.ops._devices import dispatcher_for, open_device
from gfxgen.ops._dtypes import spelling
from gfxgen.ops._parameters import Parameter, check_argument, parameters_in, with_signature
from gfxgen.ops._placement import place
from gfxgen.ops._streams import taken_on

_MAX_SIZE = 2**31 - 1


def _is_count(value: object) -> bool:
    return isinstance(value, numbers.Integral) and 0 <= int(value) <= _MAX_SIZE


def _dimensions(what: str, given: int | Sequence[int]) -> list[int]:
    sizes = list(given) if isinstance(given, Sequence) else [given]
    if not 1 <= len(sizes) <= 3 or not all(map(_is_count, sizes)):
        raise Error(f"{what} must be one to three whole numbers below 2^31, not {given!r}")
    return [int(size) for size in sizes] + [1] * (3 - len(sizes))


def _read_argument(position: int, argument: Any) -> Array | bytes:
    if argument is None:
        return bytes(8)
    if isinstance(argument, np.generic):
        return argument.tobytes()
    if is_array(argument):
        array = read_array(f"argument {position}", argument)
        if array.shape and array.shape[-1] > 1 and array.strides[-1] != 1 and 0 not in array.shape:
            raise Error(
                f"the elements of argument {position} are not adjacent along its last axis, "
                "and the kernel gets only its address; make it contiguous"
            )
        return array
    raise Error(
        f"argument {position} is a {type(argument).__name__}, whose size the kernel cannot know; "
        "pass an array, None, or a NumPy scalar such as numpy.int32(n)"
    )


class _Loaded(NamedTuple):
    kernel: _native.Kernel
    parameters: list[Parameter]  # empty if their types are unknown


class Kernel:
    """What `jit` returns. It is compiled for each device on first use."""

    def __init__(
        self, source: str, name: str, dtypes: Sequence[str], defines: Sequence[str], device: object
    ) -> None:
        self._source = source
        self._name = name
        self._dtypes = dtypes
        self._defines = defines
        self._device = device
        self._loaded: dict[_native.Device, _Loaded] = {}
        if device is not None:
            self._load(open_device(device))

    def __getstate__(self) -> dict[str, Any]:
        """A copy loads its code again, from the cache."""
        return vars(self) | {"_loaded": {}}

    def _compile(self, device: _native.Device) -> tuple[_native.Kernel, bytes]:
        dispatcher = dispatcher_for(device, *self._dtypes)
        # An overloaded name has no one type to ask for. And an error should show the user's own
        # text alone.
        for source in with_signature(self._source, self._name):
            with contextlib.suppress(Error):
                return dispatcher.compile(source, self._name, self._defines)
        return dispatcher.compile(self._source, self._name, self._defines)

    def _load(self, device: _native.Device) -> _Loaded:
        kernel, binary = self._compile(device)
        self._loaded[device] = _Loaded(kernel, parameters_in(binary))
        return self._loaded[device]

    def _check_sizes(self, kernel: _native.Kernel, values: Sequence[bytes]) -> None:
        sizes = kernel.parameter_sizes
        if sizes is None:
            return
        if len(sizes) != len(values):
            raise Error(f"{self._name} takes {len(sizes)} arguments, not {len(values)}")
        for position, (size, value) in enumerate(zip(sizes, values, strict=True), 1):
            if size != len(value):
                raise Error(
                    f"argument {position} of {self._name} must have {size} bytes, not {len(value)}"
                )

    def launch(
        self,
        grid: int | Sequence[int],
        block: int | Sequence[int],
        *arguments: Any,
        lds_bytes: int = 0,
        device: object = None,
        stream: object = None,
    ) -> None:
        """Runs `grid` blocks of `block` threads. An array is passed as its first element's address.

        `lds_bytes` is the size of the kernel's `extern GFXGEN_LDS` array.
        """
        blocks, threads = _dimensions("grid", grid), _dimensions("block", block)
        if not _is_count(lds_bytes):
            raise Error(f"lds_bytes must be a whole number, not {lds_bytes!r}")
        arguments = tuple(taken_on(stream, arguments))
        given = [_read_argument(position, x) for position, x in enumerate(arguments, 1)]
        arrays = [x for x in given if isinstance(x, Array)]
        opened, handle, staging = place(arrays, self._device if device is None else device, stream)
        loaded = self._loaded.get(opened)
        if loaded is None:
            if opened.is_capturing(handle):
                raise Error(f"{self._name} cannot be loaded during graph capture; prepare first")
            loaded = self._load(opened)
        kernel, parameters = loaded

        def encode(array: Array) -> bytes:
            return (staging.address_of(array) if staging else array.address).to_bytes(
                8, sys.byteorder
            )

        values = [encode(x) if isinstance(x, Array) else x for x in given]
        self._check_sizes(kernel, values)
        for k, parameter in enumerate(parameters[: len(given)]):
            argument = given[k] if isinstance(given[k], Array) else arguments[k]
            check_argument(f"argument {k + 1} of {self._name}", parameter, argument)
        if 0 in blocks or _scopes.current.get().prepare_only:
            return
        regions = [(*array.span(), array.writable) for array in arrays if opened.is_simulated]
        kernel.launch(blocks, threads, values, regions, handle, int(lds_bytes))
        for array in arrays:
            if staging and array.writable:
                staging.bring_back(array)


def _dtypes_for(source: str, given: Iterable[object] | None) -> list[str]:
    """Those given, and those whose headers it includes. If that may not be all, every dtype."""
    catalog = load_catalog()
    headers = {f"<gfxgen/{name}.hpp>": name for name in catalog.dtypes}
    includes = re.findall(r'#\s*include\s*(<.*?>|".*?"|\w+)', source)
    included = [headers[header] for header in includes if header in headers]
    if given is None:
        return included if len(included) == len(includes) else list(catalog.dtypes)
    listed = given if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    return [catalog.dtype(str(spelling(dtype))).name for dtype in listed] + included


def jit(
    source: str,
    name: str,
    dtypes: Iterable[object] | None = None,
    *,
    defines: Mapping[str, object] | None = None,
    device: object = None,
) -> Kernel:
    """Takes the GFXGEN_KERNEL called `name` from `source`, which includes gfxgen's headers.

    `dtypes` are those that it uses through <gfxgen/gfxgen.hpp>; naming them shortens the first
    compile. With `device`, it is compiled at once and launches there by default.
    """
    if not isinstance(source, str) or not isinstance(name, str):
        raise Error("jit needs the kernel's source text and its name, as strings")
    if not isinstance(defines, Mapping | None):
        raise Error(f"defines must map each macro's name to its value, not be {defines!r}")
    names = _dtypes_for(source, dtypes)
    macros = [f"{key}={int(v) if isinstance(v, bool) else v}" for key, v in (defines or {}).items()]
    # NVRTC does not take a byte order mark, and neither compiler takes one after other text.
    return Kernel(source.removeprefix("\ufeff"), name, names, macros, device)

"""Reads and writes .npy files, which cannot name the dtypes that NumPy lacks."""

import io
import tokenize
import warnings
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gfxgen.errors import Error
from gfxgen.facts.dtypes import Dtype
from gfxgen.output import replacing

MAX_HEADER_BYTES = 10_000
# What NumPy's header parser lets through on damaged text.
_DAMAGE = (
    ValueError,
    EOFError,
    SyntaxError,
    TypeError,
    OverflowError,
    RecursionError,
    tokenize.TokenError,
)


def _mapped(path: Path) -> NDArray[Any]:
    """Mapping it checks the header against the file's size before anything is allocated."""
    with path.open("rb") as file:
        # NumPy saves ml_dtypes' float8_e5m2 under a name that it cannot load.
        header = io.BytesIO(file.read(MAX_HEADER_BYTES + 16).replace(b"'<f1'", b"'|V1'", 1))
    npy = np.lib.format
    reader = (
        npy.read_array_header_1_0 if npy.read_magic(header) < (2,) else npy.read_array_header_2_0
    )
    shape, by_column, dtype = reader(header, max_header_size=MAX_HEADER_BYTES)
    if dtype.hasobject:
        raise ValueError("it holds Python objects")
    return np.memmap(path, dtype, "r", header.tell(), shape, "F" if by_column else "C")


def read(path: Path, unnamed: Dtype | None = None) -> NDArray[Any]:
    """Returns a writable array in C order and native byte order.

    A file that does not name its dtype holds `unnamed`, and comes as unsigned integers.
    """
    try:
        if not path.is_file():
            raise Error(f"cannot read {path}: it is {'not a file' if path.exists() else 'missing'}")
        with warnings.catch_warnings(action="ignore"):
            mapped = _mapped(path)
    except OSError as error:
        raise Error(f"cannot read {path}: {error.strerror}") from None
    except _DAMAGE as error:
        raise Error(f"{path} is not a whole .npy file of numbers: {error}") from None
    dtype, bits = mapped.dtype, 8 * mapped.itemsize
    if dtype.kind == "V" and dtype.names is None and bits in (8, 16):
        if unnamed is None:
            raise Error(f"{path} does not name its {bits}-bit dtype; pass --dtype")
        if unnamed.bits != bits:
            advice = "; pack two to a uint8, the even one low" if unnamed.bits < 8 else ""
            raise Error(f"{path} has {bits} bits to an element, unlike {unnamed.name}{advice}")
        return np.array(mapped.view(f"u{dtype.itemsize}"), order="C")
    if dtype.kind not in "fiu":
        raise Error(f"{path} holds {dtype}, and gfxgen needs integers or floats")
    return np.array(mapped, dtype.newbyteorder("="), order="C")


def stored_as(dtype: Dtype) -> str:
    """NumPy's code for it. An unnamed one cannot be mistaken for integers when it is read again."""
    is_named = dtype.builtin or dtype.name == "f16"
    return f"{dtype.name[0] if is_named else 'u' if dtype.bits < 8 else 'V'}{dtype.bytes_of(1)}"


def write(path: Path, array: NDArray[Any]) -> None:
    with replacing(path) as draft, draft.open("wb") as file:
        np.save(file, array)

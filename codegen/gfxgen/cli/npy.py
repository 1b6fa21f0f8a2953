"""Reads and writes .npy files, which cannot name the dtypes that NumPy lacks."""

import tokenize
import warnings
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gfxgen.errors import Error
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


def read(path: Path, *, raw_bits_allowed: bool = False) -> NDArray[Any]:
    """Returns a writable array in C order and native byte order. Unnamed dtypes come as bits."""
    try:
        if not path.is_file():
            raise Error(f"cannot read {path}: it is {'not a file' if path.exists() else 'missing'}")
        with warnings.catch_warnings(action="ignore"):
            # Mapping it checks the header against the file's size before anything is allocated.
            mapped = np.lib.format.open_memmap(path, mode="r", max_header_size=MAX_HEADER_BYTES)
    except OSError as error:
        raise Error(f"cannot read {path}: {error.strerror}") from None
    except _DAMAGE as error:
        raise Error(f"{path} is not a whole .npy file of numbers: {error}") from None
    dtype = mapped.dtype
    if dtype.kind == "V" and dtype.names is None and dtype.itemsize in (1, 2):
        if not raw_bits_allowed:
            raise Error(f"{path} does not name its {8 * dtype.itemsize}-bit dtype; pass --dtype")
        return np.array(mapped.view(f"u{dtype.itemsize}"), order="C")
    if dtype.kind not in "fiu":
        raise Error(f"{path} holds {dtype}, and gfxgen needs integers or floats")
    return np.array(mapped, dtype.newbyteorder("="), order="C")


def write(path: Path, array: NDArray[Any]) -> None:
    with replacing(path) as draft, draft.open("wb") as file:
        np.save(file, array)

"""Learns a kernel's parameter types from the compiler, and checks a launch against them."""

import contextlib
import re
import warnings
from typing import Any, NamedTuple

import numpy as np

from gfxgen import _native
from gfxgen.errors import Error, KernelWarning
from gfxgen.facts.catalog import load_catalog
from gfxgen.facts.dtypes import Dtype
from gfxgen.ops._arrays import Array
from gfxgen.ops._dtypes import dtype_name
from gfxgen.ops._source import Source
from gfxgen.render import render_template

# A C string, in a code object or as the simulator's IR spells it.
_SIGNATURE = re.compile(
    rb"gfxgen_signature\([^\0\n]*gfxgen_type = void ?\(([^\0\n]*)\)[^\0\n)]*\](?:\0|\\00)"
)
_OTHER_SPELLINGS = {
    "long long": "i64",
    "unsigned long long": "u64",
    "unsigned int": "u32",
    "_Float16": "f16",
    "__half": "f16",
    "__bf16": "bf16",
    "__hip_bfloat16": "bf16",
    "hip_bfloat16": "bf16",
    "__hip_fp8_e4m3": "f8e4m3fn",
    "__hip_fp8_e5m2": "f8e5m2",
    "__hip_fp8_e4m3_fnuz": "f8e4m3fnuz",
    "__hip_fp8_e5m2_fnuz": "f8e5m2fnuz",
}


class Parameter(NamedTuple):
    spelling: str
    is_pointer: bool
    dtype: Dtype | None  # what it is, or points to, if that is one of ours


def _signatures(text: str, name: str) -> list[str]:
    """What to append, in the order to try. A plain name may lie in any namespace of the text."""
    seen = re.findall(r"^[^/#\n]*?\bnamespace\s+([A-Za-z_][\w:]*)\s*\{", text, re.M | re.ASCII)
    choices = [seen, []] if seen else [[]]
    if "::" in name.partition("<")[0]:
        choices.reverse()
    kernel = name.removeprefix("::")
    return [render_template("signature.hip.jinja", kernel=kernel, namespaces=x) for x in choices]


def build_with_signature(
    source: Source, name: str, target: str, product: _native.Product
) -> tuple[bytes, str]:
    """Or without, where it cannot be had: C++ knows no symbol, and finds fewer names than we do."""
    for signature in [] if name.startswith("_Z") else _signatures(source.text, name):
        try:
            return source._replace(text=source.text + signature).build(name, target, product)
        except Error as error:
            if str(error).startswith("cannot compile") and "gfxgen_signature" not in str(error):
                raise  # the user's own text is at fault
    return source.build(name, target, product)


def _dtype_of(spelling: str) -> Dtype | None:
    plain = re.sub(r"\b(const|volatile)\b", "", spelling).strip()
    plain = re.sub(r"gfxgen::thread_buffer<(.*), *\d+ *>", r"\1", plain)
    dtypes = load_catalog().dtypes
    known = {dtype.builtin or f"gfxgen::{name}": name for name, dtype in dtypes.items()}
    return dtypes.get((known | _OTHER_SPELLINGS).get(plain, ""))


def _split(text: str) -> list[str]:
    """At the commas that are outside all brackets."""
    parts, depth = [""], 0
    for letter in text:
        depth += (letter in "<([") - (letter in ">)]")
        if letter == "," and depth == 0:
            parts.append("")
        else:
            parts[-1] += letter
    return [part.strip() for part in parts if part.strip()]


def parameters_in(binary: bytes) -> list[Parameter]:
    """Empty unless its source came from `build_with_signature`."""
    found = _SIGNATURE.search(binary)
    return [
        Parameter(text, text.endswith("*"), _dtype_of(text.removesuffix("*")))
        for text in _split(found[1].decode(errors="replace") if found else "")
    ]


def _own_dtype(foreign: Any) -> Dtype | None:
    catalog = load_catalog()
    with contextlib.suppress(Error):
        return catalog.dtypes[dtype_name(catalog, foreign)]
    return None


def _check_scalar(what: str, parameter: Parameter, given: Dtype) -> None:
    wanted = parameter.dtype
    problem = f"{what} is {parameter.spelling}, and was given a number of {given.name}"
    if parameter.is_pointer or (wanted and wanted.is_integer):
        if not given.is_integer:  # for a pointer, an integer is an address
            raise Error(problem)
    elif wanted is not None and wanted != given:
        if given.kind != "uint":
            raise Error(problem)
        if wanted.builtin:  # the others may have no NumPy type of their own
            warnings.warn(f"{problem}, whose bits it takes as they are", KernelWarning, 4)


def _check_array(what: str, parameter: Parameter, array: Array) -> None:
    wanted, given = parameter.dtype, _own_dtype(array.dtype)
    if wanted is None:
        return
    if parameter.is_pointer:
        if given in (None, wanted) or "uint" in (wanted.kind, given and given.kind):
            return
        doubt = f"an array of {given and given.name}"
    elif wanted.is_integer and array.shape:
        doubt = "an array, so it gets the array's address"
    else:
        raise Error(
            f"{what} is {parameter.spelling}, and was given an array, of which a kernel gets only "
            "the address; pass a NumPy scalar, such as x[()]"
        )
    warnings.warn(f"{what} is {parameter.spelling}, and was given {doubt}", KernelWarning, 4)


def check_argument(what: str, parameter: Parameter, argument: object) -> None:
    """Unsigned integers may stand for the bits of anything."""
    if isinstance(argument, Array):
        _check_array(what, parameter, argument)
    elif isinstance(argument, np.generic) and (given := _own_dtype(argument.dtype)):
        _check_scalar(what, parameter, given)

"""Calls many of clang's AMDGPU builtins from one kernel, on operands that are given as bits."""

import ml_dtypes
import numpy as np
import pytest

from devtools.compilers import TESTED, clang
from gfxgen import ops
from support import kernel_source, sampled

_WORDS = 32  # of the widest operand
_DTYPES = {
    "f64": np.float64,
    "f32": np.float32,
    "xf32": np.float32,
    "f16": np.float16,
    "bf16": ml_dtypes.bfloat16,
    "fp4": ml_dtypes.float4_e2m1fn,
    "fp8": ml_dtypes.float8_e4m3fn,
    "bf8": ml_dtypes.float8_e5m2,
    "fp6": ml_dtypes.float6_e2m3fn,
    "bf6": ml_dtypes.float6_e3m2fn,
}
_FNUZ = {"fp8": ml_dtypes.float8_e4m3fnuz, "bf8": ml_dtypes.float8_e5m2fnuz}
# The releases of clang disagree on the builtins' parameter types, so an operand takes any type.
_PRELUDE = """
struct Operand {
    const unsigned* words;
    template <class T> __attribute__((device)) operator T() const {
        T value;
        __builtin_memcpy(&value, words, sizeof value);
        return value;
    }
};
template <class T> GFXGEN_DEVICE void put(unsigned* words, T value) {
    __builtin_memcpy(words, &value, sizeof value);
}
"""


def compilers(*chips, only_with_22=(), only_in_full=()):
    """Runs a test for each chip with each release of clang that knows it."""
    oldest = {"gfx950": 20, "gfx1250": 22}
    cases = [
        sampled(chip, release, kept=chip in chips or (release == 22 and chip in only_with_22))
        for chip in (*chips, *only_with_22, *only_in_full)
        for release in TESTED
        if release >= oldest.get(chip, 0)
    ]
    return pytest.mark.parametrize(("chip", "release"), cases)


def width(element):
    return int(element.lstrip("bfipux"))


def dtype(element, chip=""):
    return np.dtype((_DTYPES | _FNUZ if chip == "gfx942" else _DTYPES)[element])


def decode(codes, element, chip=""):
    """Floats become float64, and integers int64."""
    if element[0] in "iu":
        sign = 1 << width(element) - 1 if element[0] == "i" else 0
        return (codes.astype(np.int64) ^ sign) - sign
    kind = dtype(element, chip)
    with np.errstate(invalid="ignore"):
        return codes.astype(f"u{kind.itemsize}").view(kind).astype(np.float64)


def encode(values, element, chip=""):
    """Floats round to nearest even, and integers wrap."""
    if element[0] in "iu":
        return np.asarray(values, np.int64).astype(np.uint64) % (1 << width(element))
    kind = dtype(element, chip)
    with np.errstate(over="ignore", invalid="ignore"):
        return np.asarray(values).astype(kind).view(f"u{kind.itemsize}").astype(np.uint64)


def pack(codes, bits):
    """Each thread's elements as 32-bit words, from the lowest bit on."""
    codes = np.asarray(codes, np.uint64).reshape(len(codes), -1)
    string = np.zeros((len(codes), _WORDS * 32), np.uint8)
    digits = codes[..., None] >> np.arange(bits, dtype=np.uint64) & np.uint64(1)
    string[:, : codes.shape[1] * bits] = digits.reshape(len(codes), -1)
    return np.packbits(string, axis=1, bitorder="little").view(np.uint32)


def unpack(words, bits, count):
    string = np.unpackbits(words.view(np.uint8), axis=1, bitorder="little")
    digits = string[:, : bits * count].reshape(len(words), count, bits).astype(np.uint64)
    return (digits << np.arange(bits, dtype=np.uint64)).sum(axis=2)


def assert_same(found, expected, element, chip="", what=""):
    """Compares codes. Any NaN matches any other."""
    if element[0] not in "iu":
        both = np.isnan(decode(found, element, chip)) & np.isnan(decode(expected, element, chip))
        found = np.where(both, expected, found)
    np.testing.assert_array_equal(found, expected, err_msg=str(what))


def call_builtins(chip, calls, release=22, condition="true"):
    """Each call is a name and its arguments: constants, and operands from `pack`.

    Returns each call's result, as words for each thread that meets the condition.
    """
    operands, lines = [], []

    def spell(argument):
        if isinstance(argument, int):
            return str(argument)
        operands.append(argument)
        return f"Operand{{in + {len(operands) - 1} * step}}"

    for k, (name, *arguments) in enumerate(calls):
        listed = ", ".join(map(spell, arguments))
        lines.append(f"put(out + {k} * step, __builtin_amdgcn_{name}({listed}));")
    threads, body = len(operands[0]), "\n".join(lines)
    block = min(threads, 64)
    source = kernel_source(f"""{_PRELUDE}
        GFXGEN_KERNEL void k(const unsigned* in, unsigned* out, long step) {{
            const int t = block_id() * {block} + thread_id();
            in += t * {_WORDS}, out += t * {_WORDS};
            if ({condition}) {{ {body} }}
        }}""")
    out = np.zeros((len(calls), threads, _WORDS), np.uint32)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GFXGEN_CLANG", clang(release))
        kernel = ops.jit(source, "k", ["f32"], device=f"sim:{chip}")
        kernel.launch(threads // block, block, np.stack(operands), out, np.int64(threads * _WORDS))
    return out


def check_builtins(chip, cases, release=22):
    """Each case is a call, the result's element type, and the codes that each thread expects."""
    results = call_builtins(chip, [call for call, _, _ in cases], release)
    for words, (call, element, expected) in zip(results, cases, strict=True):
        expected = expected.reshape(len(words), -1)
        found = unpack(words, width(element), expected.shape[1])
        what = [part for part in call if not isinstance(part, np.ndarray)]
        assert_same(found, expected, element, chip, what)

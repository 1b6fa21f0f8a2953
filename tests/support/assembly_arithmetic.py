"""What each arithmetic instruction of the ISA guides gives, in NumPy."""

import itertools
from fractions import Fraction

import ml_dtypes
import numpy as np

_DTYPES = {
    **{f"{kind}{bits}": np.dtype(f"{kind}{bits // 8}") for kind in "fiu" for bits in (16, 32, 64)},
    **{f"b{bits}": np.dtype(f"u{bits // 8}") for bits in (16, 32, 64)},
}


def _on_integers(function, dtype=None):
    """Works with Python's integers, and wraps the result."""

    def apply(*inputs):
        result = np.dtype(dtype or inputs[-1].dtype)
        values = [function(*map(int, each)) for each in zip(*inputs, strict=True)]
        unsigned = [value % (1 << 8 * result.itemsize) for value in values]
        return np.array(unsigned, f"u{result.itemsize}").view(result)

    return apply


def _signed(value, bits):
    return (value + (1 << bits - 1)) % (1 << bits) - (1 << bits - 1) if bits else 0


def _fma(a, b, c):
    """NumPy has none. Of a rough result and its neighbours, it takes the nearest to the exact."""
    result = (np.longdouble(a) * b + c).astype(a.dtype)
    for k in np.flatnonzero(np.abs(result) < np.finfo(a.dtype).max):
        x, y, z = (Fraction(float(each[k])) for each in (a, b, c))
        near = [result[k], *np.nextafter(result[k], np.array([-np.inf, np.inf], a.dtype))]
        result[k] = min(near, key=lambda value: abs(Fraction(float(value)) - x * y - z))
    return result


def _least(*values):
    """-0 is below +0, and a number beats a NaN."""
    values = np.stack(values)
    order = np.lexsort((~np.signbit(values), values), axis=0)
    return np.take_along_axis(values, order, 0)[0]


def _greatest(*values):
    return -_least(*(-each for each in values))


def _median(*values):
    values = np.stack(values)
    return np.where(np.isnan(values).any(0), _least(*values), np.sort(values, 0)[1])


def _function(function):
    def flushed(x):
        return np.where(np.abs(x) < 2.0**-126, 0 * x, x) if x.dtype == np.float32 else x

    return lambda x: flushed(function(np.float64(flushed(x))).astype(x.dtype))


def _saturated(dtype):
    info = np.iinfo(dtype)
    return lambda x: np.nan_to_num(np.float64(x)).clip(info.min, info.max).astype(dtype)


def _toward_zero(x):
    nearest = np.float16(x)
    return np.where(np.abs(nearest) > np.abs(x), np.nextafter(nearest, np.float16(0)), nearest)


def _pair(convert):
    return lambda a, b: np.stack([convert(a), convert(b)], 1)


def _dot(bits, is_signed):
    def elements(x):
        fields = [x >> first & (1 << bits) - 1 for first in range(0, 32, bits)]
        return np.array([_signed(field, bits) if is_signed else field for field in fields])

    return _on_integers(lambda a, b, c: int(elements(a) @ elements(b)) + c)


def _shift(function):
    return lambda count, x: function(x, (count % (8 * x.itemsize)).astype(x.dtype))


def _lowest_bit(x):
    return (x & -x).bit_length() - 1


_FLOATS, _INTEGERS = "f16 f32 f64", "i16 u16 i32 u32"
# The stems, the types, the sources' types, and the function. T is the instruction's own type, and a
# source with + is the destination.
_VECTOR = [
    ("mov", "b32 b64", "T", np.copy),
    ("add", _FLOATS, "T T", np.add),
    ("sub", "f16 f32", "T T", np.subtract),
    ("subrev", "f16 f32", "T T", lambda a, b: b - a),
    ("mul", _FLOATS, "T T", np.multiply),
    ("fma", _FLOATS, "T T T", _fma),
    ("fmac", _FLOATS, "T T +T", _fma),
    ("min min_num", _FLOATS, "T T", _least),
    ("max max_num", _FLOATS, "T T", _greatest),
    ("min3 min3_num", "f16 f32", "T T T", _least),
    ("max3 max3_num", "f16 f32", "T T T", _greatest),
    ("med3 med3_num", "f32", "T T T", _median),
    ("floor", _FLOATS, "T", np.floor),
    ("ceil", _FLOATS, "T", np.ceil),
    ("trunc", _FLOATS, "T", np.trunc),
    ("rndne", _FLOATS, "T", np.rint),
    ("ldexp", "f32 f64", "T i32", lambda a, b: np.ldexp(a, b.clip(-9999, 9999))),
    ("rcp", _FLOATS, "T", _function(np.reciprocal)),
    ("rsq", _FLOATS, "T", _function(lambda x: 1 / np.sqrt(x))),
    ("sqrt", _FLOATS, "T", _function(np.sqrt)),
    ("log", "f16 f32", "T", _function(np.log2)),
    ("exp", "f16 f32", "T", _function(np.exp2)),
    ("fract", _FLOATS, "T", lambda x: np.minimum(x - np.floor(x), 1 - np.finfo(x.dtype).epsneg)),
    ("add add_nc", _INTEGERS, "T T", np.add),
    ("sub sub_nc", _INTEGERS, "T T", np.subtract),
    ("subrev subrev_nc", "u32", "T T", lambda a, b: b - a),
    ("add3", "u32", "T T T", lambda a, b, c: a + b + c),
    ("lshl_add", "u32", "T T T", lambda a, b, c: (a << b % 32) + c),
    ("add_lshl", "u32", "T T T", lambda a, b, c: a + b << c % 32),
    ("mul_lo", "u16 u32", "T T", np.multiply),
    ("mul_hi", "i32 u32", "T T", _on_integers(lambda a, b: a * b >> 32)),
    ("mad", "i16 u16", "T T T", lambda a, b, c: a * b + c),
    ("mul_u32", "u24", "u32 u32", lambda a, b: a % 2**24 * (b % 2**24)),
    ("mul_i32", "i24", "i32 i32", lambda a, b: (a << 8 >> 8) * (b << 8 >> 8)),
    ("mad_u32", "u24", "u32 u32 u32", lambda a, b, c: a % 2**24 * (b % 2**24) + c),
    ("mad_i32", "i24", "i32 i32 i32", lambda a, b, c: (a << 8 >> 8) * (b << 8 >> 8) + c),
    ("min", _INTEGERS, "T T", np.minimum),
    ("max", _INTEGERS, "T T", np.maximum),
    ("med3", _INTEGERS, "T T T", lambda *values: np.sort(values, 0)[1]),
    ("and", "b32", "T T", np.bitwise_and),
    ("or", "b32", "T T", np.bitwise_or),
    ("xor", "b32", "T T", np.bitwise_xor),
    ("not", "b32", "T", np.invert),
    ("lshlrev", "b32 b64", "u32 T", _shift(np.left_shift)),
    ("lshrrev", "b32 b64", "u32 T", _shift(np.right_shift)),
    ("ashrrev", "i32 i64", "u32 T", _shift(np.right_shift)),
    ("lshlrev", "b16", "u16 T", _shift(np.left_shift)),
    ("lshrrev", "b16", "u16 T", _shift(np.right_shift)),
    ("ashrrev", "i16", "u16 T", _shift(np.right_shift)),
    ("and_or", "b32", "T T T", lambda a, b, c: a & b | c),
    ("lshl_or", "b32", "T T T", lambda a, b, c: a << b % 32 | c),
    ("or3", "b32", "T T T", lambda a, b, c: a | b | c),
    ("bfi", "b32", "T T T", lambda a, b, c: a & b | ~a & c),
    ("bfe", "u32", "T T T", _on_integers(lambda a, b, c: (a >> b % 32) % 2 ** (c % 32))),
    ("bfe", "i32", "T T T", _on_integers(lambda a, b, c: _signed(a >> b % 32, c % 32))),
    ("alignbit", "b32", "T T T", _on_integers(lambda a, b, c: (a << 32 | b) >> c % 32)),
    ("alignbyte", "b32", "T T T", _on_integers(lambda a, b, c: (a << 32 | b) >> c % 4 * 8)),
    ("bfrev", "b32", "T", _on_integers(lambda a: int(f"{a:032b}"[::-1], 2))),
    ("bcnt_u32", "b32", "T T", _on_integers(lambda a, b: a.bit_count() + b)),
    ("ffbl ctz_i32", "b32", "T", _on_integers(_lowest_bit)),
    ("ffbh clz_i32", "u32", "T", _on_integers(lambda a: 32 - a.bit_length() if a else -1)),
    ("cvt_f16", "f32 i16 u16", "T", np.float16),
    ("cvt_f32", "f16 f64 i32 u32", "T", np.float32),
    ("cvt_f64", "f32", "T", np.float64),
    ("cvt_i32", "f32 f64", "T", _saturated(np.int32)),
    ("cvt_u32", "f32 f64", "T", _saturated(np.uint32)),
    *(
        ("cvt_f32", f"ubyte{k}", "u32", lambda a, k=k: np.float32(a.view(np.uint8)[k::4]))
        for k in range(4)
    ),
    ("cvt_off_f32", "i4", "i32", lambda a: np.float32((a << 28 >> 28) / 16)),
    ("pack_b32", "f16", "T T", _pair(np.copy)),
    ("cvt_pk_f16", "f32", "T T", _pair(np.float16)),
    ("cvt_pk_bf16", "f32", "T T", _pair(lambda x: x.astype(ml_dtypes.bfloat16).view(np.uint16))),
    ("cvt_pkrtz_f16 cvt_pk_rtz_f16", "f32", "T T", _pair(_toward_zero)),
    ("dot4_u32", "u8", "u32 u32 u32", _dot(8, False)),
    ("dot8_u32", "u4", "u32 u32 u32", _dot(4, False)),
    ("dot4c_i32", "i8", "u32 u32 +u32", _dot(8, True)),
]
_PACKED = {
    "f16": "add mul fma fmac min max min_num max_num",
    "f32": "add mul fma",
    "i16": "add sub mad min max ashrrev",
    "u16": "add sub mul_lo mad min max",
    "b16": "lshlrev lshrrev",
}


def _nonzero(*values):
    return values[-1] != 0


def _overflows(function):
    return lambda a, b, result: function(a.astype(object), b.astype(object)) != result


# The same, and what scc becomes, given the sources and the result. None if it stays.
_SCALAR = [
    ("mov", "b32 b64", "T", np.copy, None),
    ("add add_co", "i32 u32", "T T", np.add, _overflows(np.add)),
    ("sub sub_co", "i32 u32", "T T", np.subtract, _overflows(np.subtract)),
    ("mul", "i32", "T T", np.multiply, None),
    ("mul_hi", "i32 u32", "T T", _on_integers(lambda a, b: a * b >> 32), None),
    ("min", "i32 u32", "T T", np.minimum, lambda a, b, _: a < b),
    ("and", "b32 b64", "T T", np.bitwise_and, _nonzero),
    ("or", "b32 b64", "T T", np.bitwise_or, _nonzero),
    ("xor", "b32 b64", "T T", np.bitwise_xor, _nonzero),
    ("not", "b32 b64", "T", np.invert, _nonzero),
    ("andn2 and_not1", "b32 b64", "T T", lambda a, b: a & ~b, _nonzero),
    ("lshl", "b32 b64", "T u32", lambda a, b: _shift(np.left_shift)(b, a), _nonzero),
    ("lshr", "b32 b64", "T u32", lambda a, b: _shift(np.right_shift)(b, a), _nonzero),
    ("ashr", "i32 i64", "T u32", lambda a, b: _shift(np.right_shift)(b, a), _nonzero),
    ("brev", "b64", "T", _on_integers(lambda a: int(f"{a:064b}"[::-1], 2)), None),
    ("bcnt1_i32", "b32 b64", "T", _on_integers(int.bit_count, np.uint32), _nonzero),
    ("ff1_i32 ctz_i32", "b32 b64", "T", _on_integers(_lowest_bit, np.uint32), None),
]


def _expanded(table, prefix):
    for stems, types, sources, *functions in table:
        for stem, own in itertools.product(stems.split(), types.split()):
            dtypes = [_DTYPES[each.lstrip("+").replace("T", own)] for each in sources.split()]
            yield f"{prefix}{stem}_{own}", (dtypes, "+" in sources, *functions)


# For each mnemonic: its sources' dtypes, whether the last is the destination, and its functions.
VECTOR = dict(_expanded(_VECTOR, "v_"))
SCALAR = dict(_expanded(_SCALAR, "s_"))
PACKED = {
    f"v_pk_{stem}_{own}": VECTOR[f"v_{stem}_{own}"]
    for own, stems in _PACKED.items()
    for stem in stems.split()
}

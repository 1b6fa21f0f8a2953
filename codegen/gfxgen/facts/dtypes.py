"""Element types, and the constants that follow from a float's fields."""

import math
from dataclasses import dataclass

from gfxgen.facts.reader import Row

SMALL_FLOAT_TEMPLATE = "dtypes/small_float.jinja"


@dataclass(frozen=True)
class FloatFormat:
    """A binary float with a sign bit and subnormals. A `code` is its bits less the sign."""

    exponent_bits: int
    mantissa_bits: int
    bias: int
    specials: str

    @property
    def bits(self) -> int:
        return 1 + self.exponent_bits + self.mantissa_bits

    @property
    def sign_bit(self) -> int:
        return 1 << (self.bits - 1)

    @property
    def infinity_code(self) -> int | None:
        return self.sign_bit - (1 << self.mantissa_bits) if self.specials == "ieee" else None

    @property
    def nan_code(self) -> int | None:
        if self.infinity_code is not None:
            return self.infinity_code | 1 << (self.mantissa_bits - 1)
        return {"fn": self.sign_bit - 1, "fnuz": self.sign_bit, "none": None}[self.specials]

    @property
    def max_code(self) -> int:
        return (self.infinity_code or self.nan_code or self.sign_bit) - 1

    def value(self, code: int) -> float:
        exponent, mantissa = divmod(code, 1 << self.mantissa_bits)
        significand = mantissa + (1 << self.mantissa_bits if exponent else 0)
        return math.ldexp(significand, max(exponent, 1) - self.bias - self.mantissa_bits)


@dataclass(frozen=True)
class Dtype:
    name: str
    kind: str  # "float", "int", "uint", or "custom" for a format that only its template knows
    bits: int
    format: FloatFormat | None
    builtin: str  # the C++ type that it aliases, if any
    template: str  # its software conversions, if it is not built in
    aliases: tuple[str, ...]
    is_added: bool = False  # by an extension

    @property
    def cpp(self) -> str:
        """Its type. An added one's is qualified, so that no name in a template can hide it."""
        return f"::gfxgen::{self.name}" if self.is_added else self.name

    @property
    def is_integer(self) -> bool:
        return self.kind in ("int", "uint")

    @property
    def compute_type(self) -> str:
        """The built-in dtype that holds all its values."""
        return self.name if self.builtin else "i32" if self.is_integer else "f32"

    @property
    def widths(self) -> tuple[int, ...]:
        """Every access width, in elements, from one element to 16 bytes."""
        return tuple(1 << n for n in range((128 // self.bits).bit_length()))

    def bytes_of(self, width: int) -> int:
        return -(-width * self.bits // 8)


def _parse_format(row: Row) -> FloatFormat:
    return FloatFormat(
        row.number("exponent_bits", 1, 11),
        row.number("mantissa_bits", 1, 52),
        row.number("bias", -128, 1023),
        row.choice("specials", ("ieee", "fn", "fnuz", "none")),
    )


def _check_small_float(row: Row, fmt: FloatFormat) -> None:
    """The general template computes in normal f32 numbers, so every value must be one."""
    smallest = 1 - fmt.bias - fmt.mantissa_bits
    largest = (1 << fmt.exponent_bits) - 1 - fmt.bias
    if smallest < -125 or largest > 103:  # rounding adds up to 2^23 times the value
        raise row.error("has values outside 2^-125 to 2^104; give it a template of its own")
    if fmt.max_code < 1 << fmt.mantissa_bits:
        raise row.error("has no normal numbers; it needs more exponent_bits")


def parse_dtype(row: Row) -> Dtype:
    kind = row.choice("kind", ("float", "int", "uint", "custom"))
    common = ("kind", "builtin", "template", "aliases")
    builtin = row.get("builtin", str, "")
    fmt = None
    if kind == "float":
        row.allow_only(*common, "exponent_bits", "mantissa_bits", "bias", "specials")
        fmt = _parse_format(row)
        bits = fmt.bits
    else:
        row.allow_only(*common, "bits")
        bits = row.get("bits", int)
    usual = SMALL_FLOAT_TEMPLATE if fmt else f"dtypes/{row.name}.jinja"
    template = "" if builtin else row.get("template", str, usual).lower().replace("\\", "/")
    if not builtin and fmt and fmt.exponent_bits > 8:
        raise row.error("has more exponent_bits than f32, through which it would be converted")
    if not builtin and bits not in (4, 8, 16):
        raise row.error(f"has {bits} bits in all; a dtype must have 4, 8 or 16")
    if fmt and not builtin and not 2.0**-149 <= fmt.value(1) < fmt.value(fmt.max_code) < 2.0**128:
        raise row.error("has a bias that puts its values outside f32's range")
    if fmt and template == SMALL_FLOAT_TEMPLATE:
        _check_small_float(row, fmt)
    return Dtype(row.name, kind, bits, fmt, builtin, template, row.names("aliases"))

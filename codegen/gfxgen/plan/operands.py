"""How a variant's body holds the operands of its instruction."""

from dataclasses import dataclass

from gfxgen.facts.dtypes import Dtype

_PTX_CONSTRAINTS = {"u16": "h", "u32": "r", "u64": "l", "f32": "f", "f64": "d"}


@dataclass(frozen=True)
class Registers:
    """One operand of a PTX instruction."""

    type: str
    count: int = 1

    @property
    def constraint(self) -> str:
        return _PTX_CONSTRAINTS[self.type]

    def names(self, first: int) -> str:
        """As an asm statement's text has them, from operand number `first` on."""
        names = ", ".join(f"%{first + n}" for n in range(self.count))
        return names if self.count == 1 else f"{{{names}}}"


def registers_to_move(op: str, size: int) -> Registers:
    return Registers("u16") if (op, size) == ("store", 2) else Registers("u32", max(size // 4, 1))


@dataclass(frozen=True)
class BySign:
    """The constants of a float max or min that integer atomics do.

    With the sign clear, floats order as signed integers; with it set, as unsigned ones in reverse.
    So a NaN of one sign is beyond every number already, and one of the other is replaced.
    """

    signed: str
    nan_type: str  # in which the NaNs to replace lie above `losing_infinity`
    losing_infinity: str
    winning_nan: str


def by_sign_constants(op: str, dtype: Dtype) -> BySign:
    assert dtype.format and dtype.format.infinity_code
    sign, infinity = dtype.format.sign_bit, dtype.format.infinity_code
    signed, unsigned = f"i{dtype.bits}", f"u{dtype.bits}"
    if op == "max":
        return BySign(signed, unsigned, f"0x{sign | infinity:X}u", f"0x{sign - 1:X}u")
    return BySign(signed, signed, f"0x{infinity:X}", f"0x{2 * sign - 1:X}u")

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
    A NaN takes the sign that puts it beyond every number.
    """

    test_type: str  # in which one comparison with an infinity parts the two cases
    comparison: str
    infinity: str
    note: str
    if_positive: str = ""  # what is then done to the bits
    if_negative: str = ""


def by_sign_constants(op: str, dtype: Dtype) -> BySign:
    assert dtype.format and dtype.format.infinity_code
    sign, infinity = dtype.format.sign_bit, dtype.format.infinity_code
    signed, unsigned = f"i{dtype.bits}", f"u{dtype.bits}"
    if op == "max":
        note, lowest = (
            "or NaN, which loses its sign and so wins",
            f"{signed}(0x{sign | infinity:X})",
        )
        return BySign(signed, ">", lowest, note, if_positive=f" & 0x{sign - 1:X}u")
    note = "not NaN, which is given a sign and so wins"
    return BySign(unsigned, "<=", f"0x{infinity:X}u", note, if_negative=f" | 0x{sign:X}u")

"""The atomic instructions that a family's bottom layer wraps, form by form."""

from collections.abc import Iterable
from dataclasses import dataclass

from gfxgen.facts.archs import Family
from gfxgen.facts.instructions import Atomic, atomics
from gfxgen.plan.functions import Function
from gfxgen.plan.lowering import uses_builtin

_SPACE_OF_FORM = {"global": "global", "flat": "generic", "lds": "lds"}
_PTX_CONSTRAINTS = {"u16": "h", "u32": "r", "u64": "l", "f32": "f", "f64": "d"}


@dataclass(frozen=True)
class PointerForm:
    space: str
    builtin: str  # empty where the language's own atomics reach the instruction
    needs_clang_20: bool


@dataclass(frozen=True)
class Primitive:
    atomic: Atomic
    has_buffer_form: bool
    buffer_form_returns: bool
    pointer_forms: tuple[PointerForm, ...]

    @property
    def has_language_form(self) -> bool:
        return any(not form.builtin for form in self.pointer_forms)

    @property
    def ptx_constraint(self) -> str:
        return _PTX_CONSTRAINTS[self.atomic.ptx["register"]]

    def ptx_operands(self, *, fetch: bool) -> str:
        """Numbers an asm statement's operands: the result if any, the address, the value."""
        count = self.atomic.ptx["registers"]

        def registers(first: int) -> str:
            names = ", ".join(f"%{first + n}" for n in range(count))
            return names if count == 1 else f"{{{names}}}"

        if fetch:
            return f"{registers(0)}, [%{count}], {registers(count + 1)}"
        return f"[%0], {registers(1)}"


def _primitive(family: Family, atomic: Atomic) -> Primitive:
    forms = family.forms_of(atomic)
    pointer_forms = tuple(
        PointerForm(
            _SPACE_OF_FORM[form],
            atomic.builtins[form] if uses_builtin(family, atomic, form) else "",
            family.has_quirk("builtin_since_20", atomic, form),
        )
        for form in forms
        if form != "buffer"
    )
    returns = not family.has_quirk("no_return", atomic, "buffer")
    return Primitive(atomic, "buffer" in forms, returns, pointer_forms)


def plan_primitives(family: Family, functions: Iterable[Function]) -> list[Primitive]:
    """Only those that `functions` call, so that the output holds nothing unused."""
    called = {name for function in functions for name in function.preferred.operands}
    return [_primitive(family, atomic) for atomic in atomics().values() if atomic.name in called]

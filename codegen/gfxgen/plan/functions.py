"""Shapes each variant's lowerings into one C++ function."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import groupby

from gfxgen.facts.archs import Family
from gfxgen.plan.lowering import Lowering, Use, lower
from gfxgen.plan.variants import ACCESS_OPS, Variant, ops_in

# The ways in which a use can differ from the plain one, each with the C++ test that rules it out.
_DEPARTURES = (
    (Use(memory="system"), "Memory == memory_kind::device"),
    (Use(pointer=True), "Site::buffered"),
    (Use(fetch=True), "!Fetch"),
)


@dataclass(frozen=True)
class Function:
    """`preferred` where all `conditions` hold, and `fallback` for every other use."""

    variant: Variant
    preferred: Lowering
    conditions: tuple[str, ...]
    fallback: Lowering | None

    @property
    def template(self) -> str:
        op = self.variant.op
        return f"variants/{op if op in ACCESS_OPS else 'atomic'}.jinja"


@dataclass(frozen=True)
class Section:
    """One address space of one dtype's header."""

    space: str
    functions: tuple[Function, ...]
    widths: tuple[int, ...]
    has_atomics: bool


def _same_code(a: Lowering, b: Lowering) -> bool:
    return (a.strategy, a.operands) == (b.strategy, b.operands)


def plan_function(family: Family, variant: Variant) -> Function:
    preferred = lower(family, variant, Use())
    others = [(lower(family, variant, use), test) for use, test in _DEPARTURES]
    others = [(other, test) for other, test in others if not _same_code(other, preferred)]
    if not others:
        return Function(variant, preferred, (), None)
    fallback = others[0][0]
    if len(others) > 1:
        fallback = replace(
            fallback, reason="Otherwise" + fallback.reason[fallback.reason.find(":") :]
        )
    return Function(variant, preferred, tuple(test for _, test in others), fallback)


def plan_sections(family: Family, variants: Iterable[Variant]) -> list[Section]:
    sections = []
    for space, group in groupby(variants, lambda variant: variant.space):
        functions = tuple(plan_function(family, variant) for variant in group)
        widths = tuple(sorted({function.variant.width for function in functions}))
        sections.append(Section(space, functions, widths, ops_in(space) != ACCESS_OPS))
    return sections

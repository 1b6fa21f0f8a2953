"""Shapes each variant's lowerings into C++ functions, and lists them for the views."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from gfxgen.facts.archs import Family
from gfxgen.plan.lowering import Lowering, Use, lower
from gfxgen.plan.variants import ACCESS_OPS, Variant

_SHARED_BODIES = ("load_registers", "store_registers", "by_sign", "swap_loop", "swap_in_word")
_TEMPLATE_PARAMETERS = {
    "load": ("cache_policy Cache",),
    "store": ("cache_policy Cache", "memory_kind Memory"),
    "atomic": ("memory_kind Memory", "bool Fetch"),
}


def _kind(op: str) -> str:
    return op if op in ACCESS_OPS else "atomic"


@dataclass(frozen=True)
class Function:
    """One overload of a variant: `preferred` where all `conditions` hold, or else `fallback`."""

    family: Family
    variant: Variant
    preferred: Lowering
    takes_descriptor: bool = False
    conditions: tuple[str, ...] = ()
    fallback: Lowering | None = None

    @property
    def template(self) -> str:
        return f"variants/{_kind(self.variant.op)}.jinja"

    @property
    def body(self) -> str:
        return self._body_of(self.preferred)

    @property
    def fallback_body(self) -> str:
        assert self.fallback
        return self._body_of(self.fallback)

    @property
    def sign_template(self) -> str:
        return f"{self.family.backend}/variants/signs.jinja"

    @property
    def needs_attribute(self) -> bool:
        """Whether a compiler flag could turn its instruction into a loop."""
        is_gfx = self.family.backend == "amdgcn"
        return is_gfx and bool(self.preferred.atomics) and not self.takes_descriptor

    @property
    def checks_offset(self) -> bool:
        return self.family.has_spare_byte and self.variant.bytes == 1

    def _body_of(self, lowering: Lowering) -> str:
        strategy = lowering.strategy.removesuffix("_nibble")
        if self.takes_descriptor and not self.family.has_buffers:
            return "host/variants/by_descriptor.jinja"
        if (strategy, lowering.unit) == ("swap_loop", 16):
            strategy = "swap_16_bytes"
        if strategy in _SHARED_BODIES:
            return f"variants/{strategy}.jinja"
        form = "buffer_" * (self.takes_descriptor and strategy in ACCESS_OPS)
        return f"{self.family.backend}/variants/{form}{strategy}.jinja"


def _departures(family: Family, variant: Variant, plain: Use) -> dict[str, Lowering]:
    """Each use that becomes a loop, under the C++ test that rules it out."""
    uses = {
        "detail::is_device<Memory>": replace(plain, memory="system"),
        "!Fetch": replace(plain, fetch=True),
        "__clang_major__ >= 20": replace(plain, clang=19),
    }
    strategy = lower(family, variant, plain).strategy
    others = {test: lower(family, variant, use) for test, use in uses.items()}
    return {test: other for test, other in others.items() if other.strategy != strategy}


def _function(family: Family, variant: Variant, use: Use) -> Function:
    preferred, others = lower(family, variant, use), _departures(family, variant, use)
    if use.pointer and lower(family, variant, Use()).lacks_buffer_form:
        note = " It has no buffer form here, so the caller checks the range."
        preferred = replace(preferred, reason=preferred.reason + note)
    fallback = next(iter(others.values()), None)
    if fallback and len(others) > 1:
        fallback = replace(
            fallback, reason="Otherwise" + fallback.reason[fallback.reason.find(":") :]
        )
    return Function(family, variant, preferred, not use.pointer, tuple(others), fallback)


def plan_functions(family: Family, variant: Variant, beside: Sequence[Family]) -> list[Function]:
    """In the order of their definitions. `beside` are the families generated with it."""
    by_pointer = _function(family, variant, Use(pointer=True))
    if lower(family, variant, Use()).form == "buffer":
        return [_function(family, variant, Use()), by_pointer]
    is_host = family.backend == "host"
    if is_host and any(lower(other, variant, Use()).form == "buffer" for other in beside):
        reason = "So that a kernel which passes a descriptor parses here."
        checked = replace(by_pointer.preferred, reason=reason)
        return [by_pointer, Function(family, variant, checked, takes_descriptor=True)]
    return [by_pointer]


@dataclass(frozen=True)
class Operation:
    """The variants of one operation, by width."""

    name: str
    variants: tuple[Variant, ...]

    @property
    def parameters(self) -> str:
        return ", ".join(_TEMPLATE_PARAMETERS[_kind(self.name)])

    @property
    def arguments(self) -> str:
        return ", ".join(text.split()[1] for text in _TEMPLATE_PARAMETERS[_kind(self.name)])


@dataclass(frozen=True)
class InstructionSize:
    name: str
    bytes: int
    conditions: tuple[str, ...]


@dataclass(frozen=True)
class Section:
    """One address space of one dtype's header."""

    space: str
    functions: tuple[Function, ...]

    def _of(self, op: str, *, takes_descriptor: bool = False) -> list[Function]:
        own = (f for f in self.functions if f.variant.op == op)
        return [f for f in own if f.takes_descriptor == takes_descriptor]

    @property
    def operations(self) -> Iterator[Operation]:
        for op in dict.fromkeys(function.variant.op for function in self.functions):
            yield Operation(op, tuple(function.variant for function in self._of(op)))

    @property
    def width_sets(self) -> dict[str, list[int]]:
        sets = {"widths": self._of("load")}
        if self.functions[0].family.has_buffers:
            ops = {"stores": "store", "adds": "atomic_add", "extremes": "atomic_max"}
            sets |= {f"buffered_{k}": self._of(op, takes_descriptor=True) for k, op in ops.items()}
        return {name: [f.variant.width for f in own] for name, own in sets.items() if own}

    @property
    def instruction_sizes(self) -> Iterator[InstructionSize]:
        """From the widest variant's pointer form, which asks for the most alignment."""
        for name, op in (("add_bytes", "atomic_add"), ("extreme_bytes", "atomic_max")):
            for widest in self._of(op)[-1:]:
                if widest.preferred.atomics:
                    tests = tuple(test.removeprefix("detail::") for test in widest.conditions)
                    yield InstructionSize(name, widest.preferred.unit, tests)

    @property
    def lowerings(self) -> Iterator[Lowering]:
        for function in self.functions:
            yield from filter(None, (function.preferred, function.fallback))


def plan_sections(
    family: Family, variants: Iterable[Variant], beside: Sequence[Family] = ()
) -> list[Section]:
    return [
        Section(space, tuple(f for v in group for f in plan_functions(family, v, beside)))
        for space, group in groupby(variants, lambda variant: variant.space)
    ]

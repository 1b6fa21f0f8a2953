"""Blocks of code in which operations are watched, steered or only prepared."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, replace

from gfxgen.facts.catalog import load_catalog
from gfxgen.plan.lowering import Use, lower
from gfxgen.plan.variants import parse_variant


@dataclass(frozen=True)
class Step:
    """One kernel of an operation."""

    device: str
    kernel: str
    variant: str  # the variant that does its main work
    instruction: str  # what that became on this device
    rejected: Mapping[str, str]  # why each other kernel lost


@dataclass(frozen=True)
class Scope:
    steps: list[Step] | None = None
    forced: str = ""
    prepare_only: bool = False


current: ContextVar[Scope] = ContextVar("gfxgen.ops scope", default=Scope())  # noqa: B039 (frozen)


@contextmanager
def _entered(scope: Scope) -> Iterator[None]:
    token = current.set(scope)
    try:
        yield
    finally:
        current.reset(token)


@contextmanager
def trace() -> Iterator[list[Step]]:
    """Collects a Step for each kernel that the operations in this block select."""
    steps: list[Step] = []
    with _entered(replace(current.get(), steps=steps)):
        yield steps


@contextmanager
def force(kernel: str) -> Iterator[None]:
    """Uses this entry point instead of the best one. It is an error if it does not fit."""
    with _entered(replace(current.get(), forced=kernel)):
        yield


@contextmanager
def prepare() -> Iterator[None]:
    """Compiles and loads what the calls in this block need, and launches nothing."""
    with _entered(replace(current.get(), prepare_only=True)):
        yield


def instruction_of(target: str, variant: str, *, pointer: bool, system: bool) -> str:
    catalog = load_catalog()
    use = Use("system" if system else "device", pointer)
    return lower(catalog.arch(target).family, parse_variant(catalog, variant), use).instruction

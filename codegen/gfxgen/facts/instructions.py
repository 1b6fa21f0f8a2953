"""The tables of instructions: atomics, conversions and the spelling of each access."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from gfxgen.facts.reader import built_in


@dataclass(frozen=True, eq=False)
class Atomic:
    """A row of atomics.toml."""

    name: str
    op: str
    dtypes: list[str]
    mnemonic: Mapping[str, str]
    ptx: Mapping[str, Any]
    lanes: int = 1
    everywhere: bool = False
    over_pcie: bool = False
    splits_flat: bool = False
    amdgcn: Mapping[str, str] = field(default_factory=dict)
    builtins: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Converter:
    """A row of converters.toml."""

    instruction: str
    template: str
    spelling: str
    sum: str = ""
    sum_bits: int = 0
    vectors_only: bool = False


@dataclass(frozen=True)
class TransposeLayout:
    """A row of transposes.toml."""

    name: str
    summary: str
    element_bits: int
    elements: int
    source: str


@cache
def transpose_layouts() -> tuple[TransposeLayout, ...]:
    return tuple(TransposeLayout(row.name, **row.values) for row in built_in("transposes"))


@cache
def atomics() -> Mapping[str, Atomic]:
    return {row.name: Atomic(row.name, **row.values) for row in built_in("atomics")}


@cache
def converters() -> Mapping[str, Converter]:
    return {row.name: Converter(**row.values) for row in built_in("converters")}


@cache
def _spellings() -> Mapping[str, Mapping[str, Mapping[str, str]]]:
    return {row.name: row.values for row in built_in("accesses")}


def access_mnemonic(syntax: str, form: str, access: str, size: int) -> str:
    """Spells a "load", "store" or "swap" of `size` bytes."""
    if syntax == "host":
        return "a plain access" if access != "swap" else "__atomic_compare_exchange"
    table = _spellings()[syntax]
    prefix = table["prefix"][form]
    stem = table.get(f"{form}_{access}", table[access])[str(size)]
    if syntax == "ptx":
        return {"load": "ld", "store": "st", "swap": "atom"}[access] + f"{prefix}.{stem}"
    return prefix + stem


def atomic_mnemonic(syntax: str, form: str, atomic: Atomic, *, fetch: bool) -> str:
    if syntax == "host":
        return "__atomic_fetch_add"
    prefix = _spellings()[syntax]["prefix"][form]
    if syntax == "ptx":
        return f"{'atom' if fetch else 'red'}{prefix}.{atomic.mnemonic['ptx']}"
    if form != "lds":
        return f"{prefix}atomic_{atomic.mnemonic[syntax]}"
    operation, _, operand = atomic.mnemonic["lds"].rpartition("_")
    return f"{prefix}{operation}{'_rtn' if fetch else ''}_{operand}"

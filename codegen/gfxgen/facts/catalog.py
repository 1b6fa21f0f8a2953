"""Every known arch and dtype, looked up by the names that people type."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import TypeVar

from gfxgen.errors import Error
from gfxgen.facts.archs import Arch, parse_arch
from gfxgen.facts.dtypes import Dtype, parse_dtype
from gfxgen.facts.reader import built_in, suggest

Entry = TypeVar("Entry", Arch, Dtype)

# Each of these could mean more than one encoding, and the wrong guess halves or doubles values.
_AMBIGUOUS_FP8 = {"fp8", "f8", "float8", "bf8", "e4m3", "e5m2", "fp8e4m3", "fp8e5m2"}


def fold(name: str) -> str:
    """Drops the differences in spelling that carry no meaning."""
    return re.sub(r"[\s_-]", "", name.lower())


def _find(entries: Iterable[Entry], name: str) -> Entry | None:
    folded = fold(name)
    return next((e for e in entries if folded in map(fold, (e.name, *e.aliases))), None)


@dataclass(frozen=True)
class Catalog:
    archs: Mapping[str, Arch]
    dtypes: Mapping[str, Dtype]

    def arch(self, name: str) -> Arch:
        # Features such as ":xnack-" matter to the compiler, but not to the sources.
        chip, *features = name.split(":")
        for feature in features:
            if not re.fullmatch(r"(xnack|sramecc)[+-]", feature.strip().lower()):
                raise Error(
                    f"bad feature {feature!r} in {name!r}: use xnack or sramecc, with + or -"
                )
        if arch := _find(self.archs.values(), chip):
            return arch
        raise Error(
            f"unknown arch {chip!r}{suggest(chip, self.archs)}; `gfxgen list archs` shows them all"
        )

    def dtype(self, name: str) -> Dtype:
        if dtype := _find(self.dtypes.values(), name):
            return dtype
        if fold(name) in _AMBIGUOUS_FP8:
            choices = ", ".join(d.name for d in self.dtypes.values() if d.format and d.bits == 8)
            raise Error(f"dtype {name!r} is ambiguous: name one of {choices}")
        raise Error(
            f"unknown dtype {name!r}{suggest(name, self.dtypes)}; "
            "`gfxgen list dtypes` shows them all"
        )


@cache
def load_catalog() -> Catalog:
    return Catalog(
        {row.name: parse_arch(row) for row in built_in("archs")},
        {row.name: parse_dtype(row) for row in built_in("dtypes")},
    )

"""Which variants exist, and what they are called."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from gfxgen.errors import Error
from gfxgen.facts.catalog import Catalog
from gfxgen.facts.dtypes import Dtype
from gfxgen.facts.reader import suggest

SPACES = ("global", "generic", "lds", "vgpr")
ACCESS_OPS = ("load", "store")
ATOMIC_OPS = ("atomic_add", "atomic_max", "atomic_min")
MEMORY_KINDS = ("device", "system")


@dataclass(frozen=True)
class Variant:
    op: str
    space: str
    dtype: Dtype
    width: int

    @property
    def name(self) -> str:
        return f"{self.op}_{self.space}_{self.type}"

    @property
    def type(self) -> str:
        return f"{self.dtype.name}x{self.width}"

    @property
    def bytes(self) -> int:
        return self.dtype.bytes_of(self.width)

    @property
    def is_lone_nibble(self) -> bool:
        return self.dtype.bits * self.width < 8


def ops_in(space: str) -> tuple[str, ...]:
    """Registers belong to one thread, so they need no atomics: a view updates them plainly."""
    return ACCESS_OPS if space == "vgpr" else ACCESS_OPS + ATOMIC_OPS


def variants_of(dtype: Dtype, spaces: Iterable[str], widths: Iterable[int]) -> Iterator[Variant]:
    for space in spaces:
        for op in ops_in(space):
            for width in dtype.widths:
                if width in widths:
                    yield Variant(op, space, dtype, width)


def parse_variant(catalog: Catalog, name: str) -> Variant:
    """The reverse of `Variant.name`."""
    pattern = rf"({'|'.join(ACCESS_OPS + ATOMIC_OPS)})_({'|'.join(SPACES)})_(\w+)x([0-9]{{1,2}})"
    if match := re.fullmatch(pattern, name.strip().lower()):
        variant = Variant(match[1], match[2], catalog.dtype(match[3]), int(match[4]))
        if variant.op in ops_in(variant.space) and variant.width in variant.dtype.widths:
            return variant
    known = (v.name for d in catalog.dtypes.values() for v in variants_of(d, SPACES, d.widths))
    raise Error(
        f"unknown variant {name!r}{suggest(name, known)}; `gfxgen list variants` shows them all"
    )

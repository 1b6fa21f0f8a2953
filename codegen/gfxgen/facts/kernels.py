"""Kernel templates: the built-in ones, and those that an extension adds."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from gfxgen.facts.reader import built_in_with_likes


@dataclass(frozen=True, eq=False)
class KernelTemplate:
    """A row of kernels.toml."""

    function: str
    header: str
    arguments: list[str]
    batch: int
    items: int = 0
    access: str = "store"

    def parameters(self, **types: str) -> tuple[tuple[str, str], ...]:
        """Each one's name and type."""
        pairs = (re.split(r" (?=\w+$)", text.format(**types)) for text in self.arguments)
        return tuple((name, kind) for kind, name in pairs)


@cache
def kernel_templates() -> Mapping[str, KernelTemplate]:
    rows = built_in_with_likes("kernels")
    return {name: KernelTemplate(name, **values) for name, values in rows.items()}

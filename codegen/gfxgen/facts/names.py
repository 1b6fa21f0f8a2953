"""Checks the names that users choose, before they reach C++ or a path."""

import re
from functools import cache

from gfxgen.facts.reader import built_in

MAX_LENGTH = 32


@cache
def reserved(kind: str) -> frozenset[str]:
    """One list of reserved.toml."""
    (row,) = built_in("reserved")
    return frozenset(row.get(kind, str).split())


def problem_with(name: str, *, in_generated_code: bool = True) -> str | None:
    """Why `name` cannot name a dtype, a kernel or a namespace."""
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9]*(_[A-Za-z0-9]+)*", name) or len(name) > MAX_LENGTH:
        return f"must be a C++ identifier of at most {MAX_LENGTH} letters, digits and single '_'"
    is_taken = name in reserved("language") or (in_generated_code and name in reserved("generated"))
    if is_taken or re.fullmatch(r"gfx[0-9]\w*|sm_[0-9]+|GFXGEN\w*", name):
        return "already has a meaning in C++ or in the generated code; choose another name"
    return None

"""Checks the names that users choose, before they reach C++ or a path."""

import re
from functools import cache

from gfxgen.facts.instructions import atomics, transpose_layouts
from gfxgen.facts.reader import built_in_templates

MAX_LENGTH = 32

# C++ keywords, and lower-case macros and namespaces of common platforms.
_RESERVED = """
    alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t
    char32_t class co_await co_return co_yield compl concept const const_cast consteval constexpr
    constinit continue decltype default delete do double dynamic_cast else enum explicit export
    extern false float for friend goto if inline int long mutable namespace new noexcept not not_eq
    nullptr operator or or_eq private protected public register reinterpret_cast requires return
    short signed sizeof static static_assert static_cast struct switch template this thread_local
    throw true try typedef typeid typename typeof union unsigned using virtual void volatile wchar_t
    while xor xor_eq assert errno linux unix std stdin stdout stderr
    detail host runtime
"""


@cache
def _words_in_use() -> frozenset[str]:
    words = {*_RESERVED.split(), *atomics(), *(layout.name for layout in transpose_layouts())}
    for name, path in built_in_templates().items():
        if name.startswith("conformance/"):
            continue
        code = re.sub(r'//.*|(?s:{#.*?#})|{%.*?%}|{{.*?}}|"[^"\n]*"', " ", path.read_text("utf-8"))
        words.update(re.findall(r"\b[A-Za-z]\w*", code), re.split(r"[/.]", name))
    return frozenset(words)


def problem_with(name: str, *, in_generated_code: bool = True) -> str | None:
    """Why `name` cannot name a dtype, a kernel or a namespace."""
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9]*(_[A-Za-z0-9]+)*", name) or len(name) > MAX_LENGTH:
        return f"must be a C++ identifier of at most {MAX_LENGTH} letters, digits and single '_'"
    taken = _words_in_use() if in_generated_code else _RESERVED.split()
    if name in taken or re.fullmatch(r"gfx[0-9]\w*|sm_[0-9]+|GFXGEN\w*", name):
        return "already has a meaning in C++ or in the generated code; choose another name"
    return None

"""Matches the templates of extensions to the built-in ones that they replace."""

from collections.abc import Mapping, Set
from functools import cache
from pathlib import Path

from gfxgen.errors import Error
from gfxgen.facts.reader import built_in, built_in_templates, read_text, suggest

ORIGINAL = "builtin/"  # so that an override can include what it replaces


@cache
def _successors() -> Mapping[str, str]:
    return {row.name: row.get("successor", str) for row in built_in("retired_templates")}


def original(name: str) -> Path | None:
    """The built-in template of that name, or the one that took its place."""
    return built_in_templates().get(_successors().get(name, name))


def carried_over(templates: Mapping[str, Path]) -> dict[str, Path]:
    """One extension's templates, with those written for an earlier release under today's names."""
    current = dict(templates)
    for name in sorted(templates.keys() & _successors().keys()):
        successor = _successors()[name]
        if successor in templates or ORIGINAL + name not in read_text(templates[name]).lower():
            raise Error(
                f"{templates[name]} replaces a template that gfxgen no longer has; "
                f"move your change into an override of {successor}"
            )
        current[successor] = current.pop(name)
    return current


def _likely_override(name: str) -> str:
    """A hint at the built-in template that `name` was meant to be, or nothing."""
    stem = name.rpartition("/")[2].removesuffix(".jinja")
    moved = [x for x in built_in_templates() if x.rpartition("/")[2] == f"{stem}.jinja"]
    if moved:
        return f" (did you mean {', '.join(moved)}?)"
    return suggest(name, built_in_templates(), cutoff=0.92)


def refuse_misspelt(own: Mapping[str, Path], named: Set[str]) -> None:
    """`own` are all extensions' templates, and `named` those that a table calls for."""
    for name in sorted(own.keys() - built_in_templates().keys() - named):
        others = own.keys() - {name}
        is_backup = any(name.startswith(other) for other in others)
        if is_backup or not (hint := _likely_override(name)):
            continue
        # It may be a part that another template includes.
        if not any(name in read_text(own[other]).lower() for other in others):
            raise Error(f"{own[name]} overrides no template{hint}")

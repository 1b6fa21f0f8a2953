"""Finds each release of clang, and LLVM's tools."""

import shutil
from functools import cache
from pathlib import Path

from gfxgen.facts.archs import OLDEST_CLANG
from gfxgen.facts.catalog import load_catalog

TESTED = (19, 22, 23)
_RECORDED = 22  # the release that the manual's figures come from
_FETCHED = Path(__file__).parent.parent / "build/clang23/bin"  # by scripts/fetch-test-libraries
_RELEASES = range(40, OLDEST_CLANG - 1, -1)


class MissingToolError(Exception):
    """This machine lacks a compiler or a library."""


@cache
def _program(name: str) -> str | None:
    return shutil.which(name) or shutil.which(name, path=_FETCHED)


def clang(release: int) -> str:
    if path := _program(f"clang-{release}"):
        return path
    raise MissingToolError(f"needs clang-{release}, which this system does not have")


def release_for(arch: str = "gfx942") -> int:
    """The release to build for a chip with, where any would do."""
    known = load_catalog().archs.get(arch)
    oldest = known.min_clang if known else OLDEST_CLANG
    for release in (_RECORDED, *_RELEASES):
        if release >= oldest and _program(f"clang-{release}"):
            return release
    raise MissingToolError(f"needs clang {oldest} or later for {arch}")


def newest_on_path() -> int:
    """The newest release that the runtime finds by itself, or 0."""
    return next((release for release in _RELEASES if shutil.which(f"clang-{release}")), 0)


def llvm_tool(name: str) -> str:
    for release in _RELEASES:
        if path := _program(f"llvm-{name}-{release}"):
            return path
    raise MissingToolError(f"needs llvm-{name}, of release {OLDEST_CLANG} or later")

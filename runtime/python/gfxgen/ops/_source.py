"""A user's own source, with all that its compile depends on."""

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from gfxgen import _native
from gfxgen.errors import Error
from gfxgen.facts.catalog import load_catalog
from gfxgen.ops._devices import library_for
from gfxgen.ops._dtypes import spelling

_HIP_OR_STANDARD = re.compile(r"<(hip/.*|\w+)>")


class Source(NamedTuple):
    text: str
    dtypes: list[str]
    defines: list[str]
    include_dirs: list[Path]
    flags: list[str]

    def build(self, name: str, target: str, product: _native.Product) -> tuple[bytes, str]:
        """What the compiler makes of it, and the symbol of the kernel of that name."""
        options = self.defines, self.include_dirs, self.flags
        library = library_for(target, self.dtypes)
        return _native.build(library, target, product, self.text, name, *options)


def _dtypes_for(text: str, given: Iterable[object] | None) -> list[str]:
    """Those given, and those whose headers it includes. If that may not be all, every dtype."""
    catalog = load_catalog()
    headers = {f"<gfxgen/{name}.hpp>": name for name in catalog.dtypes}
    includes = re.findall(r'#\s*include\s*(<.*?>|".*?"|\w+)', text)
    includes = [header for header in includes if not _HIP_OR_STANDARD.fullmatch(header)]
    included = [headers[header] for header in includes if header in headers]
    if given is None:
        return included if len(included) == len(includes) else list(catalog.dtypes)
    listed = given if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    return [catalog.dtype(str(spelling(dtype))).name for dtype in listed] + included


def _list_of(what: str, items: str, given: object, kinds: Any) -> list[Any]:
    """A lone string is refused, since it would be read as its letters."""
    is_list = isinstance(given, Iterable) and not isinstance(given, str | bytes | Mapping)
    listed = list(given) if isinstance(given, Iterable) and is_list else []
    if given is not None and not (is_list and all(isinstance(x, kinds) for x in listed)):
        raise Error(f"{what} must be a list of {items}, not {given!r}")
    for item in listed:
        if "\0" in os.fsdecode(item):
            raise Error(f"{item!r} in {what} holds a NUL character")
    return listed


def _check_unicode(what: str, text: str) -> None:
    try:
        text.encode()
    except UnicodeEncodeError as error:
        raise Error(f"{what} is not valid Unicode at character {error.start}") from None


def read_source(
    text: str,
    dtypes: Iterable[object] | None,
    defines: Mapping[str, object] | None,
    include_dirs: object,
    flags: object,
) -> Source:
    if not isinstance(defines, Mapping | None):
        raise Error(f"defines must map each macro's name to its value, not be {defines!r}")
    macros = [f"{key}={int(v) if isinstance(v, bool) else v}" for key, v in (defines or {}).items()]
    folders = _list_of("include_dirs", "folders", include_dirs, (str, os.PathLike))
    words = _list_of("flags", "strings, a word in each", flags, str)
    _check_unicode("the source", text)
    for word in (*macros, *words):
        _check_unicode(ascii(word), word)
    # It may be compiled later, in another directory or another process.
    absolute = [Path(os.fsdecode(folder)).absolute() for folder in folders]
    return Source(text, _dtypes_for(text, dtypes), macros, absolute, words)

"""Which of a program's macros the headers must set aside while they are read."""

import re
from collections.abc import Iterable, Mapping

from gfxgen.facts.catalog import Catalog
from gfxgen.facts.names import reserved
from gfxgen.facts.reader import built_in_templates, read_text
from gfxgen.plan.files import File
from gfxgen.plan.request import Request

_NOT_CODE = re.compile(r'//.*|"(\\.|[^"\\\n])*"|^#(?!define)(.*\\\n)*.*', re.M)
# Our own macros, and the names of variants and of their types.
_OURS_ALONE = re.compile(r"GFXGEN\w*|gfxgen|\w+x[0-9]+")


def _words(texts: Iterable[str]) -> set[str]:
    distinct = {piece for text in texts for piece in text.split()}  # far less to search
    return set(re.findall(r"\b[A-Za-z]\w*", " ".join(distinct)))


def _words_of_extensions(catalog: Catalog) -> set[str]:
    """A user's template may be written for the user's macros."""
    own = [
        read_text(path)
        for extension in catalog.extensions
        for name, path in extension.templates.items()
        if name.endswith(".jinja")
    ]
    return _words(own) - _words(map(read_text, built_in_templates().values())) if own else set()


def plan_macro_files(request: Request, rendered: Mapping[str, str]) -> list[File]:
    headers = (text for path, text in rendered.items() if path.startswith("include/"))
    words = _words(_NOT_CODE.sub(" ", text) for text in headers)
    words -= reserved("language") - {"detail", "host"} | _words_of_extensions(request.catalog)
    words.discard("defined")  # a dtype may have this name, which no macro can
    context = {"names": sorted(word for word in words if not _OURS_ALONE.fullmatch(word))}
    return [
        File(f"{request.include_folder}/macros/{name}.hpp", f"macros/{name}.hpp.jinja", context)
        for name in ("hide", "restore")
    ]

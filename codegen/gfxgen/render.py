"""Prints planned files through their templates."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

import jinja2

from gfxgen.plan.files import File

_PACKAGE = Path(__file__).parent


def built_in_templates() -> Path:
    """A wheel carries them inside the package; a checkout has them at its top."""
    installed = _PACKAGE / "templates"
    return installed if installed.is_dir() else _PACKAGE.parent.parent / "templates"


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(built_in_templates()),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    environment.filters["cpp"] = lambda flag: "true" if flag else "false"
    return environment


def render(files: Iterable[File], command: str) -> dict[str, str]:
    environment = _environment()
    banner = environment.get_template("banner.jinja")
    return {
        file.path: banner.render(template=file.template, command=command)
        + environment.get_template(file.template).render(file.context)
        for file in files
    }


def render_template(name: str, **context: object) -> str:
    return _environment().get_template(name).render(context)

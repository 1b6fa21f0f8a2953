"""From a request to the text of every file."""

from gfxgen import manifest
from gfxgen.plan.files import plan_files
from gfxgen.plan.request import Request
from gfxgen.render import render


def generate_files(request: Request) -> dict[str, str]:
    """Maps each path under the output folder to its text. Nothing is written."""
    files = render(plan_files(request), request.command)
    return files | {manifest.NAME: manifest.manifest_text(request, files)}

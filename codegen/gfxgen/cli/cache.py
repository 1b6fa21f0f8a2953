"""Show the cache of compiled kernels, or clear it."""

import argparse

from gfxgen.cli.options import add_json, print_json
from gfxgen.manifest import Json

NAME = "cache"
EXAMPLES = ("gfxgen cache", "gfxgen cache clear")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "action", nargs="?", type=str.lower, choices=("show", "clear"), default="show"
    )
    add_json(parser)


def state() -> Json:
    from gfxgen import _native

    folder, prebuilt, max_bytes, may_compile, sizes = _native.cache_state()
    return {
        "folder": folder or None,
        "entries": len(sizes),
        "bytes": sum(sizes),
        "max_bytes": max_bytes,
        "prebuilt": list(map(str, prebuilt)),
        "may_compile": may_compile,
    }


def describe(cache: Json) -> list[str]:
    size = f"{cache['bytes'] / 2**20:.1f} of {cache['max_bytes'] >> 20} MiB"
    own = f"{cache['folder']}: {cache['entries']} kernels, {size}"
    return [
        own if cache["folder"] else "none: neither GFXGEN_CACHE_DIR nor HOME is set",
        *(f"{folder}: prebuilt, read-only" for folder in cache["prebuilt"]),
        *["compiling is switched off by GFXGEN_NO_COMPILE"] * (not cache["may_compile"]),
    ]


def run(options: argparse.Namespace) -> None:
    from gfxgen import _native

    if options.action == "clear":
        _native.clear_cache()
    print_json(state()) if options.json else print(*describe(state()), sep="\n")

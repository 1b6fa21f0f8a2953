"""Write the headers, kernels and manifest for some chips."""

import argparse
import re
from dataclasses import asdict
from pathlib import Path

from gfxgen import manifest, output
from gfxgen.cli.options import add_json, add_selection, print_json, request_from
from gfxgen.errors import Error
from gfxgen.generator import generate_files, inputs
from gfxgen.plan.request import DEFAULT_NAMESPACE, packaged

NAME = "generate"
EXAMPLES = (
    "gfxgen generate --arch gfx942,gfx1201 -o out",
    "gfxgen generate --arch MI300X --dtype bf16,f32 --space global,lds -o out",
    "gfxgen generate --arch gfx90a --dtype f16 --single-header --namespace mylib -o vendor",
    "gfxgen generate --arch gfx942,gfx1201 -o out --check",
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_selection(parser, arch_required=True)
    add = parser.add_argument
    add("-o", "--output", required=True, metavar="OUT", help="the folder to write")
    add("--namespace", default=DEFAULT_NAMESPACE, help="for the C++, and its folder in include/")
    add("--single-header", action="store_true", help="put all headers into gfxgen.hpp")
    add("--embed", default="", metavar="NAME", help="add NAME_embedded.cpp, which holds the rest")
    add("--depfile", type=Path, metavar="FILE", help="write a make rule for OUT/manifest.json")
    mode = parser.add_mutually_exclusive_group().add_argument
    mode("--check", action="store_true", help="write nothing, and exit with 1 if OUT is stale")
    mode("--list-outputs", action="store_true", help="write nothing, and print each file's path")
    add_json(parser)


def _make_rule(target: Path, prerequisites: list[Path]) -> bytes:
    def escaped(path: Path) -> str:
        if "\n" in str(path):
            raise Error(f"a depfile cannot name {str(path)!r}")
        return re.sub(r"([ #])", r"\\\1", str(path)).replace("$", "$$")

    words = [f"{escaped(target)}:", *map(escaped, prerequisites)]
    return (" \\\n  ".join(words) + "\n").encode(errors="surrogateescape")


def _report_staleness(folder: Path, changes: output.Changes) -> None:
    for name in changes.written:
        print(f"{folder / name}: {'differs' if (folder / name).exists() else 'is missing'}")
    for name in changes.removed:
        why = "is left from a killed run" if name == output.STAGING else "is no longer generated"
        print(f"{folder / name}: {why}")
    print(f"{folder} is {'stale' if changes.written or changes.removed else 'up to date'}")


def run(options: argparse.Namespace) -> int:
    if not options.output:
        raise Error("-o needs a folder's name")
    folder = Path(options.output)
    request = packaged(
        request_from(options), options.namespace, options.single_header, options.embed
    )
    files = generate_files(request)
    if options.list_outputs:
        paths = [str(folder / name) for name in sorted(files)]
        print_json(paths) if options.json else print(*paths, sep="\n")
        return 0

    if options.check:
        changes = output.check(folder, files)
    elif options.depfile:
        rule = _make_rule(folder / manifest.NAME, inputs(request.catalog))
        changes = output.write(folder, files, (options.depfile, rule))
    else:
        changes = output.write(folder, files)
    if options.json:
        print_json(asdict(changes))
    elif options.check:
        _report_staleness(folder, changes)
    else:
        print(
            f"{folder}: {len(changes.written)} files written, "
            f"{changes.unchanged} unchanged, {len(changes.removed)} removed"
        )
    return int(options.check and bool(changes.written or changes.removed))

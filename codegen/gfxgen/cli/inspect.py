"""Show the registers, LDS, scratch and occupancy of a file's kernels. It needs no GPU."""

import argparse
import dataclasses
import shlex
from pathlib import Path

from gfxgen.cli.options import add_extend, add_json, add_list, expand_archs, print_json, print_table
from gfxgen.errors import Error
from gfxgen.facts.catalog import load_catalog

NAME = "inspect"
EXAMPLES = (
    "gfxgen inspect examples/kernels/gemm_tile.hip --arch gfx942,gfx1201",
    "gfxgen inspect norm.hip --kernel 'ns::norm<__half, 8>' -I csrc --flags=-ffast-math",
)

_COLUMNS = {
    "name": "KERNEL",
    "arch": "ARCH",
    "vgprs": "VGPRS",
    "sgprs": "SGPRS",
    "lds_bytes": "LDS BYTES",
    "scratch_bytes": "SCRATCH BYTES",
    "waves_per_simd": "WAVES PER SIMD",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="HIP source")
    add("--kernel", default="", metavar="NAME", help="its name in C++ (default: every kernel)")
    add_list(parser, "--arch", "chips, or `native` for those present (default: gfx942)")
    add_list(parser, "--dtype", "those that it uses through <gfxgen/gfxgen.hpp> (default: all)")
    add("-I", dest="folders", action="append", default=[], metavar="DIR", help="an include folder")
    add("-D", dest="defines", action="append", default=[], metavar="NAME[=VALUE]", help="a macro")
    add("--flags", action="append", default=[], help="for the compiler, as in --flags='-O2 -g'")
    add("--disassembly", action="store_true", help="print each kernel's instructions too")
    add_extend(parser)
    add_json(parser)


def _text_of(file: Path) -> str:
    try:
        data = file.read_bytes()
    except OSError as error:
        raise Error(f"cannot read {file}: {error.strerror}") from None
    is_utf16 = data.startswith((b"\xff\xfe", b"\xfe\xff"))
    # As clang does, it lets a comment be in another encoding.
    text = data.decode("utf-16" if is_utf16 else "utf-8-sig", errors="replace")
    quoted = "".join(
        chr(byte) if 32 <= byte < 127 and byte not in b'"\\?' else f"\\{byte:03o}"
        for byte in bytes(file)
    )
    return f'#line 1 "{quoted}"\n{text}'  # so that an error names the file


def _words(flags: list[str]) -> list[str]:
    try:
        return [word for text in flags for word in shlex.split(text)]
    except ValueError as error:
        raise Error(f"cannot split --flags into words: {str(error).lower()}") from None


def run(options: argparse.Namespace) -> None:
    from gfxgen.ops._inspection import inspect_source
    from gfxgen.ops._source import read_source

    defines = {
        name: value if equals else 1
        for name, equals, value in (define.partition("=") for define in options.defines)
    }
    source = read_source(
        _text_of(options.file),
        options.dtype or None,
        defines,
        [options.file.parent, *options.folders],
        _words(options.flags),
    )
    catalog = load_catalog()
    archs = [
        arch
        for given in options.arch or ["gfx942"]
        for arch in expand_archs(catalog, [given])
        if given.lower() != "all" or arch.startswith("gfx")
    ]
    rows = [
        {"arch": catalog.target_id(arch), **dataclasses.asdict(found)}
        for arch in archs
        for found in inspect_source(source, options.kernel, arch)
    ]
    if not rows:
        raise Error(
            f"{options.file} defines no kernel; for a template, give --kernel 'name<arguments>'"
        )
    if options.json:
        print_json(rows)
        return
    print_table([list(_COLUMNS.values()), *([row[key] for key in _COLUMNS] for row in rows)])
    if options.disassembly:
        for row in rows:
            print(f"\n; {row['name']} on {row['arch']}\n{row['disassembly']}")

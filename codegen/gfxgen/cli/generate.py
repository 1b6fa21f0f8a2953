"""Write the headers, kernels and manifest for some chips."""

import argparse
from pathlib import Path

from gfxgen import output
from gfxgen.cli.options import add_selection, request_from
from gfxgen.generator import generate_files

NAME = "generate"
EXAMPLES = (
    "gfxgen generate --arch gfx942,gfx1201 -o out",
    "gfxgen generate --arch MI300X --dtype bf16,f32 --space global,lds -o out",
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_selection(parser, arch_required=True)
    parser.add_argument(
        "-o", "--output", type=Path, required=True, metavar="OUT", help="the folder to write"
    )


def run(options: argparse.Namespace) -> None:
    changes = output.write(options.output, generate_files(request_from(options)))
    print(
        f"{options.output}: {len(changes.written)} files written, "
        f"{changes.unchanged} unchanged, {len(changes.removed)} removed"
    )

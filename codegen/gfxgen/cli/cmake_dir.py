"""Print the folder that holds gfxgenConfig.cmake."""

import argparse
from pathlib import Path

NAME = "cmake-dir"
EXAMPLES = ('cmake -B build -Dgfxgen_DIR="$(gfxgen cmake-dir)"',)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It takes none."""


def run(options: argparse.Namespace) -> None:
    from gfxgen import _native

    print(Path(_native.__file__).parent / "lib/cmake/gfxgen")

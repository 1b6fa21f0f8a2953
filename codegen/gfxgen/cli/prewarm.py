"""Compile kernels into the cache ahead of their use. It needs no GPU."""

import argparse
import sys
from collections.abc import Collection, Iterator
from itertools import combinations_with_replacement
from pathlib import Path
from typing import TYPE_CHECKING

from gfxgen.cli import cache
from gfxgen.cli.options import add_extend, add_json, add_list, expand_archs, in_parallel, print_json
from gfxgen.errors import Error
from gfxgen.facts.archs import OLDEST_CLANG
from gfxgen.facts.catalog import Catalog, load_catalog
from gfxgen.plan.kernel_families import plan_families
from gfxgen.plan.request import family_request, one_of

if TYPE_CHECKING:
    from gfxgen._native import Library

NAME = "compile"
EXAMPLES = (
    "gfxgen compile --arch gfx942 --dtype bf16,f32",
    "GFXGEN_CACHE_DIR=prebuilt gfxgen compile --arch gfx90a:xnack- --dtype f16 --op gather",
    "gfxgen compile --arch gfx1201 --from out",
)

_FAMILY = "family "  # and its name make the op of a kernel family
# The kernels that each operation may launch, by the start of their op.
_OPERATIONS = {
    "fill": ("fill",),
    "copy": ("copy",),
    "gather": ("gather", "order_", "check_index"),
    "scatter": (
        *("scatter", "runs", "merge", "add_sums", "fill", "check_index"),
        *("count_digits", "scan_counts", "place_entries", "cut_chunks"),
        *("reduce_", "finish_", "rank_entries", "take_sources", "keep_last"),
    ),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_list(parser, "--arch", "chips or target ids, or `native` for those present", required=True)
    add_list(parser, "--dtype", "the dtypes that gfxgen.ops will be called with")
    add_list(parser, "--op", f"of {', '.join(_OPERATIONS)} and kernel families (default: all)")
    add = parser.add_argument
    add("--from", dest="folder", type=Path, metavar="OUT", help="for the C and C++ APIs instead")
    add("--sim", action="store_true", help="compile for the simulator, not for the GPU")
    add_extend(parser)
    add_json(parser)


def _kernels_of_ops(target: str, names: list[str]) -> Iterator[tuple["Library", str, str]]:
    """gfxgen.ops generates sources for each call's dtypes, so each pair has its own."""
    from gfxgen.ops._devices import library_for

    dtypes = sorted({load_catalog().dtype(name).name for name in names})
    for pair in combinations_with_replacement(dtypes, 2):
        library, own = library_for(target, pair), set(pair)
        for entry, op, dtype, source in library.kernels():
            if op == "copy" or len(own) == 2:
                is_used = op == "copy" and {dtype, source} == own
            else:  # its own kernels, those of the index, and the one that clears an f32 table
                is_used = source in own or dtype == "i64" or (op, dtype) == ("fill", "f32")
            if is_used:
                yield library, entry, op
    plans = library_for(target, ())
    yield from ((plans, entry, op) for entry, op, dtype, _ in plans.kernels() if dtype == "i64")


def _kernels_of_families(
    target: str, names: Collection[str], dtypes: list[str]
) -> Iterator[tuple["Library", str, str]]:
    from gfxgen.ops._devices import family_library

    catalog = load_catalog()
    wanted = {"", *(catalog.dtype(name).name for name in dtypes or catalog.dtypes)}
    for name in catalog.kernel_families.keys() & names:
        family = catalog.kernel_families[name]
        (plan,) = plan_families(family_request(catalog, target, family))
        library = family_library(catalog, target, family)
        yield from (
            (library, x.name, _FAMILY + name) for x in plan.entries if x.dtype_name in wanted
        )


def _families_in(library: "Library") -> list[str]:
    ops = dict.fromkeys(op for _, op, _, _ in library.kernels())
    return [op.removeprefix(_FAMILY) for op in ops if op.startswith(_FAMILY)]


def _chips(catalog: Catalog, names: list[str]) -> Iterator[str]:
    """`all` leaves out a chip that is too new for this machine's compilers."""
    from gfxgen import _native
    from gfxgen.ops._devices import library_for

    for name in names:
        for chip in expand_archs(catalog, [name]):
            try:
                if name.lower() == "all" and catalog.arch(chip).min_clang > OLDEST_CLANG:
                    _native.compiler_for(library_for(chip, ()), chip)
            except Error as error:
                print(f"gfxgen: leaving out {chip}: {error}", file=sys.stderr)
            else:
                yield chip


def run(options: argparse.Namespace) -> None:
    from gfxgen import _native

    catalog = load_catalog()
    only_families = options.op and {op.lower() for op in options.op} <= {*catalog.kernel_families}
    if bool(options.folder) == bool(options.dtype) and (options.folder or not only_families):
        raise Error(
            "compile needs one of --dtype, for gfxgen.ops, and --from, for generated output"
        )
    stored = _native.Library.from_folder(options.folder) if options.folder else None
    known = [*_OPERATIONS, *(_families_in(stored) if stored else catalog.kernel_families)]
    chosen = one_of("operation", options.op, known) or set(known)
    starts = tuple(op for name in chosen for op in _OPERATIONS.get(name, ()))
    families = {_FAMILY + name for name in chosen}
    jobs: dict[tuple[Library, str, str], None] = {}
    for name in _chips(catalog, options.arch):
        target = catalog.target_id(name)
        if stored:
            foreign = stored.kernels_not_for(target)
            kernels = [(stored, x, op) for x, op, _, _ in stored.kernels() if x not in foreign]
        else:
            kernels = list(_kernels_of_families(target, chosen, options.dtype))
            kernels += _kernels_of_ops(target, options.dtype) if starts else ()
        for own, entry, op in kernels:
            if op.startswith(starts) or op in families:
                jobs[own, target, entry] = None

    _native.require_cache()
    product = _native.Product.simulation if options.sim else _native.Product.binary
    built = in_parallel(
        lambda job: len(_native.compile_kernel(job[0], job[1], product, job[2])),
        list(jobs),
        "kernel",
    )
    size, state = sum(built), cache.state()
    if size > state["max_bytes"]:
        raise Error(f"the kernels take {size >> 20} MiB or more; raise GFXGEN_CACHE_MAX_MIB")
    if options.json:
        print_json({"kernels": len(jobs), "cache": state})
    else:
        print(f"{len(jobs)} kernels are ready", *cache.describe(state), sep="\n")

"""Show a variant's source, lowering and instructions, or how a scatter would be done."""

import argparse
import re
import textwrap

from gfxgen import manifest
from gfxgen.cli.options import add_extend, add_json, add_list, expand_archs, print_json, print_table
from gfxgen.errors import Error
from gfxgen.facts.catalog import Catalog, load_catalog
from gfxgen.generator import generate_files
from gfxgen.manifest import Json
from gfxgen.plan.request import make_request
from gfxgen.plan.variants import Variant, parse_variant
from gfxgen.probes import Probe, probe_source
from gfxgen.standalone import overloads_of, standalone

NAME = "explain"
EXAMPLES = (
    "gfxgen explain atomic_add_global_bf16x2 --arch gfx942",
    "gfxgen explain load_lds_f16x8 --arch gfx90a,gfx1201 --json",
    "gfxgen explain atomic_max_global_f32x1 --arch gfx1100 --standalone > max.hip",
    "gfxgen explain scatter --dtype bf16 --count 2000000 --rows 50000 --columns 128",
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("variant", help="<op>_<space>_<dtype>x<width>, or `scatter`")
    add_list(parser, "--arch", "chips, or `native` for those present (default: gfx942)")
    parser.add_argument(
        "--standalone",
        action="store_true",
        help="print only a file that compiles with no include path: the variant, what it needs, "
        "and a kernel that calls it",
    )
    add = parser.add_argument_group("for `scatter`").add_argument
    add("--dtype", default="f32")
    add("--reduce", default="add", help="add (default), max, min or set")
    add("--count", type=int, help="the length of the index")
    add("--rows", type=int, help="of dst")
    add("--columns", type=int, default=1)
    add_extend(parser)
    add_json(parser)


def _disassembly(files: dict[str, str], target: str, variant: Variant) -> str:
    from gfxgen import _native

    probe = Probe(variant)
    library = _native.Library.from_files(files)
    text = _native.compile_source(
        library, target, _native.Product.assembly, probe.name, probe_source([probe])
    ).decode()
    body = re.split(
        r"^\.Lfunc_end|^}$",
        text[text.index(f"{probe.name}:" if "gfx" in target else "\n{\n") :],
        flags=re.M,
    )[0]
    lines = (re.sub(r"\s*(//|; ).*", "", line).strip() for line in body.splitlines()[1:])
    return "\n".join(line for line in lines if re.match(r"[a-z@$]|\.LBB", line))


def _explanation(catalog: Catalog, target: str, variant: Variant) -> Json:
    request = make_request(catalog, [target], [variant.dtype.name])
    files = generate_files(request)
    row = next(row for row in manifest.variant_rows(request) if row["name"] == variant.name)
    row["source"] = "\n\n".join(overloads_of(variant, files[row["header"]]))
    try:
        row["disassembly"] = _disassembly(files, row["arch"], variant)
    except Error as error:  # the rest needs no compiler, and is worth showing
        row |= {"disassembly": None, "problem": str(error).splitlines()[0]}
    return row


def _print(row: Json) -> None:
    print(f"{row['name']} on {row['arch']}\n\nLowering")
    for memory, lowering in row["lowering"].items():
        print(f"  {memory} memory: {lowering['reason']}")
        for use, label in (("pointer", "with no descriptor"), ("fetch", "returning the old value")):
            if use in lowering:
                print(f"    {label}: {lowering[use]['instruction']}")
    print(f"\nSource, in {row['header']}\n{textwrap.indent(row['source'], '  ')}")
    listing = row["disassembly"] or f"not available: {row['problem']}"
    print(f"\nA kernel that calls it once, under bounds::vector\n{textwrap.indent(listing, '  ')}")


def _explain_scatter(catalog: Catalog, options: argparse.Namespace) -> None:
    from gfxgen import _native
    from gfxgen.ops._devices import library_for
    from gfxgen.ops._operations import REDUCTIONS, choice

    sizes = options.count, options.rows, options.columns
    if None in sizes or min(sizes) < 1 or max(sizes[:2]) * options.columns > 2**55:
        raise Error("`explain scatter` needs --count and --rows, from 1 up to 2^55 elements")
    dtype = catalog.dtype(options.dtype).name
    library = library_for(expand_archs(catalog, options.arch)[0], [dtype])
    reduce = choice("reduce", options.reduce, REDUCTIONS)
    rules = _native.explain_scatter(library, dtype, reduce, *sizes)
    taken = next(rule for rule in rules if rule[2])
    if options.json:
        rows = [dict(zip(("strategy", "when", "holds"), rule, strict=True)) for rule in rules]
        print_json({"strategy": taken[0], "reason": taken[1], "rules": rows})
        return
    print(f'strategy="auto" takes the first rule that holds: {taken[0]}\n')
    lines = [("taken" if r is taken else "yes" if r[2] else "no", r[0], r[1]) for r in rules]
    print_table([("HOLDS", "STRATEGY", "WHEN"), *lines])


def _print_standalone(catalog: Catalog, options: argparse.Namespace) -> None:
    if options.variant.lower() == "scatter":
        raise Error("--standalone needs a variant, such as atomic_add_global_f32x1")
    variant, targets = parse_variant(catalog, options.variant), expand_archs(catalog, options.arch)
    if options.json:
        rows = ((catalog.arch(name).name, standalone(catalog, name, variant)) for name in targets)
        print_json([{"name": variant.name, "arch": a, "standalone": text} for a, text in rows])
    elif len(targets) > 1:
        raise Error("--standalone prints one file, so name one chip with --arch, or add --json")
    else:
        print(standalone(catalog, targets[0], variant), end="")


def run(options: argparse.Namespace) -> None:
    catalog = load_catalog()
    options.arch = options.arch or ["gfx942"]
    if options.standalone:
        _print_standalone(catalog, options)
        return
    if options.variant.lower() == "scatter":
        _explain_scatter(catalog, options)
        return
    variant = parse_variant(catalog, options.variant)
    rows = [
        _explanation(catalog, target, variant) for target in expand_archs(catalog, options.arch)
    ]
    if options.json:
        print_json(rows)
        return
    for row in rows:
        _print(row)
        print()

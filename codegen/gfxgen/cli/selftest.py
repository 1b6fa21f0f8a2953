"""Check the contract on a device, probe its unconfirmed facts, and write a report."""

import argparse
import json
import platform
from pathlib import Path
from typing import TYPE_CHECKING

from gfxgen import __version__
from gfxgen.cli.options import add_extend, add_json, add_list, in_parallel, print_json
from gfxgen.errors import Error
from gfxgen.facts.catalog import load_catalog
from gfxgen.manifest import Json
from gfxgen.output import replacing
from gfxgen.plan.request import make_request

if TYPE_CHECKING:
    from gfxgen.conformance.suite import Check

NAME = "selftest"
EXAMPLES = (
    "gfxgen selftest",
    "gfxgen selftest --device sim:gfx1201 --dtype bf16 -o report.json",
    "gfxgen selftest --extend my_dtypes --dtype f8e3m4 --only views,numbers",
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--device", help="hip:N, cuda:N or sim:<gfx> (default: the best present)")
    add_list(parser, "--dtype", "element types (default: all)")
    add_list(parser, "--only", "just the checks whose names hold one of these words")
    add("--seed", default="", help="draws other options and data")
    report = Path("gfxgen-selftest.json")
    add("-o", "--output", type=Path, default=report, metavar="FILE", help=f"default: {report}")
    add_extend(parser)
    add_json(parser)


def _outcome(check: "Check") -> str | None:
    from gfxgen.conformance.reference import MismatchError

    try:
        check.run()
    except (MismatchError, Error) as error:
        return str(error).splitlines()[0]
    return None


def _report(options: argparse.Namespace) -> Json:
    from gfxgen import _native, ops
    from gfxgen.conformance.facts import probe_facts
    from gfxgen.conformance.suite import checks
    from gfxgen.ops._devices import library_for, open_device

    device = open_device(options.device or ops.devices()[0])
    request = make_request(load_catalog(), [device.target], options.dtype)
    words = [word.lower() for word in options.only or [""]]
    every = checks(device.name, request, options.seed)
    chosen = [check for check in every if any(word in check.name for word in words)]
    if not chosen:
        raise Error(f"no check's name holds {' or '.join(words)}; one is {every[-1].name}")
    facts = probe_facts(device.name, request.archs[0].family)  # also finds a missing compiler
    outcomes = dict(zip(chosen, in_parallel(_outcome, chosen, "check"), strict=True))
    return {
        "format": 1,
        "gfxgen": __version__,
        "system": f"{platform.system()} {platform.release()} {platform.machine()}",
        "device": device.name,
        "target": device.target,
        "simulated": device.is_simulated,
        "compiler": _native.compiler_for(library_for(device.target, ()), device.target),
        "seed": options.seed,
        "facts": facts,
        "passed": [check.name for check, problem in outcomes.items() if problem is None],
        "failed": {check.name: problem for check, problem in outcomes.items() if problem},
    }


def run(options: argparse.Namespace) -> int:
    with replacing(options.output) as draft:
        report = _report(options)
        draft.write_text(json.dumps(report, indent=2) + "\n")
    if options.json:
        print_json(report)
        return int(bool(report["failed"]))
    how = "simulated" if report["simulated"] else "on the GPU"
    print(f"{report['device']} ({report['target']}, {how}), {report['compiler']}")
    for fact, answer in report["facts"].items():
        print(f"  {fact}: {answer}")
    for name, problem in report["failed"].items():
        print(f"FAILED {name}: {problem}")
    print(f"{len(report['passed'])} passed, {len(report['failed'])} failed; see {options.output}")
    return int(bool(report["failed"]))

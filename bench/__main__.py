"""Times gfxgen beside PyTorch on the first GPU, NVIDIA's or AMD's, and writes JSON and a plot."""

import argparse
import json
from pathlib import Path

import torch

from bench import launch, report, workloads
from bench.indexes import tuned_cases
from bench.timing import copy_rate


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
    launches = {"launch_python": launch.from_python, "launch_cpp": launch.from_cpp}
    groups = [*workloads.GROUPS, *launches]
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"of {', '.join(groups)}")
    parser.add_argument("-o", "--output", type=Path, default=Path("build/bench"), metavar="FOLDER")
    parser.add_argument("--edges", type=Path, metavar="CSV", help="a graph: two node ids to a line")
    parser.add_argument("--no-peers", action="store_true", help="time gfxgen alone")
    options = parser.parse_args()
    if unknown := set(options.groups) - set(groups):
        parser.error(f"unknown group {min(unknown)!r}")
    if not torch.cuda.is_available():
        parser.error("PyTorch finds no GPU")

    settings = workloads.Settings(tuned_cases(), options.edges, not options.no_peers)
    options.output.mkdir(parents=True, exist_ok=True)
    results: dict[str, list[workloads.Result]] = {}
    run = {
        "format": 1,
        "gpu": torch.cuda.get_device_name(),
        "torch": torch.__version__,
        "copy_bytes_per_second": copy_rate(),
        "results": results,
    }
    print(f"{run['gpu']}, PyTorch {run['torch']}, copy rate {copy_rate() / 1e12:.2f} TB/s")
    for group in options.groups or groups:
        measured = launches[group]() if group in launches else workloads.GROUPS[group](settings)
        results[group] = list(measured)
        print(report.table(group, results[group]), flush=True)
        (options.output / "results.json").write_text(json.dumps(run, indent=1) + "\n")
    report.plot(results, str(run["gpu"]), options.output / "speed.svg")


main()

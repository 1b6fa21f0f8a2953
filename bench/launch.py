"""The host's time for one warm call, from Python and from C++, on arrays too small to matter."""

import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

import torch

from bench.timing import Work
from bench.workloads import Result
from gfxgen import ops

_CALLS = 500  # few enough that the driver's queue never fills


def _microseconds(work: Work) -> float:
    torch.cuda.synchronize()
    start = time.perf_counter()
    for _ in range(_CALLS):
        work()
    return (time.perf_counter() - start) / _CALLS * 1e6


def from_python() -> Iterator[Result]:
    dst, src = torch.rand((2, 64, 32), device="cuda")
    half = torch.empty_like(dst, dtype=torch.bfloat16)
    index = torch.randperm(64, device="cuda")
    pairs: dict[str, tuple[Work, Work]] = {
        "fill": (lambda: ops.fill(dst, 1.5), lambda: dst.fill_(1.5)),
        "copy": (lambda: ops.copy(half, src), lambda: half.copy_(src)),
        "gather": (lambda: ops.gather(src, index), lambda: src.index_select(0, index)),
        "scatter": (lambda: ops.scatter(dst, index, src), lambda: dst.index_add_(0, index, src)),
    }
    for name, pair in pairs.items():
        rounds = [[_microseconds(work) for work in pair] for _ in range(21)]
        ours, eager = map(statistics.median, zip(*rounds, strict=True))
        yield Result(
            case=name, kind="tuned", ours={"call": ours}, peers={"eager": eager}, limit=0, notes={}
        )


def from_cpp() -> Iterator[Result]:
    """Builds and runs launch.cpp."""
    root = Path(__file__).parent.parent
    build, sources = root / "build/launch", root / "build/launch/sources"
    generate = "generate", "--arch", "native", "--dtype", "f32", "-o", sources
    commands: list[tuple[str | Path, ...]] = [
        ("cmake", "-S", root, "-B", build, "-G", "Ninja"),
        ("cmake", "--build", build, "--target", "launch_bench"),
        (sys.executable, "-m", "gfxgen", *generate),
        (build / "bench/launch_bench", sources),
    ]
    printed = [subprocess.check_output(command, text=True) for command in commands][-1]
    for name, ours, bare in map(str.split, printed.splitlines()):
        own, peer = {"call": float(ours)}, {"driver": float(bare)}
        yield Result(case=name, kind="tuned", ours=own, peers=peer, limit=0, notes={})

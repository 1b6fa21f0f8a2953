"""The host's time for one warm call from Python, on tensors too small to matter."""

import statistics
import time
from collections.abc import Iterator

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


def measure() -> Iterator[Result]:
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

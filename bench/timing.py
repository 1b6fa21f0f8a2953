"""Times work on the GPU."""

import statistics
from collections.abc import Callable, Mapping
from functools import cache

import torch

Work = Callable[[], object]

_ROUNDS = 3
_BUDGET_US = 12_000  # for one candidate in one round


@cache
def _ballast() -> torch.Tensor:
    return torch.zeros(2**26, dtype=torch.int32, device="cuda")


def _samples(work: Work, reset: Work, count: int) -> list[float]:
    """Each call follows a read of 256 MiB, which clears the cache and lets the host run ahead."""
    events = [[torch.cuda.Event(enable_timing=True) for _ in range(2)] for _ in range(count)]
    for start, end in events:
        reset()
        _ballast().max()
        _ballast().min()
        start.record()
        work()
        end.record()
    torch.cuda.synchronize()
    return [1000 * start.elapsed_time(end) for start, end in events]


def median_times(candidates: Mapping[str, Work], reset: Work = lambda: None) -> dict[str, float]:
    """Microseconds for each. They take turns, so that a drift of the clocks hits all alike."""
    first = {name: _samples(work, reset, 2)[1] for name, work in candidates.items()}
    samples: dict[str, list[float]] = {name: [] for name in candidates}
    for _ in range(_ROUNDS):
        for name, work in candidates.items():
            if first[name] < 10 * _BUDGET_US:
                samples[name] += _samples(
                    work, reset, min(max(int(_BUDGET_US / first[name]), 1), 12)
                )
    return {name: statistics.median(samples[name] or [first[name]]) for name in candidates}


@cache
def copy_rate() -> float:
    """Bytes read and written in a second by the driver's own copy of 1 GiB."""
    src = torch.rand(2**28, device="cuda")
    dst = torch.empty_like(src)
    return float(2 * src.nbytes / median_times({"copy": lambda: dst.copy_(src)})["copy"] * 1e6)

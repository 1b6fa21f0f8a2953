"""The shapes and the indexes that the benchmarks run on."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import torch

from examples.embedding import default_files, token_ids


@dataclass(frozen=True)
class Case:
    kind: str  # "tuned" for the ten shapes, else "narrow", "real" or "untuned"
    label: str
    index: torch.Tensor
    rows: int
    columns: int

    @property
    def name(self) -> str:
        return f"{_size(len(self.index))} x {self.columns}, {_size(self.rows)} rows, {self.label}"


def _size(n: int) -> str:
    return f"2^{n.bit_length() - 1}" if n > 1000 and n.bit_count() == 1 else str(n)


def drawn(kind: str, count: int, rows: int, columns: int, label: str) -> Case:
    """A "skewed" index draws row r with weight 1 / (r + 1)."""
    generator = torch.Generator("cuda").manual_seed(count + rows)
    if label == "skewed":
        weights = 1 / torch.arange(1, rows + 1, device="cuda", dtype=torch.float64)
        points = torch.rand(count, device="cuda", dtype=torch.float64, generator=generator)
        index = torch.searchsorted(weights.cumsum(0), points * weights.sum()).clamp(max=rows - 1)
    else:
        index = torch.randint(rows, (count,), device="cuda", generator=generator)
    return Case(kind, label, index.sort().values if label == "ascending" else index, rows, columns)


def tuned_cases() -> list[Case]:
    shapes = [(22, 20, 16), (21, 20, 128), (21, 16, 128), (21, 6, 128), (16, 15, 4096)]
    return [
        drawn("tuned", 2**count, 2**rows, columns, label)
        for count, rows, columns in shapes
        for label in ("uniform", "skewed")
    ]


def narrow_cases(cases: list[Case]) -> list[Case]:
    """The uniform and skewed indexes into 2^20 rows, with rows of 1, 3 and 100 elements."""
    return [
        replace(case, kind="narrow", columns=columns)
        for columns, pair in ((1, cases[:2]), (3, cases[:2]), (100, cases[2:4]))
        for case in pair
    ]


def real_cases(edges: Path | None) -> Iterator[Case]:
    ids, vocabulary = token_ids(default_files(), 2**21)
    yield Case("real", "tokens", torch.from_numpy(ids).cuda(), vocabulary, 128)
    if edges:
        pairs = np.loadtxt(edges, np.int64, delimiter=",", skiprows=1)
        targets = torch.from_numpy(pairs.T.ravel()).cuda()  # each edge in both directions
        yield Case("real", "graph", targets, int(pairs.max()) + 1, 128)


def untuned_cases() -> Iterator[Case]:
    for count, rows, columns, label in [
        (3_000_000, 250_000, 40, "ascending"),
        (700_001, 50_257, 768, "skewed"),
        (100_000, 5_000_000, 64, "uniform"),
        (8_192, 32_000, 1_024, "skewed"),
        (20_000, 3_000, 256, "uniform"),
        (5_000_000, 400_000, 6, "skewed"),
        (1_500_000, 300_000, 192, "uniform"),
        (1_500_000, 300_000, 192, "ascending"),
    ]:
        yield drawn("untuned", count, rows, columns, label)

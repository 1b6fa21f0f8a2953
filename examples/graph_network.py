"""Trains a two-layer graph network with gfxgen's operators and with PyTorch's, side by side."""

import argparse
import statistics
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

import gfxgen.torch

Propagate = Callable[[Tensor], Tensor]
WIDTH, CLASSES = 128, 8


def read_graph(path: Path | None, nodes: int) -> Tensor:
    """Sources and targets, with each edge in both directions. Without a file, hubs are drawn."""
    if path:
        pairs = np.loadtxt(path, np.int64, delimiter=",", skiprows=1).T
    else:
        pairs = (np.random.default_rng(0).random((2, 8 * nodes)) ** 3 * nodes).astype(np.int64)
    return torch.from_numpy(np.concatenate([pairs, pairs[::-1]], axis=1))


def propagators(edges: Tensor, nodes: int) -> dict[str, Propagate]:
    """Each gives every node the mean of its neighbours."""
    sources, targets = edges
    scale = 1 / targets.bincount(minlength=nodes).clamp(min=1)[:, None]
    by_source, by_target = (gfxgen.torch.plan(index, nodes) for index in edges)

    def ours(x: Tensor) -> Tensor:
        messages = gfxgen.torch.gather(x, by_source)
        return gfxgen.torch.scatter(torch.zeros_like(x), by_target, messages) * scale

    def theirs(x: Tensor) -> Tensor:
        return torch.zeros_like(x).index_add(0, targets, x.index_select(0, sources)) * scale

    return {"gfxgen": ours, "PyTorch": theirs}


def train(
    propagate: Propagate, features: Tensor, labels: Tensor, steps: int, compiled: bool
) -> tuple[list[float], float]:
    """Returns the losses, and the median time of a step in milliseconds."""
    torch.manual_seed(0)
    layers = torch.nn.ModuleList(torch.nn.Linear(WIDTH, n) for n in (WIDTH, WIDTH, CLASSES))
    optimiser = torch.optim.SGD(layers.to(features.device).parameters(), 0.1)

    def loss_of(x: Tensor) -> Tensor:
        for layer in layers[:2]:
            x = layer(x)
            x = (x + propagate(x)).relu()
        return torch.nn.functional.cross_entropy(layers[2](x), labels)

    forward = torch.compile(loss_of, fullgraph=True) if compiled else loss_of
    losses, times = [], []
    for _ in range(steps):
        start = time.perf_counter()
        optimiser.zero_grad()
        loss = forward(features)
        loss.backward()
        optimiser.step()
        losses.append(loss.item())  # this waits for the step
        times.append(time.perf_counter() - start)
    return losses, 1000 * statistics.median(times)


def compare(edges: Tensor, steps: int) -> dict[str, tuple[list[float], float]]:
    nodes = int(edges.max()) + 1
    features = torch.randn(nodes, WIDTH, generator=torch.Generator().manual_seed(0)).to(
        edges.device
    )
    ways = propagators(edges, nodes)
    labels = ways["PyTorch"](features)[:, :CLASSES].argmax(1)  # so that only the graph tells them
    return {
        f"{name}, {mode}": train(propagate, features, labels, steps, mode == "compiled")
        for mode in ("eager", "compiled")
        for name, propagate in ways.items()
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("edges", nargs="?", type=Path, help="a CSV: a header, then two ids a line")
    parser.add_argument("--steps", type=int, default=60)
    options = parser.parse_args()
    device, nodes = ("cuda", 40_000) if torch.cuda.is_available() else ("cpu", 50)
    results = compare(read_graph(options.edges, nodes).to(device), options.steps)
    for name, (losses, step) in results.items():
        gap = max(abs(a - b) for a, b in zip(losses, results["PyTorch, eager"][0], strict=True))
        curve = f"loss {losses[0]:.4f} to {losses[-1]:.4f}, within {gap:.0e} of PyTorch's"
        print(f"{name:18} {step:6.2f} ms a step; {curve}")


if __name__ == "__main__":
    main()

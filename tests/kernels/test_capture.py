"""Graph capture on a real GPU, in a process that has made no memory pool yet."""

import sys

import pytest

from support import GPU, HAS_TORCH, run

SCRIPT = """
import torch
from gfxgen import ops

index = torch.arange(30, device="cuda") % 7
src = torch.ones(30, 4, device="cuda")
captured, beside = torch.zeros(2, 7, 4, device="cuda")
expected = index.bincount().tolist()
other, graph = torch.cuda.Stream(), torch.cuda.CUDAGraph()
with ops.prepare():
    ops.scatter(captured, index, src, strategy="sorted")
with torch.cuda.graph(graph):
    ops.scatter(captured, index, src, strategy="sorted")
    # This loads a kernel, makes the pool, allocates and waits.
    ops.scatter(beside, index, src, strategy="sorted", check=True, stream=other)
graph.replay()
torch.cuda.synchronize()
assert captured[:, 0].tolist() == beside[:, 0].tolist() == expected
"""


@pytest.mark.gpu
@pytest.mark.skipif(bool(GPU) and not HAS_TORCH, reason="needs PyTorch for the GPU")
def test_the_first_scratch_is_taken_inside_a_capture_and_beside_it():
    run(sys.executable, "-c", SCRIPT)

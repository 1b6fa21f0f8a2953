"""Our kernels that use LDS have no hazard, and conflict only where data pick the bank."""

import ml_dtypes
import numpy as np
import pytest

from gfxgen import ops
from support import example

CHIPS = pytest.mark.parametrize("device", ["sim:gfx942", "sim:gfx950"])
RNG = np.random.default_rng(0)


def lines_with_conflicts(launches):
    assert any(launch.lds_accesses for launch in launches)
    return {line.source for launch in launches for line in launch.lines if line.lds_conflicts}


def test_sort():
    count = 9000
    index, sums = RNG.integers(200, size=count, dtype=np.int32), np.zeros(200, np.int32)
    with ops.profile() as launches:
        plan = ops.plan(index, 200)
    ops.scatter(sums, plan, np.ones(count, np.int32))
    assert np.array_equal(sums, np.bincount(index))
    assert all("digit" in line for line in lines_with_conflicts(launches))


@pytest.mark.parametrize(
    ("device", "count", "columns"), [("sim:gfx1100", 3000, 8), ("sim:gfx942", 17000, 32)]
)
def test_grouped(device, count, columns):
    index = (RNG.random(count) ** 9 * 600).astype(np.int32)
    sums, ones = np.ones((600, columns), np.float32), np.ones((count, columns), np.float32)
    with ops.profile() as launches:
        ops.scatter(sums, index, ones, strategy="sorted", overwrite=True, device=device)
    assert np.array_equal(sums.T[-1], np.bincount(index, minlength=600))
    walk = [line for launch in launches for line in launch.lines if "= sources[b]" in line.source]
    assert walk
    assert not any(line.lds_conflicts for line in walk)


@pytest.mark.parametrize("kernel", ["gather_tiles_f32x4", "gather_ordered_f32x4"])
def test_gather(kernel):
    table, index = RNG.random((999, 4), np.float32), RNG.integers(999, size=3000)
    with ops.profile() as launches, ops.force(kernel):
        assert np.array_equal(ops.gather(table, index), table[index])
    assert all("band_of" in line for line in lines_with_conflicts(launches))


def test_copy():
    x = RNG.integers(124, size=4096, dtype=np.uint8).view(ml_dtypes.float8_e5m2)
    with ops.profile() as launches:
        ops.copy(y := np.zeros(4096, np.float16), x)
    assert np.array_equal(y, x.astype(np.float16))
    assert all("bits_in(x[k])" in line for line in lines_with_conflicts(launches))


@CHIPS
@pytest.mark.parametrize("rows", [16, 64, 100, 256, 1000, 2048])
def test_scatter_private(device, rows):
    index, sums = RNG.integers(rows, size=33000), np.zeros(rows, np.float32)
    with ops.profile() as launches:
        ops.scatter(sums, index, np.ones(len(index), np.float32), device=device)
    assert np.array_equal(sums, np.bincount(index))
    assert all("atomic_add" in line for line in lines_with_conflicts(launches))


@CHIPS
def test_tiled_transpose_has_no_conflict(device):
    kernel = ops.jit(example("tiled_transpose"), "tiled_transpose", ["f32"], device=device)
    with ops.profile() as launches:
        kernel.launch(1, (32, 8), *np.ones((2, 1024), np.float32), np.int32(32), np.int32(32))
    assert not lines_with_conflicts(launches)

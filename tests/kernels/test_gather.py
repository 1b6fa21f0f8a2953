"""The short way that gather takes in a block that lies wholly within its output."""

import numpy as np
import pytest

from gfxgen import ops
from support import devices

WIDTHS = (2, 8, 32)
PLACES = """#include "kernels/gather.hpp"
using namespace gfxgen;
template <int Width>
GFXGEN_DEVICE void place(u32* out, const u32* block) {
    u32 row[2], column[2];
    detail::place_batch<Width>(make_uniform(block[0]), make_uniform(block[1]), row, column);
    for (int k = 0; k < 2; ++k) out[512 * k] = row[k], out[512 * k + 1] = column[k];
}
GFXGEN_KERNEL void places(u32* out, const u32* blocks) {
    const u32* block = blocks + 3 * block_id();
    out += 1024 * block_id() + 2 * thread_id();
    if (block[2] == 2) place<2>(out, block);
    else if (block[2] == 8) place<8>(out, block);
    else place<32>(out, block);
}"""


def hard_blocks(rng, width):
    """Each one's first element and row length. Most hold the start of a row, or come near one."""
    most = (2**31 - 1) // width
    lengths = {2**bits + step for bits in range(31) for step in (-1, 0, 1)}
    lengths |= set(np.exp(rng.uniform(0, np.log(most), 150)).astype(int).tolist())
    for length in sorted(n for n in lengths if 0 < n <= most):
        rows = most // length
        for item in (0, rows * length - 1, (rows - 1) * length, rng.integers(rows) * length):
            first = min(item // 512, rows * length // 512 - 1) * 512
            yield first * width, length * width, width


@devices("gfx942")
def test_a_thread_finds_its_rows_and_columns_in_an_array_of_any_shape(device):
    rng = np.random.default_rng(0)
    blocks = np.array([block for width in WIDTHS for block in hard_blocks(rng, width)], np.uint32)
    found = np.zeros((len(blocks), 512, 2), np.uint32)
    ops.jit(PLACES, "places", ["f32"], device=device).launch(len(blocks), 256, found, blocks)
    first, columns, width = blocks.T[:, :, None].astype(np.int64)
    assert np.array_equal(found, np.stack(np.divmod(first + width * np.arange(512), columns), 2))


@devices("gfx942")
@pytest.mark.parametrize("kind", [np.int32, np.uint32, np.int64, np.uint64])
def test_one_stray_index_among_many_is_filled(device, kind):
    rng = np.random.default_rng(0)
    strays = [-1, 50, 2**31, 2**32 + 1, -(2**63)][: 5 if np.dtype(kind).itemsize == 8 else 3]
    for columns, count in ((2, 3100), (4, 2600), (12, 1024), (50, 300), (516, 40), (4100, 7)):
        table, index = rng.random((50, columns), np.float32)[::-1], rng.integers(50, size=count)
        expected, places = table[index], rng.choice(count, len(strays), replace=False)
        index[places], expected[places] = strays, -3
        backwards = index[::-1].astype(kind)[::-1]
        assert np.array_equal(ops.gather(table, backwards, fill=-3, device=device), expected)


@devices("gfx942")
def test_a_grid_of_any_size_gathers_every_row(device):
    source = """#include "kernels/gather.hpp"
        using namespace gfxgen;
        GFXGEN_KERNEL void k(f32* out, const f32* table, const i32* index, i64 n) {
            const kernels::index_list at{{index, n, 0, 1}, false, true};
            kernels::gather<f32, 4, u32, 2>({out, 4 * n, 0, 4}, {table, 36, 0, 4}, at, n, 4, 9, 0);
        }"""
    rng, kernel = np.random.default_rng(0), ops.jit(source, "k", ["f32"], device=device)
    table, index = rng.random((9, 4), np.float32), rng.integers(9, size=1600, dtype=np.int32)
    for blocks in range(1, 6):
        out = np.zeros((len(index), 4), np.float32)
        kernel.launch(blocks, 256, out, table, index, np.int64(len(index)))
        assert np.array_equal(out, table[index])

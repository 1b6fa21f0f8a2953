"""How a large gather orders its reads changes no result."""

import numpy as np
import pytest

from gfxgen import ops
from support import ON_GPU, devices


def require_gathered(table, index, device):
    found = (index >= 0) & (index < len(table))
    expected = np.where(found[:, None], table[np.where(found, index, 0)], -1)
    assert np.array_equal(ops.gather(table, index, fill=-1, device=device), expected)


def indexes(count, rows):
    """In order, in order wherever it is sampled, with a tail out of range, backwards, and mixed."""
    rng = np.random.default_rng(0)
    mixed = rng.integers(-1, rows + 1, count)
    ascending = np.sort(mixed % rows)
    disturbed = ascending.copy()
    disturbed[[3, count // 2 + 9]] = -5, 2**40
    return ascending, disturbed, np.int32(ascending + rows // 2), ascending[::-1], mixed


@devices("gfx942", "gfx1201")
@pytest.mark.parametrize("kernel", ["gather_tiles_i32x4", "gather_ordered_i32x4"])
def test_an_index_in_any_order(device, kernel):
    table = np.arange(999 * 12, dtype=np.int32).reshape(-1, 12)
    for count in (50, 2048, 5001):
        for index in indexes(count, len(table)):
            with ops.force(kernel):
                require_gathered(table, index, device)


@devices("gfx942")
def test_the_last_row_that_a_word_holds_is_not_taken_for_a_missing_one(device):
    rows = 2**21 - 1
    table = np.arange(4 * rows, dtype=np.int32).reshape(-1, 4)
    with ops.force("gather_tiles_i32x4"):
        require_gathered(table, np.array([rows, rows - 1, 0, rows + 1, -1, 2**20]), device)


@pytest.mark.parametrize("device", [ON_GPU])
@pytest.mark.parametrize("kernel", ["gather_i32x4", "gather_tiles_i32x4"])
def test_reading_ahead_over_several_stretches(device, kernel):
    table = np.arange(30_000 * 48, dtype=np.int32).reshape(-1, 48)
    for index in indexes(750_000, len(table)):
        with ops.force(kernel):
            require_gathered(table, index, device)

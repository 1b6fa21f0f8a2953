"""fill takes an array's axes in any order."""

import itertools

import numpy as np
import pytest

import gfxgen
from gfxgen import ops
from support import devices


@devices("gfx942")
@pytest.mark.parametrize("order", list(itertools.permutations(range(4))), ids=str)
def test_every_order_of_a_dense_arrays_axes(device, order):
    memory = np.zeros(32, np.float32)
    view = memory[1:31].reshape(2, 1, 3, 5).transpose(order)
    assert ops.fill(view, 7, device=device) is view
    assert memory.tolist() == [0, *[7] * 30, 0]


@devices("gfx942")
@pytest.mark.parametrize("part", [np.s_[1:4, :], np.s_[1:4, ::-2], np.s_[1:4, None, 1:]], ids=str)
def test_part_of_a_fortran_array_leaves_the_gaps_alone(device, part):
    found = np.zeros((5, 4), np.float32, order="F")
    expected = found.copy()
    expected[part] = 7
    ops.fill(found[part], 7, device=device)
    assert found.tolist() == expected.tolist()


def test_packed_elements_in_fortran_order():
    x = np.zeros((3, 2), np.uint8, order="F")
    assert ops.fill(x, 5, dtype="i4").tolist() == [[0x55] * 2] * 3


def test_gaps_along_every_axis_are_still_refused():
    with pytest.raises(gfxgen.Error, match="must be adjacent"):
        ops.fill(np.zeros((5, 5), np.float32, order="F")[::2, ::2], 1)

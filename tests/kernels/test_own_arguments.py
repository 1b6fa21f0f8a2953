"""Records by value, and the arrays that a kernel reaches through them."""

import numpy as np
import pytest

import gfxgen
from gfxgen import ops
from support import devices, kernel_source

AXPY = kernel_source("""
    struct params { char tag; float* y; const float* x; short n; double a; };
    GFXGEN_KERNEL void by_value(params p) {
        if (thread_id() < p.n) p.y[thread_id()] += p.a * p.x[thread_id()] + p.tag;
    }
    GFXGEN_KERNEL void by_address(params* p) { p->n = p->tag; }
    GFXGEN_KERNEL void by_table(float** rows) {
        rows[thread_id()][1] = thread_id();
        rows[thread_id()] += 2;
    }""")
FIELDS = [("tag", "i1"), ("y", "u8"), ("x", "u8"), ("n", "i2"), ("a", "f8")]
PARAMS = np.dtype(FIELDS, align=True)


def operands():
    y, x = np.ones(5, np.float32), np.arange(5, dtype=np.float32)
    return y, x, np.array((3, y.ctypes.data, x.ctypes.data, 5, 0.5), PARAMS)


@devices("gfx942", "gfx1100")
@pytest.mark.parametrize("pick", [lambda p: p, lambda p: p[()], lambda p: p.view(np.recarray)[()]])
def test_a_record_is_passed_by_value_with_the_arrays_that_it_names(device, pick):
    y, x, params = operands()
    ops.jit(AXPY, "by_value", []).launch(1, 64, pick(params), also=(y, x), device=device)
    assert np.array_equal(y, 1 + 0.5 * x + 3)


def test_where_the_types_are_unknown_the_size_tells_a_record_from_an_address():
    y, x, params = operands()
    ops.jit(AXPY + "void by_value(int);", "by_value", []).launch(1, 64, params, also=(y, x))
    assert np.array_equal(y, 1 + 0.5 * x + 3)


@devices("gfx942")
def test_a_record_is_passed_by_address_to_a_pointer(device):
    params = operands()[2]
    ops.jit(AXPY, "by_address", []).launch(1, 1, params, device=device)
    assert params["n"] == 3


@devices("gfx942")
def test_a_table_of_addresses_is_followed_and_may_be_written(device):
    rows = [np.full(2, -1, np.float32) for _ in range(3)]
    table = np.uint64([row.ctypes.data for row in rows])
    ops.jit(AXPY, "by_table", []).launch(1, 3, table, also=rows, device=device)
    assert [row.tolist() for row in rows] == [[-1, 0], [-1, 1], [-1, 2]]
    assert table.tolist() == [row.ctypes.data + 8 for row in rows]


def test_an_array_that_is_left_out_or_read_only_is_a_fault():
    y, x, params = operands()
    kernel = ops.jit(AXPY, "by_value", [])
    with pytest.raises(gfxgen.Error, match="fault in kernel"):
        kernel.launch(1, 64, params, also=[y])
    y.flags.writeable = False
    with pytest.raises(gfxgen.Error, match="read-only"):
        kernel.launch(1, 64, params, also=[y, x])


@pytest.mark.parametrize(
    ("record", "also", "cause"),
    [
        (np.zeros(1, FIELDS)[0], [], "must have 40 bytes, not 27; .* align=True"),
        (np.zeros(1, PARAMS), [], "not 8; an array is passed as its address"),
        (np.zeros(1, PARAMS.newbyteorder())[0], [], "argument 1 must hold .* native byte order"),
        (np.zeros(1, [("y", "O")])[0], [], "argument 1 must hold plain numbers"),
        (np.zeros((), PARAMS), np.zeros((2, 2)), "also must be a list of arrays"),
        (np.zeros((), PARAMS), 3, "also must be a list of arrays"),
        (np.zeros((), PARAMS), [np.zeros(1), 5], r"also\[1\] must be a NumPy, .* not int"),
    ],
)
def test_a_wrong_record_or_list_is_named(record, also, cause):
    with pytest.raises(gfxgen.Error, match=cause):
        ops.jit(AXPY, "by_value", []).launch(1, 1, record, also=also)

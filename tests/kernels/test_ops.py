"""gfxgen.ops, beyond what the conformance suite checks."""

import os
from concurrent.futures import ThreadPoolExecutor
from itertools import product

import ml_dtypes
import numpy as np
import pytest

import gfxgen
from gfxgen import ops
from gfxgen.facts.extensions import extended
from support import devices, kernel_source, write

BF16 = ml_dtypes.bfloat16
EDGES = os.environ.get("GFXGEN_TEST_EDGES")


@pytest.mark.full
@devices("gfx942", "gfx1100")
@pytest.mark.parametrize("strategy", ["auto", "sorted"])
def test_neighbour_sums_of_a_real_graph(device, strategy):
    if not EDGES:
        pytest.skip("the graph is not distributed; GFXGEN_TEST_EDGES names its github_edges.csv")
    edges = np.loadtxt(EDGES, np.int64, delimiter=",", skiprows=1)
    sources, targets = edges.T.ravel(), edges.T[::-1].ravel()
    features = np.random.default_rng(0).integers(-9, 10, (edges.max() + 1, 4)).astype(np.float32)
    sums, expected = np.zeros_like(features), np.zeros_like(features)
    messages = ops.gather(features, sources, device=device)
    ops.scatter(sums, targets, messages, strategy=strategy, device=device)
    np.add.at(expected, targets, features[sources])
    assert np.array_equal(sums, expected)


@devices("gfx942")
@pytest.mark.parametrize(("strategy", "total"), [("auto", 1000), ("sorted", 1000), ("atomic", 256)])
def test_a_thousand_bf16_ones(device, strategy, total):
    index, ones = np.zeros(1000, np.int32), np.ones(1000, BF16)
    assert ops.scatter(np.zeros(1, BF16), index, ones, strategy=strategy, device=device) == total


@pytest.mark.parametrize(
    ("kernel", "rows"),
    [
        ("scatter_combined_f32x4_from_bf16", 512),
        ("add_sums_bf16x8", 512),
        ("scatter_private_f32x4_from_bf16", 4),
    ],
)
def test_a_short_index_can_be_forced_through_an_f32_table(kernel, rows):
    sums, ones = np.zeros((rows, 32), BF16), np.ones((1024, 32), BF16)
    with ops.force(kernel), ops.trace() as steps:
        ops.scatter(sums, np.arange(1024) % rows, ones)
    assert kernel in [step.kernel for step in steps]
    assert (sums == 1024 // rows).all()


@devices("gfx942", "gfx1201")
@pytest.mark.parametrize(("count", "op"), [(70_000, "runs"), (2**20 + 77, "reduce")])
def test_hot_rows_are_within_one_ulp(device, count, op):
    """The hottest row has enough parts for every level of the merge."""
    rng = np.random.default_rng(0)
    index, src = np.minimum(rng.zipf(2.0, count) - 1, 199), rng.random((count, 2)).astype(BF16)
    exact = np.stack([np.bincount(index, column.astype(float), 200) for column in src.T], 1)
    with ops.force(f"{op}_add_bf16x2"):
        sums = ops.scatter(np.zeros((200, 2), BF16), index, src, strategy="sorted", device=device)
    assert np.allclose(sums.astype(float), exact, rtol=2**-8, atol=0)


@devices("gfx942")
@pytest.mark.parametrize("strategy", ["atomic", "auto"])
def test_each_source_row_is_added_once_however_many_blocks_there_are(device, strategy):
    """Blocks take turns in 32 streams, and some are left over."""
    rng = np.random.default_rng(0)
    for blocks in (31, 32, 33, 64, 101):
        src = rng.integers(1, 99, (256 * blocks - 3, 4), np.int32)
        index = rng.permutation(len(src))
        sums = ops.scatter(np.zeros_like(src), index, src, strategy=strategy, device=device)
        assert np.array_equal(sums[index], src)


def test_a_plan_gives_the_same_bits_under_any_schedule():
    rng = np.random.default_rng(0)
    index, src = rng.integers(3, size=9000), rng.standard_normal((9000, 4), np.float32)

    def results(strategy):
        each = (f"sim:gfx942,seed={seed}" for seed in range(1, 4))
        zeros = np.zeros((3, 4), np.float32)
        return {
            ops.scatter(zeros.copy(), index, src, "add", strategy, device=d).tobytes() for d in each
        }

    assert len(results("sorted")) == 1
    assert len(results("atomic")) == 3  # so the order does matter for these


@devices("gfx90a")
def test_a_large_table_is_gathered_in_slabs(device):
    rng = np.random.default_rng(0)
    table, index = rng.random((600, 8192), np.float32), rng.integers(-1, 600, 600)
    expected = np.where(index[:, None] < 0, 5, table[index])
    assert np.array_equal(ops.gather(table, index, fill=5, device=device), expected)


def gather_kernels(src, index, **options):
    with ops.prepare(), ops.trace() as steps:
        ops.gather(src, index, **{"device": "sim:gfx1200", **options})  # with 32 MiB of cache
    return [step.kernel for step in steps]


@pytest.mark.parametrize(
    ("count", "rows", "columns", "kernel"),
    [
        (2**19, 2**16, 128, "gather_tiles_f32x4"),
        (2**20, 2**15, 128, "gather_tiles_f32x4"),
        (2**18, 2**15, 128, "gather_f32x4"),
        (2**20, 2**14, 128, "gather_f32x4"),  # the table fits in the cache
        (2**19, 2**20, 128, "gather_f32x4"),  # few rows are read twice
        (2**18, 2**16, 128, "gather_f32x4"),
        (2**20, 2**16, 100, "gather_f32x4"),  # rows share lines
        (2**23, 2**18, 128, "gather_tiles_f32x4_far"),
        (2**21, 2**21 - 1, 64, "gather_tiles_f32x4"),
        (2**21, 2**21, 64, "gather_ordered_f32x4"),  # a row and a place no longer fit in a word
        (10, 9, 1, "gather_f32x1_pairs"),
        (11, 9, 1, "gather_f32x1_short"),
        (10, 9, 7, "gather_f32x1_short"),
        (10, 9, 9, "gather_f32x1"),
    ],
)
def test_the_shape_selects_the_gather(count, rows, columns, kernel):
    src, out = (aligned_empty(n, columns) for n in (rows, count))
    assert gather_kernels(src, np.empty(count, np.int32), out=out)[-1] == kernel


def test_a_table_that_fits_a_larger_cache_is_gathered_in_the_order_of_the_index():
    src, out = aligned_empty(2**16, 128), aligned_empty(2**19, 128)
    assert gather_kernels(src, np.empty(2**19, np.int32), out=out, device="sim:gfx942") == [
        "gather_f32x4"
    ]


def aligned_empty(rows, columns):
    """Its pages are never touched."""
    spare = np.empty(rows * columns + 32, np.float32)
    return spare[-spare.ctypes.data % 128 // 4 :][: rows * columns].reshape(rows, columns)


def test_a_forced_or_added_gather_keeps_the_order_of_the_index(tmp_path):
    src, index, out = aligned_empty(2**16, 128), np.empty(2**19, int), aligned_empty(2**19, 128)
    with ops.force("gather_f32x2"):
        assert gather_kernels(src, index, out=out) == ["gather_f32x2"]
    mine = """#include "gather.hpp"
        namespace gfxgen::kernels {
        template <class T, int Width, class Offset, int Batch, class... Arguments>
        GFXGEN_DEVICE void mine(Arguments... arguments) {
            gather<T, Width, Offset, Batch>(arguments...);
        }
        }"""
    files = {"kernels.toml": '[mine]\nlike = "gather"', "templates/kernels/mine.hpp.jinja": mine}
    with extended([write(tmp_path, files)]):
        assert gather_kernels(src, index, out=out) == ["gather_f32x4_by_mine"]


@devices("gfx942")
@pytest.mark.parametrize("kind", [np.int32, np.uint32, np.int64])
def test_one_column_is_gathered_wherever_it_lies(device, kind):
    src, whole = np.arange(50, dtype=np.float32), np.arange(-5, 59)
    parts = [slice(0, 32), slice(1, 33), slice(0, 64, 2), slice(31, None, -1)]
    for of_index, of_out in product(parts, repeat=2):
        out, index = np.zeros(64, np.float32)[of_out], whole[of_index]
        ops.gather(src, whole.astype(kind)[of_index], fill=-1, out=out, device=device)
        assert np.array_equal(out, np.where((index >= 0) & (index < 50), index, -1))


@devices("gfx942")
def test_each_kernel_that_fits_can_be_forced_and_agrees(device):
    src = np.arange(64, dtype=np.float32).reshape(8, 8)
    with ops.trace() as steps:
        ops.gather(src, np.arange(8), device=device)
    fitting = [name for name, why in steps[0].rejected.items() if why.startswith("it fits")]
    assert (steps[0].kernel, len(fitting)) == ("gather_f32x4", 5)
    for name in fitting:
        with ops.force(name), ops.trace() as steps:
            assert np.array_equal(ops.gather(src, np.arange(8)[::-1], device=device), src[::-1])
        assert steps[0].kernel == name
    with ops.force("gather_f32x4"), pytest.raises(gfxgen.Error, match="aligned to 4"):
        ops.gather(src[:, 1:], np.arange(8), device=device)


@devices("gfx942")
@pytest.mark.parametrize(
    ("op", "width"), [("runs_add", 4), ("merge_add", 4), ("reduce_add", 4), ("scatter_combined", 4)]
)
def test_64_bit_kernels_agree(device, op, width):
    index, src = np.arange(600) // 200, np.ones((600, 4), np.float32)
    strategy = "auto" if op == "scatter_combined" else "sorted"
    with ops.force(f"{op}_f32x{width}_far"):
        sums = ops.scatter(np.zeros((3, 4), np.float32), index, src, "add", strategy, device=device)
    assert (sums == 200).all()


def test_prepare_launches_nothing():
    x = np.zeros(4, np.float32)
    with ops.prepare():
        ops.fill(x, 1)
        plan = ops.plan(np.arange(4), 4)
    assert not x.any()
    with pytest.raises(gfxgen.Error, match="made under prepare"):
        ops.scatter(x, plan, x.copy())


def test_any_dlpack_array_is_used_in_place():
    class Foreign:
        def __init__(self, array):
            self.array = array

        def __dlpack__(self, **options):
            return self.array.__dlpack__(**options)

        def __dlpack_device__(self):
            return self.array.__dlpack_device__()

    x = np.zeros((3, 4), np.int64)
    ops.fill(Foreign(x[:, 1:3]), 2**62 + 1)
    assert x.tolist() == [[0, 2**62 + 1, 2**62 + 1, 0]] * 3


def test_a_value_in_an_array_is_not_rounded():
    assert ops.fill(np.zeros(1, np.int64), np.array(2**63 - 1)).tolist() == [2**63 - 1]


@pytest.mark.parametrize("dtype", ["BF16", ml_dtypes.bfloat16, np.dtype(ml_dtypes.bfloat16)])
def test_dtypes_and_devices_are_taken_as_other_libraries_name_them(dtype):
    assert ops.fill(np.zeros(1, np.uint16), 1, dtype=dtype, device="cpu").tolist() == [0x3F80]


def test_threads_share_the_runtime():
    def total(n):
        return ops.scatter(np.zeros(1, np.int32), np.zeros(n, np.int32), np.ones(n, np.int32))[0]

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(total, range(100, 140))) == list(range(100, 140))


def f32(*shape):
    return np.ones(shape, np.float32)


INDEX = np.array([0, 1, 5])
REFUSALS = {
    "shape mismatch": lambda x: ops.copy(x, f32(3, 4)),
    "shape mismatch: src": lambda x: ops.scatter(x, INDEX, f32(2, 4)),
    "shape mismatch: out": lambda x: ops.gather(f32(9, 4), INDEX, out=x),
    "dtype mismatch": lambda x: ops.scatter(x, INDEX, np.ones((3, 4), np.float16)),
    "32- or 64-bit integers": lambda x: ops.scatter(x, f32(3), f32(3, 4)),
    r"index\[2\] is 5": lambda x: ops.scatter(x, INDEX, f32(3, 4), check=True),
    r"index\[0\] is -1": lambda x: ops.gather(
        f32(9, 4), np.array([-1, 0, 0, 9]), out=x, check=True
    ),
    "unknown reduce": lambda x: ops.scatter(x, INDEX, f32(3, 4), "mean"),
    "unknown strategy": lambda x: ops.scatter(x, INDEX, f32(3, 4), strategy="fast"),
    "weights need reduce=add": lambda x: ops.scatter(x, INDEX, f32(3, 4), "max", weights=f32(3)),
    "weights is 2 x 1": lambda x: ops.scatter(x, INDEX, f32(3, 4), weights=f32(2)),
    "plan was made for 9": lambda x: ops.scatter(x, ops.plan(INDEX, 9), f32(3, 4)),
    "overlaps src": lambda x: ops.copy(x[1:], x[:-1]),
    "must be adjacent": lambda x: ops.fill(x[:, ::2], 0),
    "read-only": lambda x: ops.fill(np.broadcast_to(x, x.shape), 0),
    "not list": lambda x: ops.copy(x, [1.0]),
    "real number": lambda x: ops.fill(x, "1"),
    "real number, not np.complex64": lambda x: ops.fill(x, np.complex64(1j)),
    "real number, not array": lambda x: ops.fill(x, f32(2)),
    "over 64 bits": lambda x: ops.fill(x.view(np.int64), -(2**63) - 1),
    "defines must map": lambda x: ops.jit("", "k", defines=["A=1"]),
    "i32 cannot hold the value 1.5": lambda x: ops.fill(x.view(np.int32), 1.5),
    "complex64 are not supported": lambda x: ops.fill(x.view(np.complex64), 0),
    "pack two to a uint8": lambda x: ops.fill(x.view(ml_dtypes.int4), 0),
    "ambiguous": lambda x: ops.fill(x.view(np.uint8), 0, dtype="fp8"),
    "native byte order": lambda x: ops.fill(x.view(">f4"), 0),
    "in MaskedArray": lambda x: ops.fill(np.ma.array(x), 0),
    "unknown device": lambda x: ops.fill(x, 0, device="tpu:0"),
    "hip:99 is not available": lambda x: ops.fill(x, 0, device="hip:99"),
    "unknown simulator setting": lambda x: ops.fill(x, 0, device="sim:gfx942,fast"),
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_bad_input_names_its_cause_and_changes_nothing(cause):
    x = np.arange(16, dtype=np.float32).reshape(4, 4)
    with pytest.raises(gfxgen.Error, match=cause):
        REFUSALS[cause](x)
    assert x.ravel().tolist() == list(range(16))


@devices("gfx942")
def test_jit_checks_its_arguments(device):
    source = "\ufeff" + kernel_source("GFXGEN_KERNEL void k(int* x, int n) { *x = n * SCALE; }")
    kernel = ops.jit(
        source.replace("\n", "\r\n"), "k", ["f32"], defines={"SCALE": 3}, device=device
    )
    kernel.launch(1, 1, x := np.zeros(1, np.int32), np.int32(2))
    assert x[0] == 6
    for arguments, cause in (
        ((x,), "takes 2 arguments"),
        ((x, 2), "numpy.int32"),
        ((np.zeros((2, 2), np.int32).T, np.int32(2)), "argument 1 are not adjacent"),
        ((x, np.int64(2)), "must have 4 bytes"),
    ):
        with pytest.raises(gfxgen.Error, match=cause):
            kernel.launch(1, 1, *arguments)
    for name, defines, cause in (
        ("k", {}, "SCALE"),
        ("other", {"SCALE": 1}, "GFXGEN_KERNEL named other"),
        ("../k", {}, "must be an identifier"),
        ("k", {"A -o x": 1}, "a define must be"),
    ):
        with pytest.raises(gfxgen.Error, match=cause):
            ops.jit(source, name, ["f32"], defines=defines, device=device)


@devices("gfx942")
def test_jit_sees_an_edit_to_the_users_header(device, tmp_path):
    header, x = tmp_path / "mine.hpp", np.zeros(1, np.int32)
    source = kernel_source(f'#include "{header}"\nGFXGEN_KERNEL void k(int* x) {{ *x = mine; }}')
    for value in (1, 2):
        header.write_text(f"constexpr int mine = {value};")
        ops.jit(source, "k", ["f32"], device=device).launch(1, 1, x)
        assert x[0] == value

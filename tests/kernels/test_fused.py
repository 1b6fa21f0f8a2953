"""Scatters with sources and with overwrite, and lists that cross tiles, against NumPy."""

import pickle
from itertools import product

import ml_dtypes
import numpy as np
import pytest

import gfxgen
from gfxgen import ops
from gfxgen.facts.extensions import extended
from support import GPU, devices, sampled, write

BF16 = ml_dtypes.bfloat16
UFUNCS = {"add": np.add, "max": np.maximum, "min": np.minimum}


def expected(dst, index, src, sources, reduce="add", weights=None):
    kept = (index >= 0) & (index < len(dst)) & (sources >= 0) & (sources < len(src))
    result, rows = dst.astype(np.float64), src[sources[kept]].astype(np.float64)
    if weights is not None:
        rows *= weights[kept, None]
    if reduce == "set":
        result[index[kept]] = rows
    else:
        UFUNCS[reduce].at(result, index[kept], rows)
    return result.astype(dst.dtype)


def drawn(rng, count, rows):
    """With hot rows, rows that are missing, and entries out of range."""
    index = (rng.random(count) ** rng.choice([1, 4, 30]) * (rows + 2)).astype(np.int64) - 1
    return np.sort(index % rows) if rng.random() < 0.25 else index + rng.integers(2)


CASES = list(product((BF16, "f4", "f8", "i4"), ("add", "max", "min", "set")))
SAMPLE = [("gfx942", BF16, "add"), ("gfx1100", "i4", "max"), ("gfx942", "i4", "set")]


@pytest.mark.parametrize(
    ("device", "dtype", "reduce"),
    [
        *(
            sampled(f"sim:{chip}", *case, kept=(chip, *case) in SAMPLE)
            for chip in ("gfx942", "gfx1100")
            for case in CASES
        ),
        *(pytest.param(GPU, *case[1:], marks=pytest.mark.gpu) for case in SAMPLE),
    ],
)
def test_random_scatters(device, dtype, reduce):
    """Small whole numbers, so that every sum is exact until it is rounded once."""
    rng = np.random.default_rng(17)
    for turn in range(24):
        count = int(rng.choice([1, 33, 700, 3000, 9000, 17000], p=[0.1, 0.2, 0.3, 0.1, 0.1, 0.2]))
        rows, columns = (
            rng.choice([1, 7, 300, 5000]),
            rng.choice([1, 3, 8, 40, 264][: 5 - (count > 999)]),
        )
        has_sources, has_plan, overwrite = turn % 3 != 0, turn % 2 == 0, turn % 4 >= 2
        index = drawn(rng, count, rows).astype(rng.choice(["i4", "i8"]))
        src = rng.integers(-9, 10, (50 if has_sources else count, columns)).astype(dtype)
        sources = rng.integers(-3, 55, count) if has_sources else np.arange(count)
        sources[sources == 54] += 2**32 * has_sources - 10 * has_sources
        dst = rng.integers(-9, 10, (rows, columns)).astype(dtype)
        weighs = reduce == "add" and dtype != "i4" and turn % 5 < 2
        weights = rng.integers(-2, 3, count).astype(np.float32) if weighs else None
        wanted = expected(dst * (not overwrite), index, src, sources, reduce, weights)

        given = {"sources": sources} if has_sources else {}
        where = index
        if has_plan and turn % 8 == 2:
            where = ops.plan(index, rows, device=device)
        elif has_plan:
            where, given = ops.plan(index, rows, **given, device=device), {}
        how = {"weights": weights, "overwrite": overwrite, "device": device}
        ops.scatter(dst, where, src, reduce, "sorted", **given, **how)
        np.testing.assert_array_equal(dst.astype("f8"), wanted.astype("f8"), f"turn {turn}")


@devices("gfx942")
def test_a_skipped_source_adds_nothing_whatever_its_weight(device):
    dst, src = np.float32([[-0.0], [1]]), np.float32([[2]])
    weights = np.float32([np.inf, np.nan, 3])
    ops.scatter(
        dst, np.int32([0, 1, 1]), src, sources=np.int32([1, -1, 0]), weights=weights, device=device
    )
    assert dst.tobytes() == np.float32([-0.0, 7]).tobytes()


@pytest.mark.parametrize("strategy", ["auto", "atomic", "sorted"])
@pytest.mark.parametrize("index", [[], [9], [1, 1]])
def test_overwrite_leaves_nothing_of_dst(strategy, index):
    dst, index = np.full((3, 4), np.nan, np.float32), np.int32(index)
    ops.scatter(dst, index, np.ones((len(index), 4), np.float32), "add", strategy, overwrite=True)
    assert dst.tolist() == [[float(np.sum(index == row))] * 4 for row in range(3)]


@devices("gfx942")
def test_the_bits_do_not_depend_on_the_way_or_on_where_the_arrays_lie(device):
    rng = np.random.default_rng(0)
    index, values = drawn(rng, 3000, 9), rng.standard_normal(3000 * 8 + 1, np.float32)
    results = set()
    for shift in (0, 1):
        src = np.roll(values, shift)[shift:][: -1 if shift == 0 else None].reshape(-1, 8)
        for where in (index, ops.plan(index, 9, device=device)):
            dst = np.zeros((9, 8), np.float32)
            results.add(ops.scatter(dst, where, src, strategy="sorted", device=device).tobytes())
    assert len(results) == 1


def test_a_small_input_takes_two_launches_though_one_row_takes_it_all():
    index, src = np.zeros(2048, np.int32), np.ones((4, 256), BF16)
    with ops.profile() as launches:
        dst = ops.scatter(np.zeros_like(src), index, src, sources=index)
    assert dst[:, 0].tolist() == [2048, 0, 0, 0]
    assert len(launches) == 2


def test_an_index_in_order_is_not_sorted():
    index = np.sort(np.random.default_rng(0).integers(70_000, size=9000))
    ranked = []
    for given in (index, np.r_[index[:4095], index[4096], index[4095] - 9, index[4097:]]):
        with ops.profile() as launches:
            plan = ops.plan(given, 70_000)
        ranked.append(any("rank_in_wave" in x.source for y in launches for x in y.lines))
        sums = ops.scatter(np.zeros(70_000, np.int32), plan, np.ones(9000, np.int32))
        assert np.array_equal(sums, np.bincount(given, minlength=70_000))
    assert ranked == [False, True]


@pytest.mark.parametrize("kernel", ["gather_tiles_f32x4", "gather_ordered_f32x4"])
def test_a_gather_by_an_index_in_order_sorts_nothing(kernel):
    table, index = np.arange(4000, dtype=np.float32).reshape(-1, 4), np.arange(5000) // 5
    with ops.profile() as launches, ops.force(kernel):
        assert np.array_equal(ops.gather(table, index), table[index])
    assert launches[0].atomics == 0


def test_a_plan_with_sources_can_be_pickled():
    plan = pickle.loads(pickle.dumps(ops.plan(np.int32([0, 0]), 1, sources=np.int32([2, 1]))))
    assert ops.scatter(np.int32([0]), plan, np.int32([1, 10, 100])).tolist() == [110]


def test_wrong_sources_are_refused_before_anything_is_written():
    dst, index, src = np.ones((2, 4), np.float32), np.int32([0, 1]), np.ones((3, 4), np.float32)
    for where, how, message in [
        (index, {"sources": np.int32([0])}, "sources .* one for each index"),
        (index, {"sources": np.float32([0, 1])}, "sources must hold 32- or 64-bit integers"),
        (index, {"sources": np.int32([[0, 1]])}, "sources must be 1-D"),
        (index, {"sources": np.int32([0, 3]), "check": True}, r"sources\[1\] is 3"),
        (index, {"sources": index, "weights": np.ones(3, np.float32)}, "one for each index"),
        (ops.plan(index, 2, sources=index), {"sources": index}, "has its own sources"),
    ]:
        with pytest.raises(gfxgen.Error, match=message):
            ops.scatter(dst, where, src, overwrite=True, **how)
    assert dst.all()


def test_a_plan_lets_sources_that_are_not_its_own_be_checked():
    dst, index = np.ones(2, np.float32), np.int32([0, 1])
    with pytest.raises(gfxgen.Error, match=r"sources\[0\] is -1"):
        ops.scatter(dst, ops.plan(index, 2), dst.copy(), sources=index - 1, check=True)


def test_a_dtype_whose_clear_bits_are_not_zero(tmp_path):
    template = """GFXGEN_INLINE static constexpr f32 decode(biased x) { return f32(x.bits - 128); }
    GFXGEN_INLINE static constexpr biased encode(f32 x) { return {u8(x + 128)}; }"""
    files = {
        "dtypes.toml": '[biased]\nkind = "custom"\nbits = 8\n',
        "templates/dtypes/biased.jinja": template,
    }
    index, sources = np.arange(3000) // 3, np.arange(3000) % 3 - 1
    src, dst = np.full(2, 129, np.uint8), np.full(1001, 77, np.uint8)
    with extended([write(tmp_path, files)]):
        ops.scatter(dst, index, src, sources=sources, overwrite=True, dtype="biased")
    assert dst.tolist() == [130] * 1000 + [128]

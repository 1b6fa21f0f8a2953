"""Faults that users of other libraries have met, each with its right value."""

import ml_dtypes
import numpy as np
import pytest

import gfxgen
from gfxgen import ops
from gfxgen.conformance.reference import aligned_bytes
from support import FAMILIES, GPU, devices, launch

BF16 = ml_dtypes.bfloat16
BOTH_WAVES = devices("gfx942", "gfx1100")


def large_zeros(device, shape, dtype):
    """On the host, only the pages that are touched take memory."""
    if device != GPU:
        return np.zeros(shape, getattr(ml_dtypes, dtype, dtype))
    import torch

    return torch.zeros(shape, dtype=getattr(torch, dtype), device="cuda")


@BOTH_WAVES
def test_length_times_stride_does_not_wrap(device):
    table, rows = large_zeros(device, (8_400_000, 512), "bfloat16"), [0, 20_000, 8_399_999]
    for value, row in enumerate(rows, 1):
        table[row] = value
    out = np.zeros((3, 512), BF16)
    ops.gather(table, np.array(rows, np.int32), out=out, device=device)
    assert np.array_equal(out, np.repeat([[1], [2], [3]], 512, 1))


@BOTH_WAVES
@pytest.mark.parametrize("strategy", ["atomic", "auto", "sorted"])
def test_an_invalid_lane_does_not_land_at_2_gib(device, strategy):
    dst = large_zeros(device, 3 * 2**28, "float32")
    index = np.where(np.arange(128) % 2, -1, len(dst) - 128 + np.arange(128))
    ops.scatter(dst, index, np.ones(128, np.float32), strategy=strategy, device=device)
    assert not dst[2**29 - 256 : 2**29 + 256].any()
    assert dst[-128:].tolist() == [1, 0] * 64


@devices("gfx942", "gfx1201", "gfx1250")
def test_lanes_of_one_wave_may_lie_4_gib_apart(device):
    data, out = large_zeros(device, 2**31 + 4, "int32"), np.zeros(4, np.int32)
    body = """
        const i64 i = i64(thread_id()) << 30;
        const auto view = make_buffer_view<address_space::global, cache_policy::streaming>(data, n);
        const auto wide = make_wide_buffer_descriptor(data, 4 * n);
        view.set(i, 0, true, 10 + thread_id());
        view.update<memory_op::atomic_add>(i, 1, true, 20 + thread_id());
        buffer_store(30 + thread_id(), wide, 4 * i + 8);
        out[thread_id()] = view[i] + buffer_load<i32>(wide, 4 * i + 8);"""
    launch(device, ["i32"], "int* data, i64 n, int* out", body, 4, data, np.int64(len(data)), out)
    for k in range(3):
        assert data[k << 30 :][:4].tolist() == [10 + k, 20 + k, 30 + k, 0]
    assert out.tolist() == [40, 42, 44, 0]


@pytest.mark.parametrize("device", ["sim:gfx942", "sim:gfx1250"])
def test_a_32_bit_view_of_2_gib_traps(device):
    def read(n):
        body = "*x = make_buffer_view<address_space::global>(x, n)[0];"
        launch(device, ["f32"], "f32* x, int n", body, 1, np.zeros(1, np.float32), np.int32(n))

    read(2**29 - 1)
    with pytest.raises(gfxgen.Error, match="trap"):
        read(2**29)


@devices("gfx90a", "gfx942,soffset=unchecked", "gfx1100", "gfx1250")
def test_a_uniform_offset_is_checked(device):
    data, out = np.arange(80, dtype=np.int32), np.zeros(9, np.int32)
    body = """
        const auto view = make_buffer_view<address_space::global>(data, 64, -1);
        out[thread_id()] = view.get(thread_id(), 60);
        out[8] = view.get(-4, 8);"""
    launch(device, ["i32"], "const int* data, int* out", body, 8, data, out)
    assert out.tolist() == [60, 61, 62, 63, -1, -1, -1, -1, 4]


@devices("gfx942", "gfx942,straddle=kept", "gfx1250")
@pytest.mark.parametrize("dtype", [np.float16, ml_dtypes.float8_e4m3fn])
def test_the_tail_is_not_lost_with_its_dword(device, dtype):
    size = np.dtype(dtype).itemsize
    for n in (1, 2, 3, 5, 7, 9, 17, 31, 32, 33, 63, 64, 65):
        for shift in range(0, 16, size):
            src, dst, part = aligned_bytes(200), aligned_bytes(200), slice(shift, shift + n * size)
            src[:], dst[:] = np.arange(200), 0xEE
            expected = dst.copy()
            expected[part] = src[part]
            ops.copy(dst[part].view(dtype), src[part].view(dtype), device=device)
            assert np.array_equal(dst, expected)


@BOTH_WAVES
def test_an_empty_fill_launches_nothing(device):
    with ops.trace() as steps:
        ops.fill(np.zeros(0, np.float32), 1, device=device)
    assert steps == []


@pytest.mark.parametrize("arch", ["gfx90a", "gfx1100"])
@pytest.mark.parametrize("reduce", ["add", "max"])
def test_managed_memory_gets_the_safe_variant(arch, reduce):
    dst, src = np.zeros(2, np.float32), np.float32([1, 2, 3])
    with ops.trace() as steps:
        ops.scatter(dst, np.array([0, 0, 1]), src, reduce, device=f"sim:{arch},memory=system")
    assert [(step.kernel, "cmpswap" in step.instruction) for step in steps] == [
        (f"scatter_{reduce}_f32x1_system", True)
    ]
    assert "managed or host memory" in steps[0].rejected[f"scatter_{reduce}_f32x1"]
    assert dst.tolist() == [3 if reduce == "add" else 2, 3]


@devices(*FAMILIES)
def test_each_fp8_flavour_keeps_its_meaning(device):
    out = np.zeros(6, np.float32)
    body = """
        out[thread_id()] = convert<f32>(f8e4m3fn{bytes[thread_id()]});
        out[3 + thread_id()] = convert<f32>(f8e4m3fnuz{bytes[thread_id()]});"""
    dtypes, data = ["f8e4m3fn", "f8e4m3fnuz"], np.uint8([0x38, 0x7F, 0x80])
    launch(device, dtypes, "const u8* bytes, f32* out", body, 3, data, out)
    assert str(out.tolist()) == "[1.0, nan, -0.0, 0.5, 240.0, nan]"


@devices("gfx90a", "gfx942", "gfx950")
@pytest.mark.parametrize("columns", [1, 8])
def test_a_bf16_add_rounds_and_does_not_truncate(device, columns):
    dst, src = np.ones((1, columns), BF16), np.full((1, columns), 0.005859375, BF16)
    ops.scatter(dst, np.array([0]), src, strategy="atomic", device=device)
    assert dst.view(np.uint16).tolist() == [[0x3F81] * columns]


@BOTH_WAVES
@pytest.mark.parametrize("dtype", [np.float32, BF16])
@pytest.mark.parametrize("reduce", ["add", "max"])
def test_a_loop_ends_on_nan_and_keeps_it(device, dtype, reduce):
    dst = np.array([np.nan, -np.nan], dtype)
    ops.scatter(dst, np.arange(200) % 2, np.ones(200, dtype), reduce, "atomic", device=device)
    assert np.isnan(dst).all()

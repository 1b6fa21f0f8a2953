"""Valid kernels that count on how a wave runs: in lockstep, and whole again after a branch."""

import numpy as np
import pytest

import gfxgen
from gfxgen import ops
from support import kernel_source

T = np.arange(128)
SOURCE = """
#define APART __attribute__((noinline, device))
GFXGEN_DEVICE int active() { return __builtin_popcountl(wave_ballot(true)); }
APART int active_in_call() { return active(); }
APART int twice_active() { return 2 * active(); }
APART int deep(int n) { return n == 0 ? active() : deep(n - 1) * 3 % 1000 + active(); }
using LdsInt = __attribute__((address_space(3))) int;

GFXGEN_KERNEL void k(int* y, int one) {
    GFXGEN_LDS int s[128];
    const int t = thread_id(), lane = t % wave_size();
    const auto give = [&](int row, int value) { y[row * 128 + t] = value; };

    s[t] = t; fence(); give(0, s[t ^ one]);
    s[t] = -t; asm volatile("s_waitcnt lgkmcnt(0)" ::: "memory"); give(1, s[t ^ one]);

    if (lane < 16) give(2, active_in_call());
    give(3, active());
    if (lane < 8) y[4 * 128 + t] = active_in_call(); else y[5 * 128 + t * one] += active_in_call();
    give(6, (lane % 4 == one ? twice_active : active_in_call)());

    int turns = 0, sum = 0;
    for (; turns * one <= lane % 4; ++turns) sum += active();
    give(7, sum * 10 + turns);
    give(8, active());
    give(9, deep(lane % 2 * one));

    y[10 * 128 + t] = int((unsigned long)(LdsInt*)&s[t]);
    give(10, *(LdsInt*)(unsigned long)(unsigned)((volatile int*)y)[10 * 128 + (t ^ 2)]);
    give(11, "ptr addrspace(1) %x, !dbg !1"[t % 28 * one]);
}"""


@pytest.mark.parametrize(("arch", "lanes"), [("gfx942", 64), ("gfx1100", 32)])
def test_a_wave_runs_in_lockstep_and_meets_again(arch, lanes):
    y = np.zeros((12, 128), np.int32)
    ops.jit(kernel_source(SOURCE), "k", ["i32"], device=f"sim:{arch}").launch(
        1, 128, y, np.int32(1)
    )
    lane, quarter = T % lanes, lanes // 4
    expected = [
        T ^ 1,
        -(T ^ 1),
        np.where(lane < 16, 16, 0),
        lanes,
        np.where(lane < 8, 8, 0),
        np.where(lane < 8, 0, lanes - 8),
        np.where(lane % 4 == 1, 2 * quarter, 3 * quarter),
        np.cumsum([4, 3, 2, 1])[lane % 4] * quarter * 10 + lane % 4 + 1,
        lanes,
        np.where(lane % 2 == 0, lanes // 2, lanes // 2 * 4),
        -(T ^ 2),
        np.frombuffer(b"ptr addrspace(1) %x, !dbg !1", np.uint8)[T % 28],
    ]
    for row, values in enumerate(expected):
        np.testing.assert_array_equal(y[row], values, f"row {row}")


def test_an_rdna_wave_has_64_lanes_under_the_flag():
    source = """extern "C" __attribute__((global)) void k(unsigned long* y) {
        *y = __builtin_amdgcn_ballot_w64(__builtin_amdgcn_workitem_id_x() % 2);
    }"""
    y = np.zeros(1, np.uint64)
    ops.jit(source, "k", device="sim:gfx1100", flags=["-mwavefrontsize64"]).launch(1, 64, y)
    assert y[0] == 0xAAAA_AAAA_AAAA_AAAA


def test_each_kernel_of_a_source_has_its_own_lds():
    source = kernel_source(
        "".join(
            f"""GFXGEN_KERNEL void {name}(int* y) {{
                GFXGEN_LDS int tile[10240];
                tile[thread_id() * 80] = {sign}thread_id(); barrier();
                y[thread_id()] = tile[(127 - thread_id()) * 80];
            }}"""
            for name, sign in (("plus", "+"), ("minus", "-"))
        )
    )
    for name, sign in (("plus", 1), ("minus", -1)):
        y = np.zeros(128, np.int32)
        ops.jit(source, name, ["i32"], device="sim:gfx942").launch(1, 128, y)
        np.testing.assert_array_equal(y, sign * T[::-1])


BARRIERS = """
GFXGEN_KERNEL void k(int* y, int leavers) {
    GFXGEN_LDS int s[2][128];
    const int t = thread_id();
    if (t >= 256 - leavers) return;
    // The second half runs one barrier behind the first, and reads what that has just written.
    if (t >= 128) barrier();
    for (int turn = 0; turn < 4; ++turn) {
        if (t < 128) s[turn % 2][t] = t + turn; else y[t - 128] += s[turn % 2][255 - t];
        barrier();
    }
}"""


@pytest.mark.parametrize("arch", ["gfx942", "gfx1201"])
def test_a_barrier_counts_waves_wherever_they_are(arch):
    for seed in range(4):
        kernel = ops.jit(kernel_source(BARRIERS), "k", ["i32"], device=f"sim:{arch},seed={seed}")
        y = np.zeros(128, np.int32)
        kernel.launch(1, 256, y, np.int32(64))
        np.testing.assert_array_equal(y, np.where(T < 64, 4 * T[::-1] + 6, 0))
    with pytest.raises(gfxgen.Error, match=r"thread 246, .* missed barrier"):
        kernel.launch(1, 256, y, np.int32(10))

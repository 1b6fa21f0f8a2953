"""What production kernels do, and a kernel written for the simulator would not think of."""

import sys

import numpy as np
import pytest

import gfxgen
from gfxgen import ops
from support import ROCM, run, write

CACHE_SWIZZLE, SWIZZLE = 0x4000, 0x8000
STRIDED = """#include <gfxgen/gfxgen.hpp>
using Words = gfxgen::native_vector<int, 4>;
__attribute__((device)) int scalar_load(Words, int, int) __asm("llvm.amdgcn.s.buffer.load.i32");
GFXGEN_KERNEL void k(int* y, int* x, short stride, int word3, bool is_scalar) {
    const auto buffer = __builtin_amdgcn_make_buffer_rsrc(x, stride, 160, word3);
    const int t = gfxgen::thread_id();
    const Words words = {int(long(x)), int(long(x) >> 32) | stride << 16, 160, word3};
    y[t] = is_scalar ? scalar_load(words, 4, 0)
                     : __builtin_amdgcn_raw_buffer_load_b32(buffer, 4 * t, 0, 0);
}"""


def load_with_stride(chip, stride, is_scalar=False):
    """The buffer has 40 of the 64 elements."""
    x, y = np.arange(1, 65, dtype=np.int32), np.full(64, -1, np.int32)
    word3 = np.int32(0x31004000 if chip == "gfx1100" else 0x20000)
    kernel = ops.jit(STRIDED, "k", [], device=f"sim:{chip}")
    kernel.launch(1, 64, y, x, np.uint16(stride), word3, np.bool_(is_scalar))
    return y.tolist()


@pytest.mark.parametrize(
    ("chip", "flags"),
    [("gfx906", 0), ("gfx942", CACHE_SWIZZLE), ("gfx942", CACHE_SWIZZLE | SWIZZLE)],
)
def test_a_stride_that_is_set_for_the_cache_changes_no_address_or_range(chip, flags):
    assert load_with_stride(chip, 32 | flags) == [*range(1, 41)] + [0] * 24


@pytest.mark.parametrize(
    ("chip", "flags", "is_scalar"),
    [("gfx906", SWIZZLE, False), ("gfx1100", 0, False), ("gfx942", 0, True)],
)
def test_a_stride_that_may_matter_is_refused(chip, flags, is_scalar):
    assert load_with_stride(chip, 0, is_scalar)[1] == 2
    with pytest.raises(gfxgen.Error, match="it has a stride or a swizzle"):
        load_with_stride(chip, 32 | flags, is_scalar)


PORTABLE = """#ifndef __has_include
#  define __has_include(name) 0
#endif
#if __has_include("extra.h")
constexpr int value = 12;
#else
constexpr int value = 11;
#endif
"""
PRINT_VALUE = """
import numpy as np
from gfxgen import ops
source = '#include <gfxgen/gfxgen.hpp>\\n#include "a.h"\\n'
source += 'GFXGEN_KERNEL void k(int* y) { *y = value; }'
ops.jit(source, "k", [], include_dirs=["csrc"]).launch(1, 1, y := np.zeros(1, np.int32))
print(y[0], end="")"""


def test_a_header_with_a_fallback_for_has_include_is_cached(tmp_path):
    def value(**env):
        env["GFXGEN_CACHE_DIR"] = tmp_path / "cache"
        return run(sys.executable, "-c", PRINT_VALUE, cwd=tmp_path, env=env)

    write(tmp_path, {"csrc/a.h": PORTABLE})
    assert value() == value(GFXGEN_NO_COMPILE=1) == "11"
    write(tmp_path, {"csrc/extra.h": ""})
    assert value() == "12"


def test_a_name_from_a_later_hip_is_told_which_hip_was_used(monkeypatch):
    monkeypatch.setenv("GFXGEN_HIP_ROOT", str(ROCM))
    source = "#include <hip/hip_fp8.h>\n__global__ void k(__hip_fp8_e4m3* y) {}"
    with pytest.raises(gfxgen.Error, match=r"'__hip_fp8_e4m3'.* has HIP 6\.2; .*GFXGEN_HIP_ROOT"):
        ops.jit(source, "k", device="sim:gfx950")

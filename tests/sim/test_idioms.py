"""What production kernels do, and a kernel written for the simulator would not think of."""

import numpy as np
import pytest

import gfxgen
from gfxgen import ops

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

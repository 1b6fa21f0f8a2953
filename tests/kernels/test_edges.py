"""`bounds::element` at every size, alignment and index near the ends of a view."""

from itertools import product

import numpy as np
import pytest

from gfxgen import ops
from gfxgen.conformance.reference import aligned_copy
from support import ON_GPU, kernel_source, sampled

SOURCE = kernel_source("""
using X = thread_buffer<T, WIDTH>;
// Each block has its own memory and view. Thread t loads from index[t], and then updates there.
GFXGEN_KERNEL void k(T* memory, X* seen, const int* starts, const int* sizes, const int* index) {
  const int b = block_id(), t = thread_id();
  const int i = KNOWN ? index[t] & -WIDTH : index[t];
  T* const data = memory + b * SPAN + starts[b];
  const auto plain = make_buffer_view<address_space::global>(data, sizes[b]);
  const auto filled = make_buffer_view<address_space::global>(data, sizes[b], T(99));
  const bool is_valid = t != 3;
  X* const own = seen + (b * block_size() + t) * 3;
  own[0] = plain.get<X>(i, 0, is_valid);
  own[1] = filled.get<X>(i, 0, is_valid);
  barrier();
  plain.set(i, 0, is_valid, X(T(t + 100)));
  barrier();
  own[2] = filled.fetch_update<memory_op::atomic_add>(i, 0, is_valid, X(T(10)));
}""")
READINGS = "soffset=unchecked,straddle=kept,last=kept"
DEVICES = [
    *("sim:gfx942", f"sim:gfx1250,{READINGS}", ON_GPU),
    *(sampled(name, kept=False) for name in (f"sim:gfx942,{READINGS}", "sim:gfx1250")),
    *(sampled(f"sim:{chip}", kept=False) for chip in ("gfx803", "gfx1030", "gfx1100", "gfx1201")),
]
SHAPES = [("u8", 4), ("u8", 16), ("u16", 2), ("u16", 8), ("u16", 16), ("u32", 4), ("u64", 2)]


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize(("dtype", "width"), SHAPES)
@pytest.mark.parametrize("known", [False, True], ids=["any index", "a known multiple"])
def test_each_element_counts_only_in_range(device, dtype, width, known):
    element, span = np.dtype(f"uint{dtype[1:]}"), 16 + 4 * width
    views = list(product(range(3), range(-1, 2 * width + 2)))
    starts, sizes = (np.array(column, np.int32) for column in zip(*views, strict=True))
    defines = {"T": dtype, "WIDTH": width, "KNOWN": known, "SPAN": span}
    kernel = ops.jit(SOURCE, "k", [dtype], defines=defines, device=device)
    for phase in {0} if known else {0, 1, width - 1}:
        # The far ones come back into range if a count of bytes wraps.
        near = [slot * width + phase for slot in (-2, -1, 0, 1, 2, 3)]
        index = np.array([*near, *(far + phase for far in (-(2**31), 2**30, 2**29))], np.int32)
        before = (np.arange(len(views) * span) % 90 + 1).astype(element).reshape(-1, span)
        memory = aligned_copy(before)
        seen = aligned_copy(np.zeros((len(views), len(index), 3, width), element))
        kernel.launch(len(views), len(index), memory, seen.view(np.uint8), starts + 8, sizes, index)

        after, right = before.copy(), np.zeros_like(seen)
        right[:, :, 1:] = 99
        for (b, (start, size)), (t, i), j in product(
            enumerate(views), enumerate(index.tolist()), range(width)
        ):
            if t != 3 and 0 <= i + j < size:
                old = before[b, 8 + start + i + j]
                right[b, t, :, j], after[b, 8 + start + i + j] = (old, old, t + 100), t + 110
        assert np.array_equal(seen, right)
        assert np.array_equal(memory, after)

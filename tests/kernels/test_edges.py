"""`bounds::element` at every size, alignment and index near the ends of a view."""

from itertools import product

import numpy as np
import pytest

from devtools.disassembly import generated
from gfxgen import ops
from gfxgen.conformance.reference import aligned_copy
from support import ON_GPU, kernel_source, run, sampled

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


def test_the_load_that_the_host_shares_with_nvidia(tmp_path):
    source = kernel_source("""#include <cstdio>
    int main() {
      alignas(16) u16 memory[32];
      for (int k = 0; k < 32; ++k) memory[k] = u16(k + 1);
      for (int start = 8; start < 11; ++start)
        for (int size = -1; size < 10; ++size)
          for (int i = -5; i < 11; ++i)
            for (int is_valid = 0; is_valid < 2; ++is_valid) {
              const auto v = make_buffer_view<address_space::global>(memory + start, size, u16(99));
              const auto x = v.get<thread_buffer<u16, 4>>(i, 0, is_valid);
              printf("%d %d %d %d ", x[0], x[1], x[2], x[3]);
            }
    }""")
    flags = "-x", "c++", "-std=c++17", "-O2", f"-I{generated('gfx942', 'u16')}/include"
    run("c++", *flags, "-", "-o", tmp_path / "edges", input=source)
    cases = product(range(8, 11), range(-1, 10), range(-5, 11), (False, True), range(4))
    right = [
        start + i + j + 1 if is_valid and 0 <= i + j < size else 99
        for start, size, i, is_valid, j in cases
    ]
    assert list(map(int, run(tmp_path / "edges").split())) == right

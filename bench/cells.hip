// The kernels whose instructions are counted. cells.py defines BOUNDS.
#include <gfxgen/gfxgen.hpp>
using namespace gfxgen;

#ifndef BOUNDS
#define BOUNDS element
#endif

// The encoding that the chip converts, if it converts any.
#if defined(__gfx950__) || defined(__GFX12__)
using fp8 = f8e4m3fn;
#else
using fp8 = f8e4m3fnuz;
#endif

template <class T, class... Invalid>
GFXGEN_DEVICE auto view_of(T* data, int n, Invalid... invalid) {
  return make_buffer_view<address_space::global, bounds::BOUNDS>(data, n, invalid...);
}

// One load and one update, each under a validity flag.
template <memory_op Op, int Width, class T, class... Invalid>
GFXGEN_DEVICE void update(T* dst, const T* src, int n, Invalid... invalid) {
  const int i = (block_id() * 256 + thread_id()) * Width;
  const auto in = view_of(src, n, invalid...);
  const auto out = view_of(dst, n);
  out.template update<Op>(i, 0, i < n, in.template get<thread_buffer<T, Width>>(i, 0, i < n));
}

GFXGEN_KERNEL void set_f16x8(f16* dst, const f16* src, int n) {
  update<memory_op::set, 8>(dst, src, n);
}
GFXGEN_KERNEL void set_f32x4_invalid(f32* dst, const f32* src, int n) {
  update<memory_op::set, 4>(dst, src, n, -1.0f);
}
GFXGEN_KERNEL void add_f32x1(f32* dst, const f32* src, int n) {
  update<memory_op::atomic_add, 1>(dst, src, n);
}
GFXGEN_KERNEL void add_bf16x2(bf16* dst, const bf16* src, int n) {
  update<memory_op::atomic_add, 2>(dst, src, n);
}
GFXGEN_KERNEL void add_bf16x8(bf16* dst, const bf16* src, int n) {
  update<memory_op::atomic_add, 8>(dst, src, n);
}
GFXGEN_KERNEL void add_fp8x4(fp8* dst, const fp8* src, int n) {
  update<memory_op::atomic_add, 4>(dst, src, n);
}
GFXGEN_KERNEL void max_f32x1(f32* dst, const f32* src, int n) {
  update<memory_op::atomic_max, 1>(dst, src, n);
}

// `Count` loads of 16 bytes and then as many stores, with no flag.
template <int Count, class T>
GFXGEN_DEVICE void copy(T* dst, const T* src, int n) {
  using X = thread_buffer<T, 16 / sizeof(T)>;
  const int i = (block_id() * 256 * Count + thread_id()) * X::size();
  const auto in = view_of(src, n);
  const auto out = view_of(dst, n);
  X x[Count];
  GFXGEN_UNROLL
  for (int k = 0; k < Count; ++k) x[k] = in.template get<X>(i + k * 256 * X::size());
  GFXGEN_UNROLL
  for (int k = 0; k < Count; ++k) out.set(i + k * 256 * X::size(), 0, true, x[k]);
}

GFXGEN_KERNEL void copy_f32x4(f32* dst, const f32* src, int n) { copy<1>(dst, src, n); }
GFXGEN_KERNEL void copy_f16x8(f16* dst, const f16* src, int n) { copy<1>(dst, src, n); }
GFXGEN_KERNEL void four_copies_f32x4(f32* dst, const f32* src, int n) { copy<4>(dst, src, n); }
GFXGEN_KERNEL void four_copies_f16x8(f16* dst, const f16* src, int n) { copy<4>(dst, src, n); }

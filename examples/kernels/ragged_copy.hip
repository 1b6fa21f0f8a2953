// dst[0..n) = src[0..n), 16 bytes a thread. The views cut off the last vector, wherever it ends.
#include <gfxgen/gfxgen.hpp>
using namespace gfxgen;

GFXGEN_KERNEL void ragged_copy(f16* dst, const f16* src, int n) {
  const int i = (block_id() * block_size() + thread_id()) * 8;
  const auto in = make_buffer_view<address_space::global>(src, n);
  const auto out = make_buffer_view<address_space::global>(dst, n);
  out.set(i, 0, true, in.get<thread_buffer<f16, 8>>(i));
}

// The kernel whose compile time is measured. code.py also tries another header and bounds mode.
#include <gfxgen/f16.hpp>
using namespace gfxgen;

GFXGEN_KERNEL void copy(f16* dst, const f16* src, int n) {
  const int i = (block_id() * 256 + thread_id()) * 8;
  const auto in = make_buffer_view<address_space::global, bounds::element>(src, n);
  const auto out = make_buffer_view<address_space::global, bounds::element>(dst, n);
  out.set(i, 0, true, in.get<thread_buffer<f16, 8>>(i));
}

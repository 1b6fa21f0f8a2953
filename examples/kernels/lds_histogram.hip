// counts[v] += the number of values that equal v, for v in [0, 256). Blocks have 256 threads.
#include <gfxgen/gfxgen.hpp>
using namespace gfxgen;

GFXGEN_KERNEL void lds_histogram(i32* counts, const i32* values, int n) {
  GFXGEN_LDS i32 shared[256];
  const auto bins = make_buffer_view<address_space::lds>(shared, 256);
  // -1 is no bin, so neither a read past the end nor a stray value needs a test.
  const auto in = make_buffer_view<address_space::global>(values, n, -1);

  bins(thread_id()) = 0;
  barrier();
  for (int first = block_id() * 256; first < n; first += grid_size() * 256) {
    bins.update<memory_op::atomic_add>(in[first + thread_id()], 0, true, 1);
  }
  barrier();

  const i32 count = bins[thread_id()];
  const auto out = make_buffer_view<address_space::global>(counts, 256);
  out.update<memory_op::atomic_add>(thread_id(), 0, count != 0, count);
}

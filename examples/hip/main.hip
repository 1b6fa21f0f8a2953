// An ordinary HIP program, whose kernel adds __half data through views.
#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>

#include <cstdio>
#include <cstdlib>
#include <gfxgen/gfxgen.hpp>
#include <vector>

using namespace gfxgen;

// f16 has __half's layout.
template <int Width>
__global__ void accumulate(__half* dst, const __half* src, int n) {
  const int i = (block_id() * block_size() + thread_id()) * Width;
  const auto in = make_buffer_view<address_space::global>(reinterpret_cast<const f16*>(src), n);
  const auto out = make_buffer_view<address_space::global>(reinterpret_cast<f16*>(dst), n);
  out.update<memory_op::atomic_add>(i, 0, true, in.get<thread_buffer<f16, Width>>(i));
}

static void check(hipError_t status) {
  if (status == hipSuccess) return;
  std::fprintf(stderr, "%s\n", hipGetErrorString(status));
  std::exit(1);
}

int main() {
  constexpr std::size_t n = 1001, pitch = 1024;
  std::vector<__half> data(2 * pitch, __float2half(1.5f));
  const std::size_t bytes = data.size() * sizeof(__half);
  __half* on_device = nullptr;
  check(hipMalloc(&on_device, bytes));
  check(hipMemcpy(on_device, data.data(), bytes, hipMemcpyHostToDevice));
  accumulate<8><<<1, 128>>>(on_device, on_device + pitch, n);
  check(hipMemcpy(data.data(), on_device, bytes, hipMemcpyDeviceToHost));
  check(hipFree(on_device));
  std::printf("%g %g\n", __half2float(data[n - 1]), __half2float(data[n]));  // 3 1.5
}

// Kernels as HIP's users write them, with nothing of gfxgen's. test_hip_source.py runs them.
#include <hip/hip_bf16.h>
#include <hip/hip_cooperative_groups.h>
#include <hip/hip_fp16.h>
#include <hip/hip_fp8.h>
#include <hip/hip_runtime.h>

#include <cassert>
#include <type_traits>

namespace cg = cooperative_groups;

// Row r of `y` is one feature, for each of the block's threads.
__global__ void features(float* y, const float* x, const __half* h, const __hip_bfloat16* b) {
  extern __shared__ float staged[];
  const cg::thread_block block = cg::this_thread_block();
  const unsigned t = threadIdx.y * blockDim.x + threadIdx.x;
  const auto row = [&](int r) -> float& { return y[r * block.size() + t]; };
  const float mine = x[t];

  row(0) = expf(mine);
  row(1) = sinf(mine * 1000);
  row(2) = erff(mine);
  row(3) = static_cast<float>(pow(2.5, static_cast<double>(mine)));
  row(4) = __half2float(__hmul(h[t], h[t]));
  row(5) = __high2float(__hadd2(__halves2half2(h[0], h[t]), __float2half2_rn(1)));
  row(6) = __bfloat162float(__hadd(b[t], __float2bfloat16(mine)));
  row(7) = static_cast<float>(__hip_fp8_e4m3_fnuz(mine));
  row(8) = __shfl_xor(mine, 5);
  row(9) = static_cast<float>(__popcll(__ballot(t % 4 == 0)) * 4 == warpSize);
  row(10) = cg::tiled_partition<8>(block).shfl(mine, 3);
  staged[t] = mine;
  block.sync();
  row(11) = staged[block.size() - 1 - block.thread_rank()];
  atomicAdd(&y[12 * block.size() + t % 2], static_cast<float>(t));
}

__global__ void speaks(int limit) {
  if (threadIdx.x == 1) printf("%s %d of %u: %.2f\n", "thread", threadIdx.x, blockDim.x, 0.25);
  assert(limit > 0);
}

// Host code may stay in the file.
int main() {
  speaks<<<1, 2>>>(1);
  hipLaunchKernelGGL(speaks, 1, 2, 0, nullptr, 1);
  return hipDeviceSynchronize() == hipSuccess ? 0 : 1;
}

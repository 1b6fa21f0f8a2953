#pragma once

// Loops over lanes are built twice on x86-64: for any CPU, and for one with AVX2.
namespace gfxgen::runtime::sim {

#ifdef __x86_64__
#define GFXGEN_WITH_AVX2 [[gnu::target("avx2,fma"), gnu::flatten]]
inline bool has_avx2() { return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"); }
#else
#define GFXGEN_WITH_AVX2
inline bool has_avx2() { return false; }
#endif

template <class Work>
GFXGEN_WITH_AVX2 auto with_avx2(Work work) {
  return work();
}

/// All that `work` calls is inlined, so it should be a plain loop.
template <class Work>
auto vectorised(Work work) {
  return has_avx2() ? with_avx2(work) : work();
}

}  // namespace gfxgen::runtime::sim

// The conversions whose instructions are counted. They take plain pointers, so that no view counts.
#include <gfxgen/gfxgen.hpp>
using namespace gfxgen;

#if defined(__gfx942__)
using fp8 = f8e4m3fnuz;
#else
using fp8 = f8e4m3fn;
#endif

template <class T>
struct alignas(sizeof(thread_buffer<T, 8>)) eight {
  thread_buffer<T, 8> x;
};

#define CONVERSION(name, To, From, Overflow)                                      \
  GFXGEN_KERNEL __attribute__((amdgpu_flat_work_group_size(256, 256))) void name( \
      eight<To>* dst, const eight<From>* src) {                                   \
    const auto x = src[thread_id()].x;                                            \
    dst[thread_id()].x = convert<To, overflow::Overflow>(x);                      \
  }

CONVERSION(to_bf16, bf16, f32, standard)
CONVERSION(to_fp8, fp8, f32, saturate)
CONVERSION(from_e4m3fn, f32, f8e4m3fn, standard)
CONVERSION(to_fp4, f4e2m1, f32, standard)
CONVERSION(from_fp4, f32, f4e2m1, standard)

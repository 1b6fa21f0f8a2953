// Generated from host/target.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// Views work in host code. The functions that only a kernel can call are declared here, so that
// kernels parse in the host pass.
#pragma once

#define GFXGEN_TARGET_NAME "the host"

namespace gfxgen {
namespace detail {

inline constexpr bool has_buffer_instructions = false;
inline constexpr bool allows_unaligned_global = true;
inline constexpr int wave_lanes = 64;

[[noreturn]] GFXGEN_INLINE void trap() { __builtin_trap(); }
GFXGEN_DEVICE void require_wave_size() {}
GFXGEN_INLINE u32 first_lane(u32 x) { return x; }
GFXGEN_INLINE u32 as_scalar(u32 x) { return x; }
GFXGEN_DEVICE u32 from_lane(u32, int) { trap(); }
GFXGEN_DEVICE int count_bits(u64 x) { return __builtin_popcountll(x); }

template <class... Arguments>
GFXGEN_INLINE void print(const char* format, Arguments... arguments) { __builtin_printf(format, arguments...); }

GFXGEN_WARN_ONLY
template <class>
GFXGEN_WARNING("host code gets 64 from wave_size(), but the generated chips have waves of both 32 and 64. "
               "Ask the device, as hipDeviceProp_t's warpSize does. Lambdas and functions for both sides count as host code. "
               "GFXGEN_NO_WARNINGS silences this.")
constexpr int wave_size_on_the_host() { return wave_lanes; }
GFXGEN_WARN_AS_BEFORE

}  // namespace detail

inline namespace host {

template <int Axis = 0> GFXGEN_DEVICE int thread_id() { detail::trap(); }
template <int Axis = 0> GFXGEN_DEVICE int block_id() { detail::trap(); }
template <int Axis = 0> GFXGEN_DEVICE int block_size() { detail::trap(); }
template <int Axis = 0> GFXGEN_DEVICE int grid_size() { detail::trap(); }

#if defined(__CUDACC__) && !defined(__HIP__)
GFXGEN_INLINE constexpr int wave_size() { return 32; }
#else
#if defined(__HIP__)
// A kernel is only parsed here, so it gets no warning.
__attribute__((device)) constexpr int wave_size() { return detail::wave_lanes; }
#endif

GFXGEN_WARN_ONLY
template <class Asked = void>
#if defined(__HIP__)
__attribute__((host))
#endif
constexpr int wave_size() { return detail::wave_size_on_the_host<Asked>(); }
GFXGEN_WARN_AS_BEFORE
#endif

GFXGEN_DEVICE int lane_id() { detail::trap(); }
GFXGEN_DEVICE u64 wave_ballot(bool) { detail::trap(); }
GFXGEN_DEVICE void barrier() { detail::trap(); }

template <memory_scope Scope = memory_scope::device>
GFXGEN_INLINE void fence() { __atomic_thread_fence(__ATOMIC_SEQ_CST); }

}  // namespace host
}  // namespace gfxgen

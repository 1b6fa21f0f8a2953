// Generated from amdgcn/target.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// Threads, barriers, fences and waves on gfx942 (CDNA 3).
#pragma once

#define GFXGEN_TARGET_NAME "gfx942"

#if __clang_major__ < 19
#error "gfxgen: gfx942 needs clang 19 or later"
#endif

namespace gfxgen {
namespace detail {

inline constexpr bool has_buffer_instructions = true;
inline constexpr bool allows_unaligned_global = true;  // HSA runs in the unaligned access mode
inline constexpr int wave_lanes = 64;

template <class T, int N> using simd = native_vector<T, N>;

GFXGEN_INLINE void trap() { __builtin_trap(); }

GFXGEN_DEVICE void require_wave_size() {}

GFXGEN_DEVICE u32 first_lane(u32 x) { return __builtin_amdgcn_readfirstlane(x); }
GFXGEN_DEVICE u32 from_lane(u32 x, int lane) { return require_wave_size(), __builtin_amdgcn_ds_bpermute(4 * lane, x); }
GFXGEN_DEVICE int count_bits(u64 x) { return __builtin_popcountll(x); }

// Hides where a wave-uniform x came from, so that it is not folded into a vector instruction.
GFXGEN_DEVICE u32 as_scalar(u32 x) {
#if defined(__OPTIMIZE__)  // otherwise x may be in a vector register
    asm("" : "+s"(x));
#endif
    return x;
}

template <class... Arguments>
GFXGEN_INLINE void print([[maybe_unused]] const char* format, [[maybe_unused]] Arguments... arguments) {
#if defined(HIP_INCLUDE_HIP_HIP_RUNTIME_H) || defined(__HIPCC_RTC__)
    printf(format, arguments...);
#else
    static_assert(sizeof...(Arguments) == 0, "gfxgen: print() on " GFXGEN_TARGET_NAME
                  " needs HIP's printf; include <hip/hip_runtime.h> before gfxgen.hpp");
#endif
}

}  // namespace detail

inline namespace gfx942 {

template <int Axis = 0>
GFXGEN_DEVICE int thread_id() {
    if constexpr (Axis == 0) return __builtin_amdgcn_workitem_id_x();
    else if constexpr (Axis == 1) return __builtin_amdgcn_workitem_id_y();
    else return __builtin_amdgcn_workitem_id_z();
}

template <int Axis = 0>
GFXGEN_DEVICE int block_id() {
    if constexpr (Axis == 0) return __builtin_amdgcn_workgroup_id_x();
    else if constexpr (Axis == 1) return __builtin_amdgcn_workgroup_id_y();
    else return __builtin_amdgcn_workgroup_id_z();
}

template <int Axis = 0>
GFXGEN_DEVICE int block_size() {
    if constexpr (Axis == 0) return __builtin_amdgcn_workgroup_size_x();
    else if constexpr (Axis == 1) return __builtin_amdgcn_workgroup_size_y();
    else return __builtin_amdgcn_workgroup_size_z();
}

// In blocks. The counts are the first hidden kernel arguments, from code object version 5 on.
template <int Axis = 0>
GFXGEN_DEVICE int grid_size() {
    return ((const __attribute__((address_space(4))) int*)__builtin_amdgcn_implicitarg_ptr())[Axis];
}

GFXGEN_INLINE constexpr int wave_size() { return detail::wave_lanes; }

GFXGEN_DEVICE int lane_id() {
    return __builtin_amdgcn_mbcnt_hi(~0u, __builtin_amdgcn_mbcnt_lo(~0u, 0));
}

// Bit l is lane l's `test`.
GFXGEN_DEVICE u64 wave_ballot(bool test) {
    return __builtin_amdgcn_ballot_w64(test);
}

// Orders this thread's earlier accesses before its later ones, as seen from `Scope`.
template <memory_scope Scope = memory_scope::device>
GFXGEN_DEVICE void fence() {
    if constexpr (detail::is<Scope, memory_scope::block>) __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "workgroup");
    else if constexpr (detail::is<Scope, memory_scope::device>) __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "agent");
    else __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "");
}

// Waits for the whole block, and makes its earlier writes visible within it.
GFXGEN_DEVICE void barrier() {
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
    __builtin_amdgcn_s_barrier();
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}

}  // namespace gfx942
}  // namespace gfxgen

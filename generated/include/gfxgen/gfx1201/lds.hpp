// Generated from amdgcn/lds.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// Direct loads to LDS, their waits, and transposed reads on gfx1201 (RDNA 4).
#pragma once

namespace gfxgen {
namespace detail {

// There are no direct loads here, so async_get goes through registers and leaves nothing to await.
struct direct_loads {
    static constexpr bool by_wave = false;

    template <cache_policy>
    GFXGEN_INLINE static constexpr int step_for(int) { return 0; }

    template <int Pending>
    GFXGEN_DEVICE static void wait() {}
};

// For the sort, which must work whatever dtypes were generated.
template <memory_scope Scope>
GFXGEN_DEVICE u32 count_up(u32* counter, u32 x) {
    return __scoped_atomic_fetch_add(counter, x, __ATOMIC_RELAXED, is<Scope, memory_scope::block> ? __MEMORY_SCOPE_WRKGRP : __MEMORY_SCOPE_DEVICE);
}

}  // namespace detail

inline namespace gfx1201 {

// Waits for the whole block, and orders only its LDS accesses. Loads in flight stay in flight.
GFXGEN_DEVICE void lds_barrier() {
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup", "local");
    __builtin_amdgcn_s_barrier();
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup", "local");
}

// The scheduler moves no instruction across this, so the accesses before it are issued by now.
GFXGEN_DEVICE void schedule_barrier() { __builtin_amdgcn_sched_barrier(0); }

}  // namespace gfx1201
}  // namespace gfxgen

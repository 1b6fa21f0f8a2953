// Generated from amdgcn/lds.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// Direct loads to LDS, their waits, and transposed reads on gfx942 (CDNA 3).
#pragma once

namespace gfxgen {
namespace detail {

__attribute__((device)) void load_to_lds(b128, GFXGEN_LOCAL void*, u32, u32, u32, u32, int)
    __asm("llvm.amdgcn.raw.buffer.load.lds");

// A wave names one LDS address, and lane l's bytes land l steps after it. The hardware checks
// the source, and writes zeros for a lane that is out of range.
struct direct_loads {
    static constexpr bool by_wave = true;

    // Its 1- and 2-byte forms pad to a dword.
    template <cache_policy>
    GFXGEN_INLINE static constexpr int step_for(int bytes) {
        return bytes % 4 == 0 ? 4 : 0;
    }

    template <int Step, cache_policy Cache>
    GFXGEN_DEVICE static void issue(const buffer_descriptor& buffer, u32 offset, char* lds) {
        load_to_lds(pack(buffer), (GFXGEN_LOCAL void*)lds, Step, offset, 0, 0, load_bits<Cache>);
    }

    // vmcnt is bits 3:0 and 15:14. The other counters are left at their largest.
    template <int Pending>
    GFXGEN_DEVICE static void wait() {
        constexpr int count = Pending < 63 ? Pending : 63;
        __builtin_amdgcn_s_waitcnt(0x0F70 | count % 16 | count / 16 << 14);
    }
};

// For the sort, which must work whatever dtypes were generated.
template <memory_scope Scope>
GFXGEN_DEVICE u32 count_up(u32* counter, u32 x) {
    return __scoped_atomic_fetch_add(counter, x, __ATOMIC_RELAXED, is<Scope, memory_scope::block> ? __MEMORY_SCOPE_WRKGRP : __MEMORY_SCOPE_DEVICE);
}

}  // namespace detail

inline namespace gfx942 {

// Waits for the whole block, and orders only its LDS accesses. Loads in flight stay in flight.
GFXGEN_DEVICE void lds_barrier() {
    // Any fence would also wait for the direct loads, since they write LDS.
    asm volatile("" : : : "memory");
    __builtin_amdgcn_s_waitcnt(0xC07F);  // lgkmcnt(0)
    __builtin_amdgcn_s_barrier();
    asm volatile("" : : : "memory");
}

// The scheduler moves no instruction across this, so the accesses before it are issued by now.
GFXGEN_DEVICE void schedule_barrier() { __builtin_amdgcn_sched_barrier(0); }

}  // namespace gfx942
}  // namespace gfxgen

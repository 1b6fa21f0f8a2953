// Generated from host/lds.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// What kernels that use LDS need in order to parse in the host pass.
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

template <memory_scope>
GFXGEN_DEVICE u32 count_up(u32*, u32) { trap(); }

}  // namespace detail

inline namespace host {

GFXGEN_DEVICE void lds_barrier() { detail::trap(); }
GFXGEN_DEVICE void schedule_barrier() {}

}  // namespace host
}  // namespace gfxgen

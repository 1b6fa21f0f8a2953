// Generated from variants/dtype.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// The f32 variants for gfx942 (CDNA 3).
#pragma once

namespace gfxgen {
inline namespace gfx942 {

using f32x1 = thread_buffer<f32, 1>;
using f32x2 = thread_buffer<f32, 2>;
using f32x4 = thread_buffer<f32, 4>;

// ---- address_space::global ----

// buffer_load_dword.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE f32x1 load_global_f32x1(const Site& at) {
    return detail::load<f32x1, Cache>(at);
}

// buffer_load_dwordx2.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE f32x2 load_global_f32x2(const Site& at) {
    return detail::load<f32x2, Cache>(at);
}

// buffer_load_dwordx4.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE f32x4 load_global_f32x4(const Site& at) {
    return detail::load<f32x4, Cache>(at);
}

// buffer_store_dword.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_global_f32x1(const Site& at, const f32x1& x) {
    detail::store<Cache>(at, x);
}

// buffer_store_dwordx2.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_global_f32x2(const Site& at, const f32x2& x) {
    detail::store<Cache>(at, x);
}

// buffer_store_dwordx4.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_global_f32x4(const Site& at, const f32x4& x) {
    detail::store<Cache>(at, x);
}

// buffer_atomic_add_f32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f32x1 atomic_add_global_f32x1(const Site& at, const f32x1& x) {
    if constexpr (Memory == memory_kind::device) {
        return detail::issue<detail::add_f32, Memory, Fetch>(at, x);
    } else {
        // The native form may do nothing on managed or host memory: a loop of global_atomic_cmpswap.
        return detail::swap_loop<detail::op_add, 4, Memory>(at, x);
    }
}

// 2 x buffer_atomic_add_f32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f32x2 atomic_add_global_f32x2(const Site& at, const f32x2& x) {
    if constexpr (Memory == memory_kind::device) {
        return detail::issue<detail::add_f32, Memory, Fetch>(at, x);
    } else {
        // The native form may do nothing on managed or host memory: a loop of global_atomic_cmpswap_x2.
        return detail::swap_loop<detail::op_add, 8, Memory>(at, x);
    }
}

// 4 x buffer_atomic_add_f32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f32x4 atomic_add_global_f32x4(const Site& at, const f32x4& x) {
    if constexpr (Memory == memory_kind::device) {
        return detail::issue<detail::add_f32, Memory, Fetch>(at, x);
    } else {
        // The native form may do nothing on managed or host memory: 2 x a loop of global_atomic_cmpswap_x2.
        return detail::swap_loop<detail::op_add, 8, Memory>(at, x);
    }
}

// Floats order as integers do: buffer_atomic_smax on the bits, or buffer_atomic_umin for a negative.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f32x1 atomic_max_global_f32x1(const Site& at, const f32x1& x) {
    if constexpr (Memory == memory_kind::device) {
        return detail::by_sign<detail::op_max, detail::max_i32, detail::min_u32, Memory, Fetch>(at, x);
    } else {
        // The native form may do nothing on managed or host memory: a loop of global_atomic_cmpswap.
        return detail::swap_loop<detail::op_max, 4, Memory>(at, x);
    }
}

// Floats order as integers do: 2 x buffer_atomic_smax on the bits, or buffer_atomic_umin for a negative.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f32x2 atomic_max_global_f32x2(const Site& at, const f32x2& x) {
    if constexpr (Memory == memory_kind::device) {
        return detail::by_sign<detail::op_max, detail::max_i32, detail::min_u32, Memory, Fetch>(at, x);
    } else {
        // The native form may do nothing on managed or host memory: a loop of global_atomic_cmpswap_x2.
        return detail::swap_loop<detail::op_max, 8, Memory>(at, x);
    }
}

// Floats order as integers do: 4 x buffer_atomic_smax on the bits, or buffer_atomic_umin for a negative.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f32x4 atomic_max_global_f32x4(const Site& at, const f32x4& x) {
    if constexpr (Memory == memory_kind::device) {
        return detail::by_sign<detail::op_max, detail::max_i32, detail::min_u32, Memory, Fetch>(at, x);
    } else {
        // The native form may do nothing on managed or host memory: 2 x a loop of global_atomic_cmpswap_x2.
        return detail::swap_loop<detail::op_max, 8, Memory>(at, x);
    }
}

// Floats order as integers do: buffer_atomic_smin on the bits, or buffer_atomic_umax for a negative.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f32x1 atomic_min_global_f32x1(const Site& at, const f32x1& x) {
    if constexpr (Memory == memory_kind::device) {
        return detail::by_sign<detail::op_min, detail::min_i32, detail::max_u32, Memory, Fetch>(at, x);
    } else {
        // The native form may do nothing on managed or host memory: a loop of global_atomic_cmpswap.
        return detail::swap_loop<detail::op_min, 4, Memory>(at, x);
    }
}

// Floats order as integers do: 2 x buffer_atomic_smin on the bits, or buffer_atomic_umax for a negative.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f32x2 atomic_min_global_f32x2(const Site& at, const f32x2& x) {
    if constexpr (Memory == memory_kind::device) {
        return detail::by_sign<detail::op_min, detail::min_i32, detail::max_u32, Memory, Fetch>(at, x);
    } else {
        // The native form may do nothing on managed or host memory: a loop of global_atomic_cmpswap_x2.
        return detail::swap_loop<detail::op_min, 8, Memory>(at, x);
    }
}

// Floats order as integers do: 4 x buffer_atomic_smin on the bits, or buffer_atomic_umax for a negative.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f32x4 atomic_min_global_f32x4(const Site& at, const f32x4& x) {
    if constexpr (Memory == memory_kind::device) {
        return detail::by_sign<detail::op_min, detail::min_i32, detail::max_u32, Memory, Fetch>(at, x);
    } else {
        // The native form may do nothing on managed or host memory: 2 x a loop of global_atomic_cmpswap_x2.
        return detail::swap_loop<detail::op_min, 8, Memory>(at, x);
    }
}

// ---- address_space::generic ----

// flat_load_dword.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE f32x1 load_generic_f32x1(const Site& at) {
    return detail::load<f32x1, Cache>(at);
}

// flat_load_dwordx2.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE f32x2 load_generic_f32x2(const Site& at) {
    return detail::load<f32x2, Cache>(at);
}

// flat_load_dwordx4.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE f32x4 load_generic_f32x4(const Site& at) {
    return detail::load<f32x4, Cache>(at);
}

// flat_store_dword.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_generic_f32x1(const Site& at, const f32x1& x) {
    detail::store<Cache>(at, x);
}

// flat_store_dwordx2.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_generic_f32x2(const Site& at, const f32x2& x) {
    detail::store<Cache>(at, x);
}

// flat_store_dwordx4.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_generic_f32x4(const Site& at, const f32x4& x) {
    detail::store<Cache>(at, x);
}

// flat_atomic_add_f32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f32x1 atomic_add_generic_f32x1(const Site& at, const f32x1& x) {
    if constexpr (Memory == memory_kind::device) {
        return detail::issue<detail::add_f32, Memory, Fetch>(at, x);
    } else {
        // The native form may do nothing on managed or host memory: a loop of flat_atomic_cmpswap.
        return detail::swap_loop<detail::op_add, 4, Memory>(at, x);
    }
}

// 2 x flat_atomic_add_f32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f32x2 atomic_add_generic_f32x2(const Site& at, const f32x2& x) {
    if constexpr (Memory == memory_kind::device) {
        return detail::issue<detail::add_f32, Memory, Fetch>(at, x);
    } else {
        // The native form may do nothing on managed or host memory: a loop of flat_atomic_cmpswap_x2.
        return detail::swap_loop<detail::op_add, 8, Memory>(at, x);
    }
}

// 4 x flat_atomic_add_f32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f32x4 atomic_add_generic_f32x4(const Site& at, const f32x4& x) {
    if constexpr (Memory == memory_kind::device) {
        return detail::issue<detail::add_f32, Memory, Fetch>(at, x);
    } else {
        // The native form may do nothing on managed or host memory: 2 x a loop of flat_atomic_cmpswap_x2.
        return detail::swap_loop<detail::op_add, 8, Memory>(at, x);
    }
}

// Floats order as integers do: flat_atomic_smax on the bits, or flat_atomic_umin for a negative.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f32x1 atomic_max_generic_f32x1(const Site& at, const f32x1& x) {
    if constexpr (Memory == memory_kind::device) {
        return detail::by_sign<detail::op_max, detail::max_i32, detail::min_u32, Memory, Fetch>(at, x);
    } else {
        // The native form may do nothing on managed or host memory: a loop of flat_atomic_cmpswap.
        return detail::swap_loop<detail::op_max, 4, Memory>(at, x);
    }
}

// Floats order as integers do: 2 x flat_atomic_smax on the bits, or flat_atomic_umin for a negative.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f32x2 atomic_max_generic_f32x2(const Site& at, const f32x2& x) {
    if constexpr (Memory == memory_kind::device) {
        return detail::by_sign<detail::op_max, detail::max_i32, detail::min_u32, Memory, Fetch>(at, x);
    } else {
        // The native form may do nothing on managed or host memory: a loop of flat_atomic_cmpswap_x2.
        return detail::swap_loop<detail::op_max, 8, Memory>(at, x);
    }
}

// Floats order as integers do: 4 x flat_atomic_smax on the bits, or flat_atomic_umin for a negative.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f32x4 atomic_max_generic_f32x4(const Site& at, const f32x4& x) {
    if constexpr (Memory == memory_kind::device) {
        return detail::by_sign<detail::op_max, detail::max_i32, detail::min_u32, Memory, Fetch>(at, x);
    } else {
        // The native form may do nothing on managed or host memory: 2 x a loop of flat_atomic_cmpswap_x2.
        return detail::swap_loop<detail::op_max, 8, Memory>(at, x);
    }
}

// Floats order as integers do: flat_atomic_smin on the bits, or flat_atomic_umax for a negative.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f32x1 atomic_min_generic_f32x1(const Site& at, const f32x1& x) {
    if constexpr (Memory == memory_kind::device) {
        return detail::by_sign<detail::op_min, detail::min_i32, detail::max_u32, Memory, Fetch>(at, x);
    } else {
        // The native form may do nothing on managed or host memory: a loop of flat_atomic_cmpswap.
        return detail::swap_loop<detail::op_min, 4, Memory>(at, x);
    }
}

// Floats order as integers do: 2 x flat_atomic_smin on the bits, or flat_atomic_umax for a negative.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f32x2 atomic_min_generic_f32x2(const Site& at, const f32x2& x) {
    if constexpr (Memory == memory_kind::device) {
        return detail::by_sign<detail::op_min, detail::min_i32, detail::max_u32, Memory, Fetch>(at, x);
    } else {
        // The native form may do nothing on managed or host memory: a loop of flat_atomic_cmpswap_x2.
        return detail::swap_loop<detail::op_min, 8, Memory>(at, x);
    }
}

// Floats order as integers do: 4 x flat_atomic_smin on the bits, or flat_atomic_umax for a negative.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f32x4 atomic_min_generic_f32x4(const Site& at, const f32x4& x) {
    if constexpr (Memory == memory_kind::device) {
        return detail::by_sign<detail::op_min, detail::min_i32, detail::max_u32, Memory, Fetch>(at, x);
    } else {
        // The native form may do nothing on managed or host memory: 2 x a loop of flat_atomic_cmpswap_x2.
        return detail::swap_loop<detail::op_min, 8, Memory>(at, x);
    }
}

// ---- address_space::lds ----

// ds_read_b32.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE f32x1 load_lds_f32x1(const Site& at) {
    return detail::load<f32x1, Cache>(at);
}

// ds_read_b64.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE f32x2 load_lds_f32x2(const Site& at) {
    return detail::load<f32x2, Cache>(at);
}

// ds_read_b128.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE f32x4 load_lds_f32x4(const Site& at) {
    return detail::load<f32x4, Cache>(at);
}

// ds_write_b32.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_lds_f32x1(const Site& at, const f32x1& x) {
    detail::store<Cache>(at, x);
}

// ds_write_b64.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_lds_f32x2(const Site& at, const f32x2& x) {
    detail::store<Cache>(at, x);
}

// ds_write_b128.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_lds_f32x4(const Site& at, const f32x4& x) {
    detail::store<Cache>(at, x);
}

// ds_add_f32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f32x1 atomic_add_lds_f32x1(const Site& at, const f32x1& x) {
    return detail::issue<detail::add_f32, Memory, Fetch>(at, x);
}

// 2 x ds_add_f32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f32x2 atomic_add_lds_f32x2(const Site& at, const f32x2& x) {
    return detail::issue<detail::add_f32, Memory, Fetch>(at, x);
}

// 4 x ds_add_f32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f32x4 atomic_add_lds_f32x4(const Site& at, const f32x4& x) {
    return detail::issue<detail::add_f32, Memory, Fetch>(at, x);
}

// Floats order as integers do: ds_max_i32 on the bits, or ds_min_u32 for a negative.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f32x1 atomic_max_lds_f32x1(const Site& at, const f32x1& x) {
    return detail::by_sign<detail::op_max, detail::max_i32, detail::min_u32, Memory, Fetch>(at, x);
}

// Floats order as integers do: 2 x ds_max_i32 on the bits, or ds_min_u32 for a negative.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f32x2 atomic_max_lds_f32x2(const Site& at, const f32x2& x) {
    return detail::by_sign<detail::op_max, detail::max_i32, detail::min_u32, Memory, Fetch>(at, x);
}

// Floats order as integers do: 4 x ds_max_i32 on the bits, or ds_min_u32 for a negative.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f32x4 atomic_max_lds_f32x4(const Site& at, const f32x4& x) {
    return detail::by_sign<detail::op_max, detail::max_i32, detail::min_u32, Memory, Fetch>(at, x);
}

// Floats order as integers do: ds_min_i32 on the bits, or ds_max_u32 for a negative.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f32x1 atomic_min_lds_f32x1(const Site& at, const f32x1& x) {
    return detail::by_sign<detail::op_min, detail::min_i32, detail::max_u32, Memory, Fetch>(at, x);
}

// Floats order as integers do: 2 x ds_min_i32 on the bits, or ds_max_u32 for a negative.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f32x2 atomic_min_lds_f32x2(const Site& at, const f32x2& x) {
    return detail::by_sign<detail::op_min, detail::min_i32, detail::max_u32, Memory, Fetch>(at, x);
}

// Floats order as integers do: 4 x ds_min_i32 on the bits, or ds_max_u32 for a negative.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f32x4 atomic_min_lds_f32x4(const Site& at, const f32x4& x) {
    return detail::by_sign<detail::op_min, detail::min_i32, detail::max_u32, Memory, Fetch>(at, x);
}

// ---- address_space::vgpr ----

// Register moves only.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE f32x1 load_vgpr_f32x1(const Site& at) {
    return detail::load_registers<f32, 1>(at);
}

// Register moves only.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE f32x2 load_vgpr_f32x2(const Site& at) {
    return detail::load_registers<f32, 2>(at);
}

// Register moves only.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE f32x4 load_vgpr_f32x4(const Site& at) {
    return detail::load_registers<f32, 4>(at);
}

// Register moves only.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_vgpr_f32x1(const Site& at, const f32x1& x) {
    detail::store_registers(at, x);
}

// Register moves only.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_vgpr_f32x2(const Site& at, const f32x2& x) {
    detail::store_registers(at, x);
}

// Register moves only.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_vgpr_f32x4(const Site& at, const f32x4& x) {
    detail::store_registers(at, x);
}

}  // namespace gfx942

namespace detail {
GFXGEN_BIND(global, f32, 1)
GFXGEN_BIND(global, f32, 2)
GFXGEN_BIND(global, f32, 4)
GFXGEN_BIND(generic, f32, 1)
GFXGEN_BIND(generic, f32, 2)
GFXGEN_BIND(generic, f32, 4)
GFXGEN_BIND(lds, f32, 1)
GFXGEN_BIND(lds, f32, 2)
GFXGEN_BIND(lds, f32, 4)
GFXGEN_BIND_ACCESSES(vgpr, f32, 1)
GFXGEN_BIND_ACCESSES(vgpr, f32, 2)
GFXGEN_BIND_ACCESSES(vgpr, f32, 4)
}  // namespace detail
}  // namespace gfxgen

// Generated from variants/dtype.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// The bf16 variants for gfx1201 (RDNA 4).
#pragma once

namespace gfxgen {
inline namespace gfx1201 {

using bf16x1 = thread_buffer<bf16, 1>;
using bf16x2 = thread_buffer<bf16, 2>;
using bf16x4 = thread_buffer<bf16, 4>;
using bf16x8 = thread_buffer<bf16, 8>;

// ---- address_space::global ----

// buffer_load_u16.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE bf16x1 load_global_bf16x1(const Site& at) {
    return detail::load<bf16x1, Cache>(at);
}

// buffer_load_b32.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE bf16x2 load_global_bf16x2(const Site& at) {
    return detail::load<bf16x2, Cache>(at);
}

// buffer_load_b64.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE bf16x4 load_global_bf16x4(const Site& at) {
    return detail::load<bf16x4, Cache>(at);
}

// buffer_load_b128.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE bf16x8 load_global_bf16x8(const Site& at) {
    return detail::load<bf16x8, Cache>(at);
}

// buffer_store_b16.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_global_bf16x1(const Site& at, const bf16x1& x) {
    detail::store<Cache>(at, x);
}

// buffer_store_b32.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_global_bf16x2(const Site& at, const bf16x2& x) {
    detail::store<Cache>(at, x);
}

// buffer_store_b64.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_global_bf16x4(const Site& at, const bf16x4& x) {
    detail::store<Cache>(at, x);
}

// buffer_store_b128.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_global_bf16x8(const Site& at, const bf16x8& x) {
    detail::store<Cache>(at, x);
}

// No native atomic add for this: a loop of global_atomic_cmpswap_b32 on the enclosing word.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE bf16x1 atomic_add_global_bf16x1(const Site& at, const bf16x1& x) {
    return detail::swap_in_word<detail::op_add, Memory>(at, x);
}

// buffer_atomic_pk_add_bf16.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE bf16x2 atomic_add_global_bf16x2(const Site& at, const bf16x2& x) {
    if constexpr (Memory == memory_kind::device) {
        return detail::issue<detail::pk_add_bf16, Memory, Fetch>(at, x);
    } else {
        // The native form may do nothing on managed or host memory: a loop of global_atomic_cmpswap_b32.
        return detail::swap_loop<detail::op_add, 4, Memory>(at, x);
    }
}

// 2 x buffer_atomic_pk_add_bf16.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE bf16x4 atomic_add_global_bf16x4(const Site& at, const bf16x4& x) {
    if constexpr (Memory == memory_kind::device) {
        return detail::issue<detail::pk_add_bf16, Memory, Fetch>(at, x);
    } else {
        // The native form may do nothing on managed or host memory: a loop of global_atomic_cmpswap_b64.
        return detail::swap_loop<detail::op_add, 8, Memory>(at, x);
    }
}

// 4 x buffer_atomic_pk_add_bf16.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE bf16x8 atomic_add_global_bf16x8(const Site& at, const bf16x8& x) {
    if constexpr (Memory == memory_kind::device) {
        return detail::issue<detail::pk_add_bf16, Memory, Fetch>(at, x);
    } else {
        // The native form may do nothing on managed or host memory: 2 x a loop of global_atomic_cmpswap_b64.
        return detail::swap_loop<detail::op_add, 8, Memory>(at, x);
    }
}

// No native atomic max for this: a loop of global_atomic_cmpswap_b32 on the enclosing word.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE bf16x1 atomic_max_global_bf16x1(const Site& at, const bf16x1& x) {
    return detail::swap_in_word<detail::op_max, Memory>(at, x);
}

// No native atomic max for this: a loop of global_atomic_cmpswap_b32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE bf16x2 atomic_max_global_bf16x2(const Site& at, const bf16x2& x) {
    return detail::swap_loop<detail::op_max, 4, Memory>(at, x);
}

// No native atomic max for this: a loop of global_atomic_cmpswap_b64.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE bf16x4 atomic_max_global_bf16x4(const Site& at, const bf16x4& x) {
    return detail::swap_loop<detail::op_max, 8, Memory>(at, x);
}

// No native atomic max for this: 2 x a loop of global_atomic_cmpswap_b64.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE bf16x8 atomic_max_global_bf16x8(const Site& at, const bf16x8& x) {
    return detail::swap_loop<detail::op_max, 8, Memory>(at, x);
}

// No native atomic min for this: a loop of global_atomic_cmpswap_b32 on the enclosing word.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE bf16x1 atomic_min_global_bf16x1(const Site& at, const bf16x1& x) {
    return detail::swap_in_word<detail::op_min, Memory>(at, x);
}

// No native atomic min for this: a loop of global_atomic_cmpswap_b32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE bf16x2 atomic_min_global_bf16x2(const Site& at, const bf16x2& x) {
    return detail::swap_loop<detail::op_min, 4, Memory>(at, x);
}

// No native atomic min for this: a loop of global_atomic_cmpswap_b64.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE bf16x4 atomic_min_global_bf16x4(const Site& at, const bf16x4& x) {
    return detail::swap_loop<detail::op_min, 8, Memory>(at, x);
}

// No native atomic min for this: 2 x a loop of global_atomic_cmpswap_b64.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE bf16x8 atomic_min_global_bf16x8(const Site& at, const bf16x8& x) {
    return detail::swap_loop<detail::op_min, 8, Memory>(at, x);
}

// ---- address_space::generic ----

// flat_load_u16.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE bf16x1 load_generic_bf16x1(const Site& at) {
    return detail::load<bf16x1, Cache>(at);
}

// flat_load_b32.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE bf16x2 load_generic_bf16x2(const Site& at) {
    return detail::load<bf16x2, Cache>(at);
}

// flat_load_b64.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE bf16x4 load_generic_bf16x4(const Site& at) {
    return detail::load<bf16x4, Cache>(at);
}

// flat_load_b128.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE bf16x8 load_generic_bf16x8(const Site& at) {
    return detail::load<bf16x8, Cache>(at);
}

// flat_store_b16.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_generic_bf16x1(const Site& at, const bf16x1& x) {
    detail::store<Cache>(at, x);
}

// flat_store_b32.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_generic_bf16x2(const Site& at, const bf16x2& x) {
    detail::store<Cache>(at, x);
}

// flat_store_b64.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_generic_bf16x4(const Site& at, const bf16x4& x) {
    detail::store<Cache>(at, x);
}

// flat_store_b128.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_generic_bf16x8(const Site& at, const bf16x8& x) {
    detail::store<Cache>(at, x);
}

// No native atomic add for this: a loop of flat_atomic_cmpswap_b32 on the enclosing word.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE bf16x1 atomic_add_generic_bf16x1(const Site& at, const bf16x1& x) {
    return detail::swap_in_word<detail::op_add, Memory>(at, x);
}

// flat_atomic_pk_add_bf16.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE bf16x2 atomic_add_generic_bf16x2(const Site& at, const bf16x2& x) {
    if constexpr (Memory == memory_kind::device) {
        return detail::issue<detail::pk_add_bf16, Memory, Fetch>(at, x);
    } else {
        // The native form may do nothing on managed or host memory: a loop of flat_atomic_cmpswap_b32.
        return detail::swap_loop<detail::op_add, 4, Memory>(at, x);
    }
}

// 2 x flat_atomic_pk_add_bf16.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE bf16x4 atomic_add_generic_bf16x4(const Site& at, const bf16x4& x) {
    if constexpr (Memory == memory_kind::device) {
        return detail::issue<detail::pk_add_bf16, Memory, Fetch>(at, x);
    } else {
        // The native form may do nothing on managed or host memory: a loop of flat_atomic_cmpswap_b64.
        return detail::swap_loop<detail::op_add, 8, Memory>(at, x);
    }
}

// 4 x flat_atomic_pk_add_bf16.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE bf16x8 atomic_add_generic_bf16x8(const Site& at, const bf16x8& x) {
    if constexpr (Memory == memory_kind::device) {
        return detail::issue<detail::pk_add_bf16, Memory, Fetch>(at, x);
    } else {
        // The native form may do nothing on managed or host memory: 2 x a loop of flat_atomic_cmpswap_b64.
        return detail::swap_loop<detail::op_add, 8, Memory>(at, x);
    }
}

// No native atomic max for this: a loop of flat_atomic_cmpswap_b32 on the enclosing word.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE bf16x1 atomic_max_generic_bf16x1(const Site& at, const bf16x1& x) {
    return detail::swap_in_word<detail::op_max, Memory>(at, x);
}

// No native atomic max for this: a loop of flat_atomic_cmpswap_b32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE bf16x2 atomic_max_generic_bf16x2(const Site& at, const bf16x2& x) {
    return detail::swap_loop<detail::op_max, 4, Memory>(at, x);
}

// No native atomic max for this: a loop of flat_atomic_cmpswap_b64.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE bf16x4 atomic_max_generic_bf16x4(const Site& at, const bf16x4& x) {
    return detail::swap_loop<detail::op_max, 8, Memory>(at, x);
}

// No native atomic max for this: 2 x a loop of flat_atomic_cmpswap_b64.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE bf16x8 atomic_max_generic_bf16x8(const Site& at, const bf16x8& x) {
    return detail::swap_loop<detail::op_max, 8, Memory>(at, x);
}

// No native atomic min for this: a loop of flat_atomic_cmpswap_b32 on the enclosing word.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE bf16x1 atomic_min_generic_bf16x1(const Site& at, const bf16x1& x) {
    return detail::swap_in_word<detail::op_min, Memory>(at, x);
}

// No native atomic min for this: a loop of flat_atomic_cmpswap_b32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE bf16x2 atomic_min_generic_bf16x2(const Site& at, const bf16x2& x) {
    return detail::swap_loop<detail::op_min, 4, Memory>(at, x);
}

// No native atomic min for this: a loop of flat_atomic_cmpswap_b64.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE bf16x4 atomic_min_generic_bf16x4(const Site& at, const bf16x4& x) {
    return detail::swap_loop<detail::op_min, 8, Memory>(at, x);
}

// No native atomic min for this: 2 x a loop of flat_atomic_cmpswap_b64.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE bf16x8 atomic_min_generic_bf16x8(const Site& at, const bf16x8& x) {
    return detail::swap_loop<detail::op_min, 8, Memory>(at, x);
}

// ---- address_space::lds ----

// ds_load_u16.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE bf16x1 load_lds_bf16x1(const Site& at) {
    return detail::load<bf16x1, Cache>(at);
}

// ds_load_b32.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE bf16x2 load_lds_bf16x2(const Site& at) {
    return detail::load<bf16x2, Cache>(at);
}

// ds_load_b64.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE bf16x4 load_lds_bf16x4(const Site& at) {
    return detail::load<bf16x4, Cache>(at);
}

// ds_load_b128.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE bf16x8 load_lds_bf16x8(const Site& at) {
    return detail::load<bf16x8, Cache>(at);
}

// ds_store_b16.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_lds_bf16x1(const Site& at, const bf16x1& x) {
    detail::store<Cache>(at, x);
}

// ds_store_b32.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_lds_bf16x2(const Site& at, const bf16x2& x) {
    detail::store<Cache>(at, x);
}

// ds_store_b64.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_lds_bf16x4(const Site& at, const bf16x4& x) {
    detail::store<Cache>(at, x);
}

// ds_store_b128.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_lds_bf16x8(const Site& at, const bf16x8& x) {
    detail::store<Cache>(at, x);
}

// No native atomic add for this: a loop of ds_cmpstore_rtn_b32 on the enclosing word.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE bf16x1 atomic_add_lds_bf16x1(const Site& at, const bf16x1& x) {
    return detail::swap_in_word<detail::op_add, Memory>(at, x);
}

// ds_pk_add_bf16.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE bf16x2 atomic_add_lds_bf16x2(const Site& at, const bf16x2& x) {
    return detail::issue<detail::pk_add_bf16, Memory, Fetch>(at, x);
}

// 2 x ds_pk_add_bf16.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE bf16x4 atomic_add_lds_bf16x4(const Site& at, const bf16x4& x) {
    return detail::issue<detail::pk_add_bf16, Memory, Fetch>(at, x);
}

// 4 x ds_pk_add_bf16.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE bf16x8 atomic_add_lds_bf16x8(const Site& at, const bf16x8& x) {
    return detail::issue<detail::pk_add_bf16, Memory, Fetch>(at, x);
}

// No native atomic max for this: a loop of ds_cmpstore_rtn_b32 on the enclosing word.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE bf16x1 atomic_max_lds_bf16x1(const Site& at, const bf16x1& x) {
    return detail::swap_in_word<detail::op_max, Memory>(at, x);
}

// No native atomic max for this: a loop of ds_cmpstore_rtn_b32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE bf16x2 atomic_max_lds_bf16x2(const Site& at, const bf16x2& x) {
    return detail::swap_loop<detail::op_max, 4, Memory>(at, x);
}

// No native atomic max for this: a loop of ds_cmpstore_rtn_b64.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE bf16x4 atomic_max_lds_bf16x4(const Site& at, const bf16x4& x) {
    return detail::swap_loop<detail::op_max, 8, Memory>(at, x);
}

// No native atomic max for this: 2 x a loop of ds_cmpstore_rtn_b64.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE bf16x8 atomic_max_lds_bf16x8(const Site& at, const bf16x8& x) {
    return detail::swap_loop<detail::op_max, 8, Memory>(at, x);
}

// No native atomic min for this: a loop of ds_cmpstore_rtn_b32 on the enclosing word.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE bf16x1 atomic_min_lds_bf16x1(const Site& at, const bf16x1& x) {
    return detail::swap_in_word<detail::op_min, Memory>(at, x);
}

// No native atomic min for this: a loop of ds_cmpstore_rtn_b32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE bf16x2 atomic_min_lds_bf16x2(const Site& at, const bf16x2& x) {
    return detail::swap_loop<detail::op_min, 4, Memory>(at, x);
}

// No native atomic min for this: a loop of ds_cmpstore_rtn_b64.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE bf16x4 atomic_min_lds_bf16x4(const Site& at, const bf16x4& x) {
    return detail::swap_loop<detail::op_min, 8, Memory>(at, x);
}

// No native atomic min for this: 2 x a loop of ds_cmpstore_rtn_b64.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE bf16x8 atomic_min_lds_bf16x8(const Site& at, const bf16x8& x) {
    return detail::swap_loop<detail::op_min, 8, Memory>(at, x);
}

// ---- address_space::vgpr ----

// Register moves only.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE bf16x1 load_vgpr_bf16x1(const Site& at) {
    return detail::load_registers<bf16, 1>(at);
}

// Register moves only.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE bf16x2 load_vgpr_bf16x2(const Site& at) {
    return detail::load_registers<bf16, 2>(at);
}

// Register moves only.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE bf16x4 load_vgpr_bf16x4(const Site& at) {
    return detail::load_registers<bf16, 4>(at);
}

// Register moves only.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE bf16x8 load_vgpr_bf16x8(const Site& at) {
    return detail::load_registers<bf16, 8>(at);
}

// Register moves only.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_vgpr_bf16x1(const Site& at, const bf16x1& x) {
    detail::store_registers(at, x);
}

// Register moves only.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_vgpr_bf16x2(const Site& at, const bf16x2& x) {
    detail::store_registers(at, x);
}

// Register moves only.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_vgpr_bf16x4(const Site& at, const bf16x4& x) {
    detail::store_registers(at, x);
}

// Register moves only.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_vgpr_bf16x8(const Site& at, const bf16x8& x) {
    detail::store_registers(at, x);
}

}  // namespace gfx1201

namespace detail {
GFXGEN_BIND(global, bf16, 1)
GFXGEN_BIND(global, bf16, 2)
GFXGEN_BIND(global, bf16, 4)
GFXGEN_BIND(global, bf16, 8)
GFXGEN_BIND(generic, bf16, 1)
GFXGEN_BIND(generic, bf16, 2)
GFXGEN_BIND(generic, bf16, 4)
GFXGEN_BIND(generic, bf16, 8)
GFXGEN_BIND(lds, bf16, 1)
GFXGEN_BIND(lds, bf16, 2)
GFXGEN_BIND(lds, bf16, 4)
GFXGEN_BIND(lds, bf16, 8)
GFXGEN_BIND_ACCESSES(vgpr, bf16, 1)
GFXGEN_BIND_ACCESSES(vgpr, bf16, 2)
GFXGEN_BIND_ACCESSES(vgpr, bf16, 4)
GFXGEN_BIND_ACCESSES(vgpr, bf16, 8)
}  // namespace detail
}  // namespace gfxgen

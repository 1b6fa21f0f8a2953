// Generated from variants/dtype.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// The f16 variants for gfx942 (CDNA 3).
#pragma once

namespace gfxgen::detail {

// The compiler makes v_cvt_f16_f32 of a cast to _Float16.
template <>
struct codec<f16> {
    static constexpr int lanes = 1;
    static constexpr bool in_hardware = true;

    GFXGEN_INLINE static constexpr f32 decode(f16 x) { return f32(bit_cast<_Float16>(x)); }
    GFXGEN_INLINE static constexpr f16 encode(f32 x) {
#pragma clang fp contract(off)
        return bit_cast<f16>(_Float16(x));
    }
};

}  // namespace gfxgen::detail

namespace gfxgen {
inline namespace gfx942 {

using f16x1 = thread_buffer<f16, 1>;
using f16x2 = thread_buffer<f16, 2>;
using f16x4 = thread_buffer<f16, 4>;
using f16x8 = thread_buffer<f16, 8>;

// ---- address_space::global ----

// buffer_load_ushort.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE f16x1 load_global_f16x1(const Site& at) {
    return detail::load<f16x1, Cache>(at);
}

// buffer_load_dword.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE f16x2 load_global_f16x2(const Site& at) {
    return detail::load<f16x2, Cache>(at);
}

// buffer_load_dwordx2.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE f16x4 load_global_f16x4(const Site& at) {
    return detail::load<f16x4, Cache>(at);
}

// buffer_load_dwordx4.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE f16x8 load_global_f16x8(const Site& at) {
    return detail::load<f16x8, Cache>(at);
}

// buffer_store_short.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_global_f16x1(const Site& at, const f16x1& x) {
    detail::store<Cache>(at, x);
}

// buffer_store_dword.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_global_f16x2(const Site& at, const f16x2& x) {
    detail::store<Cache>(at, x);
}

// buffer_store_dwordx2.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_global_f16x4(const Site& at, const f16x4& x) {
    detail::store<Cache>(at, x);
}

// buffer_store_dwordx4.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_global_f16x8(const Site& at, const f16x8& x) {
    detail::store<Cache>(at, x);
}

// No native atomic add for this: a loop of global_atomic_cmpswap on the enclosing word.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x1 atomic_add_global_f16x1(const Site& at, const f16x1& x) {
    return detail::swap_in_word<detail::op_add, Memory>(at, x);
}

// buffer_atomic_pk_add_f16.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x2 atomic_add_global_f16x2(const Site& at, const f16x2& x) {
    if constexpr (Memory == memory_kind::device) {
        return detail::issue<detail::pk_add_f16, Memory, Fetch>(at, x);
    } else {
        // The native form may do nothing on managed or host memory: a loop of global_atomic_cmpswap.
        return detail::swap_loop<detail::op_add, 4, Memory>(at, x);
    }
}

// 2 x buffer_atomic_pk_add_f16.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x4 atomic_add_global_f16x4(const Site& at, const f16x4& x) {
    if constexpr (Memory == memory_kind::device) {
        return detail::issue<detail::pk_add_f16, Memory, Fetch>(at, x);
    } else {
        // The native form may do nothing on managed or host memory: a loop of global_atomic_cmpswap_x2.
        return detail::swap_loop<detail::op_add, 8, Memory>(at, x);
    }
}

// 4 x buffer_atomic_pk_add_f16.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x8 atomic_add_global_f16x8(const Site& at, const f16x8& x) {
    if constexpr (Memory == memory_kind::device) {
        return detail::issue<detail::pk_add_f16, Memory, Fetch>(at, x);
    } else {
        // The native form may do nothing on managed or host memory: 2 x a loop of global_atomic_cmpswap_x2.
        return detail::swap_loop<detail::op_add, 8, Memory>(at, x);
    }
}

// No native atomic max for this: a loop of global_atomic_cmpswap on the enclosing word.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x1 atomic_max_global_f16x1(const Site& at, const f16x1& x) {
    return detail::swap_in_word<detail::op_max, Memory>(at, x);
}

// No native atomic max for this: a loop of global_atomic_cmpswap.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x2 atomic_max_global_f16x2(const Site& at, const f16x2& x) {
    return detail::swap_loop<detail::op_max, 4, Memory>(at, x);
}

// No native atomic max for this: a loop of global_atomic_cmpswap_x2.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x4 atomic_max_global_f16x4(const Site& at, const f16x4& x) {
    return detail::swap_loop<detail::op_max, 8, Memory>(at, x);
}

// No native atomic max for this: 2 x a loop of global_atomic_cmpswap_x2.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x8 atomic_max_global_f16x8(const Site& at, const f16x8& x) {
    return detail::swap_loop<detail::op_max, 8, Memory>(at, x);
}

// No native atomic min for this: a loop of global_atomic_cmpswap on the enclosing word.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x1 atomic_min_global_f16x1(const Site& at, const f16x1& x) {
    return detail::swap_in_word<detail::op_min, Memory>(at, x);
}

// No native atomic min for this: a loop of global_atomic_cmpswap.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x2 atomic_min_global_f16x2(const Site& at, const f16x2& x) {
    return detail::swap_loop<detail::op_min, 4, Memory>(at, x);
}

// No native atomic min for this: a loop of global_atomic_cmpswap_x2.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x4 atomic_min_global_f16x4(const Site& at, const f16x4& x) {
    return detail::swap_loop<detail::op_min, 8, Memory>(at, x);
}

// No native atomic min for this: 2 x a loop of global_atomic_cmpswap_x2.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x8 atomic_min_global_f16x8(const Site& at, const f16x8& x) {
    return detail::swap_loop<detail::op_min, 8, Memory>(at, x);
}

// ---- address_space::generic ----

// flat_load_ushort.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE f16x1 load_generic_f16x1(const Site& at) {
    return detail::load<f16x1, Cache>(at);
}

// flat_load_dword.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE f16x2 load_generic_f16x2(const Site& at) {
    return detail::load<f16x2, Cache>(at);
}

// flat_load_dwordx2.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE f16x4 load_generic_f16x4(const Site& at) {
    return detail::load<f16x4, Cache>(at);
}

// flat_load_dwordx4.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE f16x8 load_generic_f16x8(const Site& at) {
    return detail::load<f16x8, Cache>(at);
}

// flat_store_short.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_generic_f16x1(const Site& at, const f16x1& x) {
    detail::store<Cache>(at, x);
}

// flat_store_dword.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_generic_f16x2(const Site& at, const f16x2& x) {
    detail::store<Cache>(at, x);
}

// flat_store_dwordx2.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_generic_f16x4(const Site& at, const f16x4& x) {
    detail::store<Cache>(at, x);
}

// flat_store_dwordx4.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_generic_f16x8(const Site& at, const f16x8& x) {
    detail::store<Cache>(at, x);
}

// No native atomic add for this: a loop of flat_atomic_cmpswap on the enclosing word.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x1 atomic_add_generic_f16x1(const Site& at, const f16x1& x) {
    return detail::swap_in_word<detail::op_add, Memory>(at, x);
}

// flat_atomic_pk_add_f16.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x2 atomic_add_generic_f16x2(const Site& at, const f16x2& x) {
    if constexpr (Memory == memory_kind::device) {
        return detail::issue<detail::pk_add_f16, Memory, Fetch>(at, x);
    } else {
        // The native form may do nothing on managed or host memory: a loop of flat_atomic_cmpswap.
        return detail::swap_loop<detail::op_add, 4, Memory>(at, x);
    }
}

// 2 x flat_atomic_pk_add_f16.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x4 atomic_add_generic_f16x4(const Site& at, const f16x4& x) {
    if constexpr (Memory == memory_kind::device) {
        return detail::issue<detail::pk_add_f16, Memory, Fetch>(at, x);
    } else {
        // The native form may do nothing on managed or host memory: a loop of flat_atomic_cmpswap_x2.
        return detail::swap_loop<detail::op_add, 8, Memory>(at, x);
    }
}

// 4 x flat_atomic_pk_add_f16.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x8 atomic_add_generic_f16x8(const Site& at, const f16x8& x) {
    if constexpr (Memory == memory_kind::device) {
        return detail::issue<detail::pk_add_f16, Memory, Fetch>(at, x);
    } else {
        // The native form may do nothing on managed or host memory: 2 x a loop of flat_atomic_cmpswap_x2.
        return detail::swap_loop<detail::op_add, 8, Memory>(at, x);
    }
}

// No native atomic max for this: a loop of flat_atomic_cmpswap on the enclosing word.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x1 atomic_max_generic_f16x1(const Site& at, const f16x1& x) {
    return detail::swap_in_word<detail::op_max, Memory>(at, x);
}

// No native atomic max for this: a loop of flat_atomic_cmpswap.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x2 atomic_max_generic_f16x2(const Site& at, const f16x2& x) {
    return detail::swap_loop<detail::op_max, 4, Memory>(at, x);
}

// No native atomic max for this: a loop of flat_atomic_cmpswap_x2.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x4 atomic_max_generic_f16x4(const Site& at, const f16x4& x) {
    return detail::swap_loop<detail::op_max, 8, Memory>(at, x);
}

// No native atomic max for this: 2 x a loop of flat_atomic_cmpswap_x2.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x8 atomic_max_generic_f16x8(const Site& at, const f16x8& x) {
    return detail::swap_loop<detail::op_max, 8, Memory>(at, x);
}

// No native atomic min for this: a loop of flat_atomic_cmpswap on the enclosing word.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x1 atomic_min_generic_f16x1(const Site& at, const f16x1& x) {
    return detail::swap_in_word<detail::op_min, Memory>(at, x);
}

// No native atomic min for this: a loop of flat_atomic_cmpswap.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x2 atomic_min_generic_f16x2(const Site& at, const f16x2& x) {
    return detail::swap_loop<detail::op_min, 4, Memory>(at, x);
}

// No native atomic min for this: a loop of flat_atomic_cmpswap_x2.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x4 atomic_min_generic_f16x4(const Site& at, const f16x4& x) {
    return detail::swap_loop<detail::op_min, 8, Memory>(at, x);
}

// No native atomic min for this: 2 x a loop of flat_atomic_cmpswap_x2.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x8 atomic_min_generic_f16x8(const Site& at, const f16x8& x) {
    return detail::swap_loop<detail::op_min, 8, Memory>(at, x);
}

// ---- address_space::lds ----

// ds_read_u16.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE f16x1 load_lds_f16x1(const Site& at) {
    return detail::load<f16x1, Cache>(at);
}

// ds_read_b32.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE f16x2 load_lds_f16x2(const Site& at) {
    return detail::load<f16x2, Cache>(at);
}

// ds_read_b64.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE f16x4 load_lds_f16x4(const Site& at) {
    return detail::load<f16x4, Cache>(at);
}

// ds_read_b128.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE f16x8 load_lds_f16x8(const Site& at) {
    return detail::load<f16x8, Cache>(at);
}

// ds_write_b16.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_lds_f16x1(const Site& at, const f16x1& x) {
    detail::store<Cache>(at, x);
}

// ds_write_b32.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_lds_f16x2(const Site& at, const f16x2& x) {
    detail::store<Cache>(at, x);
}

// ds_write_b64.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_lds_f16x4(const Site& at, const f16x4& x) {
    detail::store<Cache>(at, x);
}

// ds_write_b128.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_lds_f16x8(const Site& at, const f16x8& x) {
    detail::store<Cache>(at, x);
}

// No native atomic add for this: a loop of ds_cmpst_rtn_b32 on the enclosing word.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x1 atomic_add_lds_f16x1(const Site& at, const f16x1& x) {
    return detail::swap_in_word<detail::op_add, Memory>(at, x);
}

// ds_pk_add_f16.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x2 atomic_add_lds_f16x2(const Site& at, const f16x2& x) {
    return detail::issue<detail::pk_add_f16, Memory, Fetch>(at, x);
}

// 2 x ds_pk_add_f16.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x4 atomic_add_lds_f16x4(const Site& at, const f16x4& x) {
    return detail::issue<detail::pk_add_f16, Memory, Fetch>(at, x);
}

// 4 x ds_pk_add_f16.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x8 atomic_add_lds_f16x8(const Site& at, const f16x8& x) {
    return detail::issue<detail::pk_add_f16, Memory, Fetch>(at, x);
}

// No native atomic max for this: a loop of ds_cmpst_rtn_b32 on the enclosing word.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x1 atomic_max_lds_f16x1(const Site& at, const f16x1& x) {
    return detail::swap_in_word<detail::op_max, Memory>(at, x);
}

// No native atomic max for this: a loop of ds_cmpst_rtn_b32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x2 atomic_max_lds_f16x2(const Site& at, const f16x2& x) {
    return detail::swap_loop<detail::op_max, 4, Memory>(at, x);
}

// No native atomic max for this: a loop of ds_cmpst_rtn_b64.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x4 atomic_max_lds_f16x4(const Site& at, const f16x4& x) {
    return detail::swap_loop<detail::op_max, 8, Memory>(at, x);
}

// No native atomic max for this: 2 x a loop of ds_cmpst_rtn_b64.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x8 atomic_max_lds_f16x8(const Site& at, const f16x8& x) {
    return detail::swap_loop<detail::op_max, 8, Memory>(at, x);
}

// No native atomic min for this: a loop of ds_cmpst_rtn_b32 on the enclosing word.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x1 atomic_min_lds_f16x1(const Site& at, const f16x1& x) {
    return detail::swap_in_word<detail::op_min, Memory>(at, x);
}

// No native atomic min for this: a loop of ds_cmpst_rtn_b32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x2 atomic_min_lds_f16x2(const Site& at, const f16x2& x) {
    return detail::swap_loop<detail::op_min, 4, Memory>(at, x);
}

// No native atomic min for this: a loop of ds_cmpst_rtn_b64.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x4 atomic_min_lds_f16x4(const Site& at, const f16x4& x) {
    return detail::swap_loop<detail::op_min, 8, Memory>(at, x);
}

// No native atomic min for this: 2 x a loop of ds_cmpst_rtn_b64.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x8 atomic_min_lds_f16x8(const Site& at, const f16x8& x) {
    return detail::swap_loop<detail::op_min, 8, Memory>(at, x);
}

// ---- address_space::vgpr ----

// Register moves only.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE f16x1 load_vgpr_f16x1(const Site& at) {
    return detail::load_registers<f16, 1>(at);
}

// Register moves only.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE f16x2 load_vgpr_f16x2(const Site& at) {
    return detail::load_registers<f16, 2>(at);
}

// Register moves only.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE f16x4 load_vgpr_f16x4(const Site& at) {
    return detail::load_registers<f16, 4>(at);
}

// Register moves only.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE f16x8 load_vgpr_f16x8(const Site& at) {
    return detail::load_registers<f16, 8>(at);
}

// Register moves only.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_vgpr_f16x1(const Site& at, const f16x1& x) {
    detail::store_registers(at, x);
}

// Register moves only.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_vgpr_f16x2(const Site& at, const f16x2& x) {
    detail::store_registers(at, x);
}

// Register moves only.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_vgpr_f16x4(const Site& at, const f16x4& x) {
    detail::store_registers(at, x);
}

// Register moves only.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_vgpr_f16x8(const Site& at, const f16x8& x) {
    detail::store_registers(at, x);
}

}  // namespace gfx942

namespace detail {
GFXGEN_BIND(global, f16, 1)
GFXGEN_BIND(global, f16, 2)
GFXGEN_BIND(global, f16, 4)
GFXGEN_BIND(global, f16, 8)
GFXGEN_BIND(generic, f16, 1)
GFXGEN_BIND(generic, f16, 2)
GFXGEN_BIND(generic, f16, 4)
GFXGEN_BIND(generic, f16, 8)
GFXGEN_BIND(lds, f16, 1)
GFXGEN_BIND(lds, f16, 2)
GFXGEN_BIND(lds, f16, 4)
GFXGEN_BIND(lds, f16, 8)
GFXGEN_BIND_ACCESSES(vgpr, f16, 1)
GFXGEN_BIND_ACCESSES(vgpr, f16, 2)
GFXGEN_BIND_ACCESSES(vgpr, f16, 4)
GFXGEN_BIND_ACCESSES(vgpr, f16, 8)
}  // namespace detail
}  // namespace gfxgen

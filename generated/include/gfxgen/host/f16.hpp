// Generated from variants/dtype.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// The f16 variants for the host.
#pragma once

namespace gfxgen {
inline namespace host {

using f16x1 = thread_buffer<f16, 1>;
using f16x2 = thread_buffer<f16, 2>;
using f16x4 = thread_buffer<f16, 4>;
using f16x8 = thread_buffer<f16, 8>;

// ---- address_space::global ----

// a plain access.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE f16x1 load_global_f16x1(const Site& at) {
    return detail::load<f16x1, Cache>(at);
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE f16x2 load_global_f16x2(const Site& at) {
    return detail::load<f16x2, Cache>(at);
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE f16x4 load_global_f16x4(const Site& at) {
    return detail::load<f16x4, Cache>(at);
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE f16x8 load_global_f16x8(const Site& at) {
    return detail::load<f16x8, Cache>(at);
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_global_f16x1(const Site& at, const f16x1& x) {
    detail::store<Cache>(at, x);
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_global_f16x2(const Site& at, const f16x2& x) {
    detail::store<Cache>(at, x);
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_global_f16x4(const Site& at, const f16x4& x) {
    detail::store<Cache>(at, x);
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_global_f16x8(const Site& at, const f16x8& x) {
    detail::store<Cache>(at, x);
}

// No native atomic add for this: a loop of __atomic_compare_exchange on the enclosing word.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x1 atomic_add_global_f16x1(const Site& at, const f16x1& x) {
    return detail::swap_in_word<detail::op_add, Memory>(at, x);
}

// No native atomic add for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x2 atomic_add_global_f16x2(const Site& at, const f16x2& x) {
    return detail::swap_loop<detail::op_add, 4, Memory>(at, x);
}

// No native atomic add for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x4 atomic_add_global_f16x4(const Site& at, const f16x4& x) {
    return detail::swap_loop<detail::op_add, 8, Memory>(at, x);
}

// No native atomic add for this: 2 x a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x8 atomic_add_global_f16x8(const Site& at, const f16x8& x) {
    return detail::swap_loop<detail::op_add, 8, Memory>(at, x);
}

// No native atomic max for this: a loop of __atomic_compare_exchange on the enclosing word.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x1 atomic_max_global_f16x1(const Site& at, const f16x1& x) {
    return detail::swap_in_word<detail::op_max, Memory>(at, x);
}

// No native atomic max for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x2 atomic_max_global_f16x2(const Site& at, const f16x2& x) {
    return detail::swap_loop<detail::op_max, 4, Memory>(at, x);
}

// No native atomic max for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x4 atomic_max_global_f16x4(const Site& at, const f16x4& x) {
    return detail::swap_loop<detail::op_max, 8, Memory>(at, x);
}

// No native atomic max for this: 2 x a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x8 atomic_max_global_f16x8(const Site& at, const f16x8& x) {
    return detail::swap_loop<detail::op_max, 8, Memory>(at, x);
}

// No native atomic min for this: a loop of __atomic_compare_exchange on the enclosing word.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x1 atomic_min_global_f16x1(const Site& at, const f16x1& x) {
    return detail::swap_in_word<detail::op_min, Memory>(at, x);
}

// No native atomic min for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x2 atomic_min_global_f16x2(const Site& at, const f16x2& x) {
    return detail::swap_loop<detail::op_min, 4, Memory>(at, x);
}

// No native atomic min for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x4 atomic_min_global_f16x4(const Site& at, const f16x4& x) {
    return detail::swap_loop<detail::op_min, 8, Memory>(at, x);
}

// No native atomic min for this: 2 x a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x8 atomic_min_global_f16x8(const Site& at, const f16x8& x) {
    return detail::swap_loop<detail::op_min, 8, Memory>(at, x);
}

// ---- address_space::generic ----

// a plain access.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE f16x1 load_generic_f16x1(const Site& at) {
    return detail::load<f16x1, Cache>(at);
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE f16x2 load_generic_f16x2(const Site& at) {
    return detail::load<f16x2, Cache>(at);
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE f16x4 load_generic_f16x4(const Site& at) {
    return detail::load<f16x4, Cache>(at);
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE f16x8 load_generic_f16x8(const Site& at) {
    return detail::load<f16x8, Cache>(at);
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_generic_f16x1(const Site& at, const f16x1& x) {
    detail::store<Cache>(at, x);
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_generic_f16x2(const Site& at, const f16x2& x) {
    detail::store<Cache>(at, x);
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_generic_f16x4(const Site& at, const f16x4& x) {
    detail::store<Cache>(at, x);
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_generic_f16x8(const Site& at, const f16x8& x) {
    detail::store<Cache>(at, x);
}

// No native atomic add for this: a loop of __atomic_compare_exchange on the enclosing word.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x1 atomic_add_generic_f16x1(const Site& at, const f16x1& x) {
    return detail::swap_in_word<detail::op_add, Memory>(at, x);
}

// No native atomic add for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x2 atomic_add_generic_f16x2(const Site& at, const f16x2& x) {
    return detail::swap_loop<detail::op_add, 4, Memory>(at, x);
}

// No native atomic add for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x4 atomic_add_generic_f16x4(const Site& at, const f16x4& x) {
    return detail::swap_loop<detail::op_add, 8, Memory>(at, x);
}

// No native atomic add for this: 2 x a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x8 atomic_add_generic_f16x8(const Site& at, const f16x8& x) {
    return detail::swap_loop<detail::op_add, 8, Memory>(at, x);
}

// No native atomic max for this: a loop of __atomic_compare_exchange on the enclosing word.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x1 atomic_max_generic_f16x1(const Site& at, const f16x1& x) {
    return detail::swap_in_word<detail::op_max, Memory>(at, x);
}

// No native atomic max for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x2 atomic_max_generic_f16x2(const Site& at, const f16x2& x) {
    return detail::swap_loop<detail::op_max, 4, Memory>(at, x);
}

// No native atomic max for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x4 atomic_max_generic_f16x4(const Site& at, const f16x4& x) {
    return detail::swap_loop<detail::op_max, 8, Memory>(at, x);
}

// No native atomic max for this: 2 x a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x8 atomic_max_generic_f16x8(const Site& at, const f16x8& x) {
    return detail::swap_loop<detail::op_max, 8, Memory>(at, x);
}

// No native atomic min for this: a loop of __atomic_compare_exchange on the enclosing word.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x1 atomic_min_generic_f16x1(const Site& at, const f16x1& x) {
    return detail::swap_in_word<detail::op_min, Memory>(at, x);
}

// No native atomic min for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x2 atomic_min_generic_f16x2(const Site& at, const f16x2& x) {
    return detail::swap_loop<detail::op_min, 4, Memory>(at, x);
}

// No native atomic min for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x4 atomic_min_generic_f16x4(const Site& at, const f16x4& x) {
    return detail::swap_loop<detail::op_min, 8, Memory>(at, x);
}

// No native atomic min for this: 2 x a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x8 atomic_min_generic_f16x8(const Site& at, const f16x8& x) {
    return detail::swap_loop<detail::op_min, 8, Memory>(at, x);
}

// ---- address_space::lds ----

// a plain access.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE f16x1 load_lds_f16x1(const Site& at) {
    return detail::load<f16x1, Cache>(at);
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE f16x2 load_lds_f16x2(const Site& at) {
    return detail::load<f16x2, Cache>(at);
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE f16x4 load_lds_f16x4(const Site& at) {
    return detail::load<f16x4, Cache>(at);
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, class Site>
GFXGEN_INLINE f16x8 load_lds_f16x8(const Site& at) {
    return detail::load<f16x8, Cache>(at);
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_lds_f16x1(const Site& at, const f16x1& x) {
    detail::store<Cache>(at, x);
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_lds_f16x2(const Site& at, const f16x2& x) {
    detail::store<Cache>(at, x);
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_lds_f16x4(const Site& at, const f16x4& x) {
    detail::store<Cache>(at, x);
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device, class Site>
GFXGEN_INLINE void store_lds_f16x8(const Site& at, const f16x8& x) {
    detail::store<Cache>(at, x);
}

// No native atomic add for this: a loop of __atomic_compare_exchange on the enclosing word.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x1 atomic_add_lds_f16x1(const Site& at, const f16x1& x) {
    return detail::swap_in_word<detail::op_add, Memory>(at, x);
}

// No native atomic add for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x2 atomic_add_lds_f16x2(const Site& at, const f16x2& x) {
    return detail::swap_loop<detail::op_add, 4, Memory>(at, x);
}

// No native atomic add for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x4 atomic_add_lds_f16x4(const Site& at, const f16x4& x) {
    return detail::swap_loop<detail::op_add, 8, Memory>(at, x);
}

// No native atomic add for this: 2 x a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x8 atomic_add_lds_f16x8(const Site& at, const f16x8& x) {
    return detail::swap_loop<detail::op_add, 8, Memory>(at, x);
}

// No native atomic max for this: a loop of __atomic_compare_exchange on the enclosing word.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x1 atomic_max_lds_f16x1(const Site& at, const f16x1& x) {
    return detail::swap_in_word<detail::op_max, Memory>(at, x);
}

// No native atomic max for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x2 atomic_max_lds_f16x2(const Site& at, const f16x2& x) {
    return detail::swap_loop<detail::op_max, 4, Memory>(at, x);
}

// No native atomic max for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x4 atomic_max_lds_f16x4(const Site& at, const f16x4& x) {
    return detail::swap_loop<detail::op_max, 8, Memory>(at, x);
}

// No native atomic max for this: 2 x a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x8 atomic_max_lds_f16x8(const Site& at, const f16x8& x) {
    return detail::swap_loop<detail::op_max, 8, Memory>(at, x);
}

// No native atomic min for this: a loop of __atomic_compare_exchange on the enclosing word.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x1 atomic_min_lds_f16x1(const Site& at, const f16x1& x) {
    return detail::swap_in_word<detail::op_min, Memory>(at, x);
}

// No native atomic min for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x2 atomic_min_lds_f16x2(const Site& at, const f16x2& x) {
    return detail::swap_loop<detail::op_min, 4, Memory>(at, x);
}

// No native atomic min for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false, class Site>
GFXGEN_INLINE f16x4 atomic_min_lds_f16x4(const Site& at, const f16x4& x) {
    return detail::swap_loop<detail::op_min, 8, Memory>(at, x);
}

// No native atomic min for this: 2 x a loop of __atomic_compare_exchange.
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

}  // namespace host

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

// Generated from host/memory.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// Loads, stores and compare-and-swap at a site, on the host.
#pragma once

namespace gfxgen::detail {

// The compiler keeps no value of memory across this, and holds no store back past it.
template <cache_policy Cache>
GFXGEN_INLINE void if_coherent_forget_memory() {
    if constexpr (is_coherent<Cache>) asm volatile("" : : : "memory");
}

template <class X, cache_policy Cache, address_space Space>
GFXGEN_INLINE X load(const pointer_site<Space>& at) {
    X x{};
    if_coherent_forget_memory<Cache>();
    if (at.in_range) __builtin_memcpy(static_cast<void*>(&x), at.address, sizeof(X));
    return x;
}

template <cache_policy Cache, address_space Space, class X>
GFXGEN_INLINE void store(const pointer_site<Space>& at, const X& x) {
    if (at.in_range) __builtin_memcpy(at.address, &x, sizeof(X));
    if_coherent_forget_memory<Cache>();
}

template <int Bytes> using swap_word = unsigned_of<Bytes>;

template <class Word, memory_kind, address_space Space>
GFXGEN_INLINE Word peek(const pointer_site<Space>& at) {
    return __atomic_load_n(reinterpret_cast<Word*>(at.address), __ATOMIC_RELAXED);
}

// Sequentially consistent, so that the compiler moves no access to a neighbour across it.
template <memory_kind, address_space Space, class Word>
GFXGEN_INLINE Word swap_if_equal(const pointer_site<Space>& at, Word expected, Word desired) {
    __atomic_compare_exchange_n(reinterpret_cast<Word*>(at.address), &expected, desired, false, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST);
    return expected;
}

}  // namespace gfxgen::detail

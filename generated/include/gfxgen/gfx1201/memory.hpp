// Generated from amdgcn/memory.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// Loads, stores and compare-and-swap at a site, on gfx1201 (RDNA 4).
#pragma once

namespace gfxgen::detail {

template <class T, address_space Space>
GFXGEN_DEVICE auto pointer_to(const pointer_site<Space>& at) {
    if constexpr (is<Space, address_space::global>) return (__attribute__((address_space(1))) T*)at.address;
    else if constexpr (is<Space, address_space::lds>) return (__attribute__((address_space(3))) T*)at.address;
    else return (T*)at.address;
}

template <memory_kind Memory, address_space Space>
inline constexpr int scope_of = is<Space, address_space::lds>     ? __MEMORY_SCOPE_WRKGRP
                                : is<Memory, memory_kind::system> ? __MEMORY_SCOPE_SYSTEM
                                                                : __MEMORY_SCOPE_DEVICE;

// What one instruction moves. It may alias anything, and in global memory lie anywhere.
template <int Bytes> using raw = choose_t<(Bytes <= 4), unsigned_of<Bytes>, simd<u32, (Bytes + 3) / 4>>;

template <int Bytes, address_space Space>
struct __attribute__((packed, may_alias, aligned(is<Space, address_space::global> ? 1 : Bytes))) cell {
    raw<Bytes> bits;
};

template <class Word>
struct __attribute__((may_alias)) word_cell {
    Word bits;
};

template <int Bytes> using swap_word = unsigned_of<Bytes>;

template <class Word, memory_kind Memory, address_space Space>
GFXGEN_DEVICE Word peek(const pointer_site<Space>& at) {
    return __scoped_atomic_load_n(&pointer_to<word_cell<Word>>(at)->bits, __ATOMIC_RELAXED, scope_of<Memory, Space>);
}

template <memory_kind Memory, address_space Space, class Word>
GFXGEN_DEVICE Word swap_if_equal(const pointer_site<Space>& at, Word expected, Word desired) {
    __scoped_atomic_compare_exchange_n(pointer_to<Word>(at), &expected, desired, false, __ATOMIC_RELAXED,
                                       __ATOMIC_RELAXED, scope_of<Memory, Space>);
    return expected;
}

template <class X, cache_policy Cache>
GFXGEN_DEVICE X load(const buffer_site& at) { return load_buffer<X, Cache>(at.descriptor, at.offset); }

template <cache_policy Cache, class X>
GFXGEN_DEVICE void store(const buffer_site& at, const X& x) { store_buffer<Cache>(x, at.descriptor, at.offset); }

// The language has no way to put cache bits on a wide access. In global memory a descriptor for
// the gibibyte around the address does it. Other spaces take scoped atomics, word by word.
template <cache_policy Cache, address_space Space>
inline constexpr bool is_plain = is<Cache, cache_policy::normal> || (is<Space, address_space::lds> && !is_coherent<Cache>);

template <cache_policy Cache>
inline constexpr memory_kind coherent_with = is<Cache, cache_policy::system_coherent> ? memory_kind::system : memory_kind::device;

GFXGEN_DEVICE buffer_site with_descriptor(const pointer_site<address_space::global>& at) {
    const u32 offset = u32(reinterpret_cast<u64>(at.address) % gibibyte);
    return {at, {at.address - offset, u32(gibibyte) + 16}, offset};
}

template <class X, cache_policy Cache, address_space Space>
GFXGEN_DEVICE X load(const pointer_site<Space>& at) {
    raw<sizeof(X)> bits{};
    if (!at.in_range) return bit_cast<X>(bits);
    if constexpr (is_plain<Cache, Space>) {
        bits = pointer_to<cell<sizeof(X), Space>>(at)->bits;
    } else if constexpr (is<Space, address_space::global>) {
        bits = load<raw<sizeof(X)>, Cache>(with_descriptor(at));
    } else if constexpr (is_coherent<Cache>) {
        using Word = unsigned_of<sizeof(X)>;
        thread_buffer<Word, sizeof(X) / sizeof(Word)> words;
        GFXGEN_UNROLL
        for (int k = 0; k < words.size(); ++k) words[k] = peek<Word, coherent_with<Cache>>(at + k * sizeof(Word));
        bits = bit_cast<raw<sizeof(X)>>(words);
    } else {
        using Bits __attribute__((may_alias)) = raw<sizeof(X)>;
        bits = __builtin_nontemporal_load(reinterpret_cast<const Bits*>(at.address));
    }
    return bit_cast<X>(bits);
}

template <cache_policy Cache, address_space Space, class X>
GFXGEN_DEVICE void store(const pointer_site<Space>& at, const X& x) {
    if (!at.in_range) return;
    const auto bits = bit_cast<raw<sizeof(X)>>(x);
    if constexpr (is_plain<Cache, Space>) {
        pointer_to<cell<sizeof(X), Space>>(at)->bits = bits;
    } else if constexpr (is<Space, address_space::global>) {
        store<Cache>(with_descriptor(at), bits);
    } else if constexpr (is_coherent<Cache>) {
        using Word = unsigned_of<sizeof(X)>;
        const auto words = bit_cast<thread_buffer<Word, sizeof(X) / sizeof(Word)>>(bits);
        GFXGEN_UNROLL
        for (int k = 0; k < words.size(); ++k) {
            __scoped_atomic_store_n(&pointer_to<word_cell<Word>>(at)[k].bits, words[k], __ATOMIC_RELAXED,
                                    scope_of<coherent_with<Cache>, Space>);
        }
    } else {
        using Bits __attribute__((may_alias)) = raw<sizeof(X)>;
        __builtin_nontemporal_store(bits, reinterpret_cast<Bits*>(at.address));
    }
}

}  // namespace gfxgen::detail

// Generated from variants/dtype.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// The i32 variants for the host.
#pragma once

namespace gfxgen::detail {

// The sum of `old` and `x`, for each i32 in the word. Their top bits are added apart, so that no carry reaches a neighbour.
template <class Word>
GFXGEN_INLINE Word sum_of_i32(Word old, Word x) {
    constexpr Word tops = Word(0x8000000080000000u);
    return Word(((old & ~tops) + (x & ~tops)) ^ ((old ^ x) & tops));
}

// The max of `old` and `x`, for each i32 in the word.
template <class Word>
GFXGEN_INLINE Word max_of_i32(Word old, Word x) {
    Word result = 0;
    GFXGEN_UNROLL for (u32 at = 0; at < 8 * sizeof(Word); at += 32) {
        const u32 a = old >> at, b = x >> at;
        result |= Word(i32(b) > i32(a) ? b : a) << at;
    }
    return result;
}

// The min of `old` and `x`, for each i32 in the word.
template <class Word>
GFXGEN_INLINE Word min_of_i32(Word old, Word x) {
    Word result = 0;
    GFXGEN_UNROLL for (u32 at = 0; at < 8 * sizeof(Word); at += 32) {
        const u32 a = old >> at, b = x >> at;
        result |= Word(i32(b) < i32(a) ? b : a) << at;
    }
    return result;
}

}  // namespace gfxgen::detail

namespace gfxgen {
inline namespace host {

using i32x1 = thread_buffer<i32, 1>;
using i32x2 = thread_buffer<i32, 2>;
using i32x4 = thread_buffer<i32, 4>;

// ---- address_space::global ----

// a plain access.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE i32x1 load_global_i32x1(const i32* p) {
    detail::if_coherent_forget_memory<Cache>();
    i32x1 x;
    __builtin_memcpy((void*)&x, p, 4);
    return x;
}

// So that a kernel which passes a descriptor parses here.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE i32x1 load_global_i32x1(const buffer_descriptor& buffer, u32 offset) {
    return offset < buffer.bytes ? load_global_i32x1<Cache>((i32*)(buffer.base + offset)) : i32x1{};
}

// a plain access.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE i32x2 load_global_i32x2(const i32* p) {
    detail::if_coherent_forget_memory<Cache>();
    i32x2 x;
    __builtin_memcpy((void*)&x, p, 8);
    return x;
}

// So that a kernel which passes a descriptor parses here.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE i32x2 load_global_i32x2(const buffer_descriptor& buffer, u32 offset) {
    return offset < buffer.bytes ? load_global_i32x2<Cache>((i32*)(buffer.base + offset)) : i32x2{};
}

// a plain access.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE i32x4 load_global_i32x4(const i32* p) {
    detail::if_coherent_forget_memory<Cache>();
    i32x4 x;
    __builtin_memcpy((void*)&x, p, 16);
    return x;
}

// So that a kernel which passes a descriptor parses here.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE i32x4 load_global_i32x4(const buffer_descriptor& buffer, u32 offset) {
    return offset < buffer.bytes ? load_global_i32x4<Cache>((i32*)(buffer.base + offset)) : i32x4{};
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_global_i32x1(i32* p, const i32x1& x) {
    __builtin_memcpy((void*)p, &x, 4);
    detail::if_coherent_forget_memory<Cache>();
}

// So that a kernel which passes a descriptor parses here.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_global_i32x1(const buffer_descriptor& buffer, u32 offset, const i32x1& x) {
    if (offset < buffer.bytes) store_global_i32x1<Cache, Memory>((i32*)(buffer.base + offset), x);
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_global_i32x2(i32* p, const i32x2& x) {
    __builtin_memcpy((void*)p, &x, 8);
    detail::if_coherent_forget_memory<Cache>();
}

// So that a kernel which passes a descriptor parses here.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_global_i32x2(const buffer_descriptor& buffer, u32 offset, const i32x2& x) {
    if (offset < buffer.bytes) store_global_i32x2<Cache, Memory>((i32*)(buffer.base + offset), x);
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_global_i32x4(i32* p, const i32x4& x) {
    __builtin_memcpy((void*)p, &x, 16);
    detail::if_coherent_forget_memory<Cache>();
}

// So that a kernel which passes a descriptor parses here.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_global_i32x4(const buffer_descriptor& buffer, u32 offset, const i32x4& x) {
    if (offset < buffer.bytes) store_global_i32x4<Cache, Memory>((i32*)(buffer.base + offset), x);
}

// No native atomic add for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x1 atomic_add_global_i32x1(i32* p, const i32x1& x) {
    detail::global_word<u32, Memory> word{p};
    while (!word.compare_exchange(detail::sum_of_i32(word.seen, __builtin_bit_cast(u32, x)))) {}
    return __builtin_bit_cast(i32x1, word.seen);
}

// So that a kernel which passes a descriptor parses here.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x1 atomic_add_global_i32x1(const buffer_descriptor& buffer, u32 offset, const i32x1& x) {
    return offset < buffer.bytes ? atomic_add_global_i32x1<Memory, Fetch>((i32*)(buffer.base + offset), x) : i32x1{};
}

// No native atomic add for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x2 atomic_add_global_i32x2(i32* p, const i32x2& x) {
    detail::global_word<u64, Memory> word{p};
    while (!word.compare_exchange(detail::sum_of_i32(word.seen, __builtin_bit_cast(u64, x)))) {}
    return __builtin_bit_cast(i32x2, word.seen);
}

// So that a kernel which passes a descriptor parses here.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x2 atomic_add_global_i32x2(const buffer_descriptor& buffer, u32 offset, const i32x2& x) {
    return offset < buffer.bytes ? atomic_add_global_i32x2<Memory, Fetch>((i32*)(buffer.base + offset), x) : i32x2{};
}

// No native atomic add for this: 2 x a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x4 atomic_add_global_i32x4(i32* p, const i32x4& x) {
    const detail::two_words both = __builtin_bit_cast(detail::two_words, x);
    detail::global_word<u64, Memory> low{p}, high{p + 2};
    while (!low.compare_exchange(detail::sum_of_i32(low.seen, both.low))) {}
    while (!high.compare_exchange(detail::sum_of_i32(high.seen, both.high))) {}
    return __builtin_bit_cast(i32x4, detail::two_words{low.seen, high.seen});
}

// So that a kernel which passes a descriptor parses here.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x4 atomic_add_global_i32x4(const buffer_descriptor& buffer, u32 offset, const i32x4& x) {
    return offset < buffer.bytes ? atomic_add_global_i32x4<Memory, Fetch>((i32*)(buffer.base + offset), x) : i32x4{};
}

// No native atomic max for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x1 atomic_max_global_i32x1(i32* p, const i32x1& x) {
    detail::global_word<u32, Memory> word{p};
    while (!word.compare_exchange(detail::max_of_i32(word.seen, __builtin_bit_cast(u32, x)))) {}
    return __builtin_bit_cast(i32x1, word.seen);
}

// So that a kernel which passes a descriptor parses here.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x1 atomic_max_global_i32x1(const buffer_descriptor& buffer, u32 offset, const i32x1& x) {
    return offset < buffer.bytes ? atomic_max_global_i32x1<Memory, Fetch>((i32*)(buffer.base + offset), x) : i32x1{};
}

// No native atomic max for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x2 atomic_max_global_i32x2(i32* p, const i32x2& x) {
    detail::global_word<u64, Memory> word{p};
    while (!word.compare_exchange(detail::max_of_i32(word.seen, __builtin_bit_cast(u64, x)))) {}
    return __builtin_bit_cast(i32x2, word.seen);
}

// So that a kernel which passes a descriptor parses here.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x2 atomic_max_global_i32x2(const buffer_descriptor& buffer, u32 offset, const i32x2& x) {
    return offset < buffer.bytes ? atomic_max_global_i32x2<Memory, Fetch>((i32*)(buffer.base + offset), x) : i32x2{};
}

// No native atomic max for this: 2 x a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x4 atomic_max_global_i32x4(i32* p, const i32x4& x) {
    const detail::two_words both = __builtin_bit_cast(detail::two_words, x);
    detail::global_word<u64, Memory> low{p}, high{p + 2};
    while (!low.compare_exchange(detail::max_of_i32(low.seen, both.low))) {}
    while (!high.compare_exchange(detail::max_of_i32(high.seen, both.high))) {}
    return __builtin_bit_cast(i32x4, detail::two_words{low.seen, high.seen});
}

// So that a kernel which passes a descriptor parses here.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x4 atomic_max_global_i32x4(const buffer_descriptor& buffer, u32 offset, const i32x4& x) {
    return offset < buffer.bytes ? atomic_max_global_i32x4<Memory, Fetch>((i32*)(buffer.base + offset), x) : i32x4{};
}

// No native atomic min for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x1 atomic_min_global_i32x1(i32* p, const i32x1& x) {
    detail::global_word<u32, Memory> word{p};
    while (!word.compare_exchange(detail::min_of_i32(word.seen, __builtin_bit_cast(u32, x)))) {}
    return __builtin_bit_cast(i32x1, word.seen);
}

// So that a kernel which passes a descriptor parses here.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x1 atomic_min_global_i32x1(const buffer_descriptor& buffer, u32 offset, const i32x1& x) {
    return offset < buffer.bytes ? atomic_min_global_i32x1<Memory, Fetch>((i32*)(buffer.base + offset), x) : i32x1{};
}

// No native atomic min for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x2 atomic_min_global_i32x2(i32* p, const i32x2& x) {
    detail::global_word<u64, Memory> word{p};
    while (!word.compare_exchange(detail::min_of_i32(word.seen, __builtin_bit_cast(u64, x)))) {}
    return __builtin_bit_cast(i32x2, word.seen);
}

// So that a kernel which passes a descriptor parses here.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x2 atomic_min_global_i32x2(const buffer_descriptor& buffer, u32 offset, const i32x2& x) {
    return offset < buffer.bytes ? atomic_min_global_i32x2<Memory, Fetch>((i32*)(buffer.base + offset), x) : i32x2{};
}

// No native atomic min for this: 2 x a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x4 atomic_min_global_i32x4(i32* p, const i32x4& x) {
    const detail::two_words both = __builtin_bit_cast(detail::two_words, x);
    detail::global_word<u64, Memory> low{p}, high{p + 2};
    while (!low.compare_exchange(detail::min_of_i32(low.seen, both.low))) {}
    while (!high.compare_exchange(detail::min_of_i32(high.seen, both.high))) {}
    return __builtin_bit_cast(i32x4, detail::two_words{low.seen, high.seen});
}

// So that a kernel which passes a descriptor parses here.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x4 atomic_min_global_i32x4(const buffer_descriptor& buffer, u32 offset, const i32x4& x) {
    return offset < buffer.bytes ? atomic_min_global_i32x4<Memory, Fetch>((i32*)(buffer.base + offset), x) : i32x4{};
}

// ---- address_space::generic ----

// a plain access.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE i32x1 load_generic_i32x1(const i32* p) {
    detail::if_coherent_forget_memory<Cache>();
    i32x1 x;
    __builtin_memcpy((void*)&x, p, 4);
    return x;
}

// a plain access.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE i32x2 load_generic_i32x2(const i32* p) {
    detail::if_coherent_forget_memory<Cache>();
    i32x2 x;
    __builtin_memcpy((void*)&x, p, 8);
    return x;
}

// a plain access.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE i32x4 load_generic_i32x4(const i32* p) {
    detail::if_coherent_forget_memory<Cache>();
    i32x4 x;
    __builtin_memcpy((void*)&x, p, 16);
    return x;
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_generic_i32x1(i32* p, const i32x1& x) {
    __builtin_memcpy((void*)p, &x, 4);
    detail::if_coherent_forget_memory<Cache>();
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_generic_i32x2(i32* p, const i32x2& x) {
    __builtin_memcpy((void*)p, &x, 8);
    detail::if_coherent_forget_memory<Cache>();
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_generic_i32x4(i32* p, const i32x4& x) {
    __builtin_memcpy((void*)p, &x, 16);
    detail::if_coherent_forget_memory<Cache>();
}

// No native atomic add for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x1 atomic_add_generic_i32x1(i32* p, const i32x1& x) {
    detail::generic_word<u32, Memory> word{p};
    while (!word.compare_exchange(detail::sum_of_i32(word.seen, __builtin_bit_cast(u32, x)))) {}
    return __builtin_bit_cast(i32x1, word.seen);
}

// No native atomic add for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x2 atomic_add_generic_i32x2(i32* p, const i32x2& x) {
    detail::generic_word<u64, Memory> word{p};
    while (!word.compare_exchange(detail::sum_of_i32(word.seen, __builtin_bit_cast(u64, x)))) {}
    return __builtin_bit_cast(i32x2, word.seen);
}

// No native atomic add for this: 2 x a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x4 atomic_add_generic_i32x4(i32* p, const i32x4& x) {
    const detail::two_words both = __builtin_bit_cast(detail::two_words, x);
    detail::generic_word<u64, Memory> low{p}, high{p + 2};
    while (!low.compare_exchange(detail::sum_of_i32(low.seen, both.low))) {}
    while (!high.compare_exchange(detail::sum_of_i32(high.seen, both.high))) {}
    return __builtin_bit_cast(i32x4, detail::two_words{low.seen, high.seen});
}

// No native atomic max for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x1 atomic_max_generic_i32x1(i32* p, const i32x1& x) {
    detail::generic_word<u32, Memory> word{p};
    while (!word.compare_exchange(detail::max_of_i32(word.seen, __builtin_bit_cast(u32, x)))) {}
    return __builtin_bit_cast(i32x1, word.seen);
}

// No native atomic max for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x2 atomic_max_generic_i32x2(i32* p, const i32x2& x) {
    detail::generic_word<u64, Memory> word{p};
    while (!word.compare_exchange(detail::max_of_i32(word.seen, __builtin_bit_cast(u64, x)))) {}
    return __builtin_bit_cast(i32x2, word.seen);
}

// No native atomic max for this: 2 x a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x4 atomic_max_generic_i32x4(i32* p, const i32x4& x) {
    const detail::two_words both = __builtin_bit_cast(detail::two_words, x);
    detail::generic_word<u64, Memory> low{p}, high{p + 2};
    while (!low.compare_exchange(detail::max_of_i32(low.seen, both.low))) {}
    while (!high.compare_exchange(detail::max_of_i32(high.seen, both.high))) {}
    return __builtin_bit_cast(i32x4, detail::two_words{low.seen, high.seen});
}

// No native atomic min for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x1 atomic_min_generic_i32x1(i32* p, const i32x1& x) {
    detail::generic_word<u32, Memory> word{p};
    while (!word.compare_exchange(detail::min_of_i32(word.seen, __builtin_bit_cast(u32, x)))) {}
    return __builtin_bit_cast(i32x1, word.seen);
}

// No native atomic min for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x2 atomic_min_generic_i32x2(i32* p, const i32x2& x) {
    detail::generic_word<u64, Memory> word{p};
    while (!word.compare_exchange(detail::min_of_i32(word.seen, __builtin_bit_cast(u64, x)))) {}
    return __builtin_bit_cast(i32x2, word.seen);
}

// No native atomic min for this: 2 x a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x4 atomic_min_generic_i32x4(i32* p, const i32x4& x) {
    const detail::two_words both = __builtin_bit_cast(detail::two_words, x);
    detail::generic_word<u64, Memory> low{p}, high{p + 2};
    while (!low.compare_exchange(detail::min_of_i32(low.seen, both.low))) {}
    while (!high.compare_exchange(detail::min_of_i32(high.seen, both.high))) {}
    return __builtin_bit_cast(i32x4, detail::two_words{low.seen, high.seen});
}

// ---- address_space::lds ----

// a plain access.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE i32x1 load_lds_i32x1(const i32* p) {
    detail::if_coherent_forget_memory<Cache>();
    i32x1 x;
    __builtin_memcpy((void*)&x, p, 4);
    return x;
}

// a plain access.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE i32x2 load_lds_i32x2(const i32* p) {
    detail::if_coherent_forget_memory<Cache>();
    i32x2 x;
    __builtin_memcpy((void*)&x, p, 8);
    return x;
}

// a plain access.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE i32x4 load_lds_i32x4(const i32* p) {
    detail::if_coherent_forget_memory<Cache>();
    i32x4 x;
    __builtin_memcpy((void*)&x, p, 16);
    return x;
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_lds_i32x1(i32* p, const i32x1& x) {
    __builtin_memcpy((void*)p, &x, 4);
    detail::if_coherent_forget_memory<Cache>();
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_lds_i32x2(i32* p, const i32x2& x) {
    __builtin_memcpy((void*)p, &x, 8);
    detail::if_coherent_forget_memory<Cache>();
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_lds_i32x4(i32* p, const i32x4& x) {
    __builtin_memcpy((void*)p, &x, 16);
    detail::if_coherent_forget_memory<Cache>();
}

// No native atomic add for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x1 atomic_add_lds_i32x1(i32* p, const i32x1& x) {
    detail::lds_word<u32, Memory> word{p};
    while (!word.compare_exchange(detail::sum_of_i32(word.seen, __builtin_bit_cast(u32, x)))) {}
    return __builtin_bit_cast(i32x1, word.seen);
}

// No native atomic add for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x2 atomic_add_lds_i32x2(i32* p, const i32x2& x) {
    detail::lds_word<u64, Memory> word{p};
    while (!word.compare_exchange(detail::sum_of_i32(word.seen, __builtin_bit_cast(u64, x)))) {}
    return __builtin_bit_cast(i32x2, word.seen);
}

// No native atomic add for this: 2 x a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x4 atomic_add_lds_i32x4(i32* p, const i32x4& x) {
    const detail::two_words both = __builtin_bit_cast(detail::two_words, x);
    detail::lds_word<u64, Memory> low{p}, high{p + 2};
    while (!low.compare_exchange(detail::sum_of_i32(low.seen, both.low))) {}
    while (!high.compare_exchange(detail::sum_of_i32(high.seen, both.high))) {}
    return __builtin_bit_cast(i32x4, detail::two_words{low.seen, high.seen});
}

// No native atomic max for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x1 atomic_max_lds_i32x1(i32* p, const i32x1& x) {
    detail::lds_word<u32, Memory> word{p};
    while (!word.compare_exchange(detail::max_of_i32(word.seen, __builtin_bit_cast(u32, x)))) {}
    return __builtin_bit_cast(i32x1, word.seen);
}

// No native atomic max for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x2 atomic_max_lds_i32x2(i32* p, const i32x2& x) {
    detail::lds_word<u64, Memory> word{p};
    while (!word.compare_exchange(detail::max_of_i32(word.seen, __builtin_bit_cast(u64, x)))) {}
    return __builtin_bit_cast(i32x2, word.seen);
}

// No native atomic max for this: 2 x a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x4 atomic_max_lds_i32x4(i32* p, const i32x4& x) {
    const detail::two_words both = __builtin_bit_cast(detail::two_words, x);
    detail::lds_word<u64, Memory> low{p}, high{p + 2};
    while (!low.compare_exchange(detail::max_of_i32(low.seen, both.low))) {}
    while (!high.compare_exchange(detail::max_of_i32(high.seen, both.high))) {}
    return __builtin_bit_cast(i32x4, detail::two_words{low.seen, high.seen});
}

// No native atomic min for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x1 atomic_min_lds_i32x1(i32* p, const i32x1& x) {
    detail::lds_word<u32, Memory> word{p};
    while (!word.compare_exchange(detail::min_of_i32(word.seen, __builtin_bit_cast(u32, x)))) {}
    return __builtin_bit_cast(i32x1, word.seen);
}

// No native atomic min for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x2 atomic_min_lds_i32x2(i32* p, const i32x2& x) {
    detail::lds_word<u64, Memory> word{p};
    while (!word.compare_exchange(detail::min_of_i32(word.seen, __builtin_bit_cast(u64, x)))) {}
    return __builtin_bit_cast(i32x2, word.seen);
}

// No native atomic min for this: 2 x a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x4 atomic_min_lds_i32x4(i32* p, const i32x4& x) {
    const detail::two_words both = __builtin_bit_cast(detail::two_words, x);
    detail::lds_word<u64, Memory> low{p}, high{p + 2};
    while (!low.compare_exchange(detail::min_of_i32(low.seen, both.low))) {}
    while (!high.compare_exchange(detail::min_of_i32(high.seen, both.high))) {}
    return __builtin_bit_cast(i32x4, detail::two_words{low.seen, high.seen});
}

// ---- address_space::vgpr ----

// Register moves only.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE i32x1 load_vgpr_i32x1(const i32* p) {
    return __builtin_bit_cast(i32x1, *p);
}

// Register moves only.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE i32x2 load_vgpr_i32x2(const i32* p) {
    detail::array<i32, 2> x;
    GFXGEN_UNROLL for (int k = 0; k < 2; ++k) x.items[k] = p[k];
    return __builtin_bit_cast(i32x2, x);
}

// Register moves only.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE i32x4 load_vgpr_i32x4(const i32* p) {
    detail::array<i32, 4> x;
    GFXGEN_UNROLL for (int k = 0; k < 4; ++k) x.items[k] = p[k];
    return __builtin_bit_cast(i32x4, x);
}

// Register moves only.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_vgpr_i32x1(i32* p, const i32x1& x) {
    *p = x.data[0];
}

// Register moves only.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_vgpr_i32x2(i32* p, const i32x2& x) {
    GFXGEN_UNROLL for (int k = 0; k < 2; ++k) p[k] = x.data[k];
}

// Register moves only.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_vgpr_i32x4(i32* p, const i32x4& x) {
    GFXGEN_UNROLL for (int k = 0; k < 4; ++k) p[k] = x.data[k];
}

}  // namespace host

// ---- Which variant a view calls ----

namespace detail {

template <>
struct variants<address_space::global, i32> : no_variants {
    static constexpr int widths = 1 | 2 | 4;

    template <int Width, cache_policy Cache, class... Arguments>
    GFXGEN_INLINE static auto load(const Arguments&... arguments) {
        if constexpr (Width == 1) return load_global_i32x1<Cache>(arguments...);
        else if constexpr (Width == 2) return load_global_i32x2<Cache>(arguments...);
        else return load_global_i32x4<Cache>(arguments...);
    }

    template <int Width, cache_policy Cache, memory_kind Memory, class... Arguments>
    GFXGEN_INLINE static auto store(const Arguments&... arguments) {
        if constexpr (Width == 1) return store_global_i32x1<Cache, Memory>(arguments...);
        else if constexpr (Width == 2) return store_global_i32x2<Cache, Memory>(arguments...);
        else return store_global_i32x4<Cache, Memory>(arguments...);
    }

    template <int Width, memory_kind Memory, bool Fetch, class... Arguments>
    GFXGEN_INLINE static auto atomic_add(const Arguments&... arguments) {
        if constexpr (Width == 1) return atomic_add_global_i32x1<Memory, Fetch>(arguments...);
        else if constexpr (Width == 2) return atomic_add_global_i32x2<Memory, Fetch>(arguments...);
        else return atomic_add_global_i32x4<Memory, Fetch>(arguments...);
    }

    template <int Width, memory_kind Memory, bool Fetch, class... Arguments>
    GFXGEN_INLINE static auto atomic_max(const Arguments&... arguments) {
        if constexpr (Width == 1) return atomic_max_global_i32x1<Memory, Fetch>(arguments...);
        else if constexpr (Width == 2) return atomic_max_global_i32x2<Memory, Fetch>(arguments...);
        else return atomic_max_global_i32x4<Memory, Fetch>(arguments...);
    }

    template <int Width, memory_kind Memory, bool Fetch, class... Arguments>
    GFXGEN_INLINE static auto atomic_min(const Arguments&... arguments) {
        if constexpr (Width == 1) return atomic_min_global_i32x1<Memory, Fetch>(arguments...);
        else if constexpr (Width == 2) return atomic_min_global_i32x2<Memory, Fetch>(arguments...);
        else return atomic_min_global_i32x4<Memory, Fetch>(arguments...);
    }
};
variants<address_space::global, i32> variants_for(view_of<address_space::global, i32>);

template <>
struct variants<address_space::generic, i32> : no_variants {
    static constexpr int widths = 1 | 2 | 4;

    template <int Width, cache_policy Cache, class... Arguments>
    GFXGEN_INLINE static auto load(const Arguments&... arguments) {
        if constexpr (Width == 1) return load_generic_i32x1<Cache>(arguments...);
        else if constexpr (Width == 2) return load_generic_i32x2<Cache>(arguments...);
        else return load_generic_i32x4<Cache>(arguments...);
    }

    template <int Width, cache_policy Cache, memory_kind Memory, class... Arguments>
    GFXGEN_INLINE static auto store(const Arguments&... arguments) {
        if constexpr (Width == 1) return store_generic_i32x1<Cache, Memory>(arguments...);
        else if constexpr (Width == 2) return store_generic_i32x2<Cache, Memory>(arguments...);
        else return store_generic_i32x4<Cache, Memory>(arguments...);
    }

    template <int Width, memory_kind Memory, bool Fetch, class... Arguments>
    GFXGEN_INLINE static auto atomic_add(const Arguments&... arguments) {
        if constexpr (Width == 1) return atomic_add_generic_i32x1<Memory, Fetch>(arguments...);
        else if constexpr (Width == 2) return atomic_add_generic_i32x2<Memory, Fetch>(arguments...);
        else return atomic_add_generic_i32x4<Memory, Fetch>(arguments...);
    }

    template <int Width, memory_kind Memory, bool Fetch, class... Arguments>
    GFXGEN_INLINE static auto atomic_max(const Arguments&... arguments) {
        if constexpr (Width == 1) return atomic_max_generic_i32x1<Memory, Fetch>(arguments...);
        else if constexpr (Width == 2) return atomic_max_generic_i32x2<Memory, Fetch>(arguments...);
        else return atomic_max_generic_i32x4<Memory, Fetch>(arguments...);
    }

    template <int Width, memory_kind Memory, bool Fetch, class... Arguments>
    GFXGEN_INLINE static auto atomic_min(const Arguments&... arguments) {
        if constexpr (Width == 1) return atomic_min_generic_i32x1<Memory, Fetch>(arguments...);
        else if constexpr (Width == 2) return atomic_min_generic_i32x2<Memory, Fetch>(arguments...);
        else return atomic_min_generic_i32x4<Memory, Fetch>(arguments...);
    }
};
variants<address_space::generic, i32> variants_for(view_of<address_space::generic, i32>);

template <>
struct variants<address_space::lds, i32> : no_variants {
    static constexpr int widths = 1 | 2 | 4;

    template <int Width, cache_policy Cache, class... Arguments>
    GFXGEN_INLINE static auto load(const Arguments&... arguments) {
        if constexpr (Width == 1) return load_lds_i32x1<Cache>(arguments...);
        else if constexpr (Width == 2) return load_lds_i32x2<Cache>(arguments...);
        else return load_lds_i32x4<Cache>(arguments...);
    }

    template <int Width, cache_policy Cache, memory_kind Memory, class... Arguments>
    GFXGEN_INLINE static auto store(const Arguments&... arguments) {
        if constexpr (Width == 1) return store_lds_i32x1<Cache, Memory>(arguments...);
        else if constexpr (Width == 2) return store_lds_i32x2<Cache, Memory>(arguments...);
        else return store_lds_i32x4<Cache, Memory>(arguments...);
    }

    template <int Width, memory_kind Memory, bool Fetch, class... Arguments>
    GFXGEN_INLINE static auto atomic_add(const Arguments&... arguments) {
        if constexpr (Width == 1) return atomic_add_lds_i32x1<Memory, Fetch>(arguments...);
        else if constexpr (Width == 2) return atomic_add_lds_i32x2<Memory, Fetch>(arguments...);
        else return atomic_add_lds_i32x4<Memory, Fetch>(arguments...);
    }

    template <int Width, memory_kind Memory, bool Fetch, class... Arguments>
    GFXGEN_INLINE static auto atomic_max(const Arguments&... arguments) {
        if constexpr (Width == 1) return atomic_max_lds_i32x1<Memory, Fetch>(arguments...);
        else if constexpr (Width == 2) return atomic_max_lds_i32x2<Memory, Fetch>(arguments...);
        else return atomic_max_lds_i32x4<Memory, Fetch>(arguments...);
    }

    template <int Width, memory_kind Memory, bool Fetch, class... Arguments>
    GFXGEN_INLINE static auto atomic_min(const Arguments&... arguments) {
        if constexpr (Width == 1) return atomic_min_lds_i32x1<Memory, Fetch>(arguments...);
        else if constexpr (Width == 2) return atomic_min_lds_i32x2<Memory, Fetch>(arguments...);
        else return atomic_min_lds_i32x4<Memory, Fetch>(arguments...);
    }
};
variants<address_space::lds, i32> variants_for(view_of<address_space::lds, i32>);

template <>
struct variants<address_space::vgpr, i32> : no_variants {
    static constexpr int widths = 1 | 2 | 4;

    template <int Width, cache_policy Cache, class... Arguments>
    GFXGEN_INLINE static auto load(const Arguments&... arguments) {
        if constexpr (Width == 1) return load_vgpr_i32x1<Cache>(arguments...);
        else if constexpr (Width == 2) return load_vgpr_i32x2<Cache>(arguments...);
        else return load_vgpr_i32x4<Cache>(arguments...);
    }

    template <int Width, cache_policy Cache, memory_kind Memory, class... Arguments>
    GFXGEN_INLINE static auto store(const Arguments&... arguments) {
        if constexpr (Width == 1) return store_vgpr_i32x1<Cache, Memory>(arguments...);
        else if constexpr (Width == 2) return store_vgpr_i32x2<Cache, Memory>(arguments...);
        else return store_vgpr_i32x4<Cache, Memory>(arguments...);
    }
};
variants<address_space::vgpr, i32> variants_for(view_of<address_space::vgpr, i32>);

}  // namespace detail
}  // namespace gfxgen

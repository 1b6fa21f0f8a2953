// Generated from variants/dtype.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// The f32 variants for the host.
#pragma once

namespace gfxgen::detail {

// The sum of `old` and `x`, for each f32 in the word.
template <class Word>
GFXGEN_INLINE Word sum_of_f32(Word old, Word x) {
    using Lanes = thread_buffer<f32, 8 * sizeof(Word) / 32>;
    return bit_cast<Word>(op_add::of(bit_cast<Lanes>(old), bit_cast<Lanes>(x)));
}

// The max of `old` and `x`, for each f32 in the word.
template <class Word>
GFXGEN_INLINE Word max_of_f32(Word old, Word x) {
    // The higher rank wins. -0 counts as less than +0, and every NaN has the highest rank.
    const auto rank = [](u32 bits) {
        if ((bits & 0x7FFFFFFFu) > 0x7F800000u) return ~0u;
        return bits ^ (bits & 0x80000000u ? 0xFFFFFFFFu : 0x80000000u);
    };
    Word result = 0;
    GFXGEN_UNROLL for (u32 at = 0; at < 8 * sizeof(Word); at += 32) {
        const u32 a = old >> at, b = x >> at;
        result |= Word(rank(b) > rank(a) ? b : a) << at;
    }
    return result;
}

// The min of `old` and `x`, for each f32 in the word.
template <class Word>
GFXGEN_INLINE Word min_of_f32(Word old, Word x) {
    // The higher rank wins. -0 counts as less than +0, and every NaN has the highest rank.
    const auto rank = [](u32 bits) {
        if ((bits & 0x7FFFFFFFu) > 0x7F800000u) return ~0u;
        return bits ^ (bits & 0x80000000u ? 0x0u : 0x7FFFFFFFu);
    };
    Word result = 0;
    GFXGEN_UNROLL for (u32 at = 0; at < 8 * sizeof(Word); at += 32) {
        const u32 a = old >> at, b = x >> at;
        result |= Word(rank(b) > rank(a) ? b : a) << at;
    }
    return result;
}

}  // namespace gfxgen::detail

namespace gfxgen {
inline namespace host {

using f32x1 = thread_buffer<f32, 1>;
using f32x2 = thread_buffer<f32, 2>;
using f32x4 = thread_buffer<f32, 4>;

// ---- address_space::global ----

// a plain access.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE f32x1 load_global_f32x1(const f32* p) {
    detail::if_coherent_forget_memory<Cache>();
    f32x1 x;
    __builtin_memcpy((void*)&x, p, 4);
    return x;
}

// So that a kernel which passes a descriptor parses here.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE f32x1 load_global_f32x1(const buffer_descriptor& buffer, u32 offset) {
    return offset < buffer.bytes ? load_global_f32x1<Cache>((f32*)(buffer.base + offset)) : f32x1{};
}

// a plain access.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE f32x2 load_global_f32x2(const f32* p) {
    detail::if_coherent_forget_memory<Cache>();
    f32x2 x;
    __builtin_memcpy((void*)&x, p, 8);
    return x;
}

// So that a kernel which passes a descriptor parses here.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE f32x2 load_global_f32x2(const buffer_descriptor& buffer, u32 offset) {
    return offset < buffer.bytes ? load_global_f32x2<Cache>((f32*)(buffer.base + offset)) : f32x2{};
}

// a plain access.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE f32x4 load_global_f32x4(const f32* p) {
    detail::if_coherent_forget_memory<Cache>();
    f32x4 x;
    __builtin_memcpy((void*)&x, p, 16);
    return x;
}

// So that a kernel which passes a descriptor parses here.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE f32x4 load_global_f32x4(const buffer_descriptor& buffer, u32 offset) {
    return offset < buffer.bytes ? load_global_f32x4<Cache>((f32*)(buffer.base + offset)) : f32x4{};
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_global_f32x1(f32* p, const f32x1& x) {
    __builtin_memcpy((void*)p, &x, 4);
    detail::if_coherent_forget_memory<Cache>();
}

// So that a kernel which passes a descriptor parses here.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_global_f32x1(const buffer_descriptor& buffer, u32 offset, const f32x1& x) {
    if (offset < buffer.bytes) store_global_f32x1<Cache, Memory>((f32*)(buffer.base + offset), x);
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_global_f32x2(f32* p, const f32x2& x) {
    __builtin_memcpy((void*)p, &x, 8);
    detail::if_coherent_forget_memory<Cache>();
}

// So that a kernel which passes a descriptor parses here.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_global_f32x2(const buffer_descriptor& buffer, u32 offset, const f32x2& x) {
    if (offset < buffer.bytes) store_global_f32x2<Cache, Memory>((f32*)(buffer.base + offset), x);
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_global_f32x4(f32* p, const f32x4& x) {
    __builtin_memcpy((void*)p, &x, 16);
    detail::if_coherent_forget_memory<Cache>();
}

// So that a kernel which passes a descriptor parses here.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_global_f32x4(const buffer_descriptor& buffer, u32 offset, const f32x4& x) {
    if (offset < buffer.bytes) store_global_f32x4<Cache, Memory>((f32*)(buffer.base + offset), x);
}

// No native atomic add for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f32x1 atomic_add_global_f32x1(f32* p, const f32x1& x) {
    detail::global_word<u32, Memory> word{p};
    while (!word.compare_exchange(detail::sum_of_f32(word.seen, __builtin_bit_cast(u32, x)))) {}
    return __builtin_bit_cast(f32x1, word.seen);
}

// So that a kernel which passes a descriptor parses here.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f32x1 atomic_add_global_f32x1(const buffer_descriptor& buffer, u32 offset, const f32x1& x) {
    return offset < buffer.bytes ? atomic_add_global_f32x1<Memory, Fetch>((f32*)(buffer.base + offset), x) : f32x1{};
}

// No native atomic add for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f32x2 atomic_add_global_f32x2(f32* p, const f32x2& x) {
    detail::global_word<u64, Memory> word{p};
    while (!word.compare_exchange(detail::sum_of_f32(word.seen, __builtin_bit_cast(u64, x)))) {}
    return __builtin_bit_cast(f32x2, word.seen);
}

// So that a kernel which passes a descriptor parses here.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f32x2 atomic_add_global_f32x2(const buffer_descriptor& buffer, u32 offset, const f32x2& x) {
    return offset < buffer.bytes ? atomic_add_global_f32x2<Memory, Fetch>((f32*)(buffer.base + offset), x) : f32x2{};
}

// No native atomic add for this: 2 x a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f32x4 atomic_add_global_f32x4(f32* p, const f32x4& x) {
    const detail::two_words both = __builtin_bit_cast(detail::two_words, x);
    detail::global_word<u64, Memory> low{p}, high{p + 2};
    while (!low.compare_exchange(detail::sum_of_f32(low.seen, both.low))) {}
    while (!high.compare_exchange(detail::sum_of_f32(high.seen, both.high))) {}
    return __builtin_bit_cast(f32x4, detail::two_words{low.seen, high.seen});
}

// So that a kernel which passes a descriptor parses here.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f32x4 atomic_add_global_f32x4(const buffer_descriptor& buffer, u32 offset, const f32x4& x) {
    return offset < buffer.bytes ? atomic_add_global_f32x4<Memory, Fetch>((f32*)(buffer.base + offset), x) : f32x4{};
}

// No native atomic max for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f32x1 atomic_max_global_f32x1(f32* p, const f32x1& x) {
    detail::global_word<u32, Memory> word{p};
    while (!word.compare_exchange(detail::max_of_f32(word.seen, __builtin_bit_cast(u32, x)))) {}
    return __builtin_bit_cast(f32x1, word.seen);
}

// So that a kernel which passes a descriptor parses here.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f32x1 atomic_max_global_f32x1(const buffer_descriptor& buffer, u32 offset, const f32x1& x) {
    return offset < buffer.bytes ? atomic_max_global_f32x1<Memory, Fetch>((f32*)(buffer.base + offset), x) : f32x1{};
}

// No native atomic max for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f32x2 atomic_max_global_f32x2(f32* p, const f32x2& x) {
    detail::global_word<u64, Memory> word{p};
    while (!word.compare_exchange(detail::max_of_f32(word.seen, __builtin_bit_cast(u64, x)))) {}
    return __builtin_bit_cast(f32x2, word.seen);
}

// So that a kernel which passes a descriptor parses here.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f32x2 atomic_max_global_f32x2(const buffer_descriptor& buffer, u32 offset, const f32x2& x) {
    return offset < buffer.bytes ? atomic_max_global_f32x2<Memory, Fetch>((f32*)(buffer.base + offset), x) : f32x2{};
}

// No native atomic max for this: 2 x a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f32x4 atomic_max_global_f32x4(f32* p, const f32x4& x) {
    const detail::two_words both = __builtin_bit_cast(detail::two_words, x);
    detail::global_word<u64, Memory> low{p}, high{p + 2};
    while (!low.compare_exchange(detail::max_of_f32(low.seen, both.low))) {}
    while (!high.compare_exchange(detail::max_of_f32(high.seen, both.high))) {}
    return __builtin_bit_cast(f32x4, detail::two_words{low.seen, high.seen});
}

// So that a kernel which passes a descriptor parses here.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f32x4 atomic_max_global_f32x4(const buffer_descriptor& buffer, u32 offset, const f32x4& x) {
    return offset < buffer.bytes ? atomic_max_global_f32x4<Memory, Fetch>((f32*)(buffer.base + offset), x) : f32x4{};
}

// No native atomic min for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f32x1 atomic_min_global_f32x1(f32* p, const f32x1& x) {
    detail::global_word<u32, Memory> word{p};
    while (!word.compare_exchange(detail::min_of_f32(word.seen, __builtin_bit_cast(u32, x)))) {}
    return __builtin_bit_cast(f32x1, word.seen);
}

// So that a kernel which passes a descriptor parses here.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f32x1 atomic_min_global_f32x1(const buffer_descriptor& buffer, u32 offset, const f32x1& x) {
    return offset < buffer.bytes ? atomic_min_global_f32x1<Memory, Fetch>((f32*)(buffer.base + offset), x) : f32x1{};
}

// No native atomic min for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f32x2 atomic_min_global_f32x2(f32* p, const f32x2& x) {
    detail::global_word<u64, Memory> word{p};
    while (!word.compare_exchange(detail::min_of_f32(word.seen, __builtin_bit_cast(u64, x)))) {}
    return __builtin_bit_cast(f32x2, word.seen);
}

// So that a kernel which passes a descriptor parses here.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f32x2 atomic_min_global_f32x2(const buffer_descriptor& buffer, u32 offset, const f32x2& x) {
    return offset < buffer.bytes ? atomic_min_global_f32x2<Memory, Fetch>((f32*)(buffer.base + offset), x) : f32x2{};
}

// No native atomic min for this: 2 x a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f32x4 atomic_min_global_f32x4(f32* p, const f32x4& x) {
    const detail::two_words both = __builtin_bit_cast(detail::two_words, x);
    detail::global_word<u64, Memory> low{p}, high{p + 2};
    while (!low.compare_exchange(detail::min_of_f32(low.seen, both.low))) {}
    while (!high.compare_exchange(detail::min_of_f32(high.seen, both.high))) {}
    return __builtin_bit_cast(f32x4, detail::two_words{low.seen, high.seen});
}

// So that a kernel which passes a descriptor parses here.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f32x4 atomic_min_global_f32x4(const buffer_descriptor& buffer, u32 offset, const f32x4& x) {
    return offset < buffer.bytes ? atomic_min_global_f32x4<Memory, Fetch>((f32*)(buffer.base + offset), x) : f32x4{};
}

// ---- address_space::generic ----

// a plain access.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE f32x1 load_generic_f32x1(const f32* p) {
    detail::if_coherent_forget_memory<Cache>();
    f32x1 x;
    __builtin_memcpy((void*)&x, p, 4);
    return x;
}

// a plain access.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE f32x2 load_generic_f32x2(const f32* p) {
    detail::if_coherent_forget_memory<Cache>();
    f32x2 x;
    __builtin_memcpy((void*)&x, p, 8);
    return x;
}

// a plain access.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE f32x4 load_generic_f32x4(const f32* p) {
    detail::if_coherent_forget_memory<Cache>();
    f32x4 x;
    __builtin_memcpy((void*)&x, p, 16);
    return x;
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_generic_f32x1(f32* p, const f32x1& x) {
    __builtin_memcpy((void*)p, &x, 4);
    detail::if_coherent_forget_memory<Cache>();
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_generic_f32x2(f32* p, const f32x2& x) {
    __builtin_memcpy((void*)p, &x, 8);
    detail::if_coherent_forget_memory<Cache>();
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_generic_f32x4(f32* p, const f32x4& x) {
    __builtin_memcpy((void*)p, &x, 16);
    detail::if_coherent_forget_memory<Cache>();
}

// No native atomic add for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f32x1 atomic_add_generic_f32x1(f32* p, const f32x1& x) {
    detail::generic_word<u32, Memory> word{p};
    while (!word.compare_exchange(detail::sum_of_f32(word.seen, __builtin_bit_cast(u32, x)))) {}
    return __builtin_bit_cast(f32x1, word.seen);
}

// No native atomic add for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f32x2 atomic_add_generic_f32x2(f32* p, const f32x2& x) {
    detail::generic_word<u64, Memory> word{p};
    while (!word.compare_exchange(detail::sum_of_f32(word.seen, __builtin_bit_cast(u64, x)))) {}
    return __builtin_bit_cast(f32x2, word.seen);
}

// No native atomic add for this: 2 x a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f32x4 atomic_add_generic_f32x4(f32* p, const f32x4& x) {
    const detail::two_words both = __builtin_bit_cast(detail::two_words, x);
    detail::generic_word<u64, Memory> low{p}, high{p + 2};
    while (!low.compare_exchange(detail::sum_of_f32(low.seen, both.low))) {}
    while (!high.compare_exchange(detail::sum_of_f32(high.seen, both.high))) {}
    return __builtin_bit_cast(f32x4, detail::two_words{low.seen, high.seen});
}

// No native atomic max for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f32x1 atomic_max_generic_f32x1(f32* p, const f32x1& x) {
    detail::generic_word<u32, Memory> word{p};
    while (!word.compare_exchange(detail::max_of_f32(word.seen, __builtin_bit_cast(u32, x)))) {}
    return __builtin_bit_cast(f32x1, word.seen);
}

// No native atomic max for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f32x2 atomic_max_generic_f32x2(f32* p, const f32x2& x) {
    detail::generic_word<u64, Memory> word{p};
    while (!word.compare_exchange(detail::max_of_f32(word.seen, __builtin_bit_cast(u64, x)))) {}
    return __builtin_bit_cast(f32x2, word.seen);
}

// No native atomic max for this: 2 x a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f32x4 atomic_max_generic_f32x4(f32* p, const f32x4& x) {
    const detail::two_words both = __builtin_bit_cast(detail::two_words, x);
    detail::generic_word<u64, Memory> low{p}, high{p + 2};
    while (!low.compare_exchange(detail::max_of_f32(low.seen, both.low))) {}
    while (!high.compare_exchange(detail::max_of_f32(high.seen, both.high))) {}
    return __builtin_bit_cast(f32x4, detail::two_words{low.seen, high.seen});
}

// No native atomic min for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f32x1 atomic_min_generic_f32x1(f32* p, const f32x1& x) {
    detail::generic_word<u32, Memory> word{p};
    while (!word.compare_exchange(detail::min_of_f32(word.seen, __builtin_bit_cast(u32, x)))) {}
    return __builtin_bit_cast(f32x1, word.seen);
}

// No native atomic min for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f32x2 atomic_min_generic_f32x2(f32* p, const f32x2& x) {
    detail::generic_word<u64, Memory> word{p};
    while (!word.compare_exchange(detail::min_of_f32(word.seen, __builtin_bit_cast(u64, x)))) {}
    return __builtin_bit_cast(f32x2, word.seen);
}

// No native atomic min for this: 2 x a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f32x4 atomic_min_generic_f32x4(f32* p, const f32x4& x) {
    const detail::two_words both = __builtin_bit_cast(detail::two_words, x);
    detail::generic_word<u64, Memory> low{p}, high{p + 2};
    while (!low.compare_exchange(detail::min_of_f32(low.seen, both.low))) {}
    while (!high.compare_exchange(detail::min_of_f32(high.seen, both.high))) {}
    return __builtin_bit_cast(f32x4, detail::two_words{low.seen, high.seen});
}

// ---- address_space::lds ----

// a plain access.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE f32x1 load_lds_f32x1(const f32* p) {
    detail::if_coherent_forget_memory<Cache>();
    f32x1 x;
    __builtin_memcpy((void*)&x, p, 4);
    return x;
}

// a plain access.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE f32x2 load_lds_f32x2(const f32* p) {
    detail::if_coherent_forget_memory<Cache>();
    f32x2 x;
    __builtin_memcpy((void*)&x, p, 8);
    return x;
}

// a plain access.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE f32x4 load_lds_f32x4(const f32* p) {
    detail::if_coherent_forget_memory<Cache>();
    f32x4 x;
    __builtin_memcpy((void*)&x, p, 16);
    return x;
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_lds_f32x1(f32* p, const f32x1& x) {
    __builtin_memcpy((void*)p, &x, 4);
    detail::if_coherent_forget_memory<Cache>();
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_lds_f32x2(f32* p, const f32x2& x) {
    __builtin_memcpy((void*)p, &x, 8);
    detail::if_coherent_forget_memory<Cache>();
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_lds_f32x4(f32* p, const f32x4& x) {
    __builtin_memcpy((void*)p, &x, 16);
    detail::if_coherent_forget_memory<Cache>();
}

// No native atomic add for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f32x1 atomic_add_lds_f32x1(f32* p, const f32x1& x) {
    detail::lds_word<u32, Memory> word{p};
    while (!word.compare_exchange(detail::sum_of_f32(word.seen, __builtin_bit_cast(u32, x)))) {}
    return __builtin_bit_cast(f32x1, word.seen);
}

// No native atomic add for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f32x2 atomic_add_lds_f32x2(f32* p, const f32x2& x) {
    detail::lds_word<u64, Memory> word{p};
    while (!word.compare_exchange(detail::sum_of_f32(word.seen, __builtin_bit_cast(u64, x)))) {}
    return __builtin_bit_cast(f32x2, word.seen);
}

// No native atomic add for this: 2 x a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f32x4 atomic_add_lds_f32x4(f32* p, const f32x4& x) {
    const detail::two_words both = __builtin_bit_cast(detail::two_words, x);
    detail::lds_word<u64, Memory> low{p}, high{p + 2};
    while (!low.compare_exchange(detail::sum_of_f32(low.seen, both.low))) {}
    while (!high.compare_exchange(detail::sum_of_f32(high.seen, both.high))) {}
    return __builtin_bit_cast(f32x4, detail::two_words{low.seen, high.seen});
}

// No native atomic max for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f32x1 atomic_max_lds_f32x1(f32* p, const f32x1& x) {
    detail::lds_word<u32, Memory> word{p};
    while (!word.compare_exchange(detail::max_of_f32(word.seen, __builtin_bit_cast(u32, x)))) {}
    return __builtin_bit_cast(f32x1, word.seen);
}

// No native atomic max for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f32x2 atomic_max_lds_f32x2(f32* p, const f32x2& x) {
    detail::lds_word<u64, Memory> word{p};
    while (!word.compare_exchange(detail::max_of_f32(word.seen, __builtin_bit_cast(u64, x)))) {}
    return __builtin_bit_cast(f32x2, word.seen);
}

// No native atomic max for this: 2 x a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f32x4 atomic_max_lds_f32x4(f32* p, const f32x4& x) {
    const detail::two_words both = __builtin_bit_cast(detail::two_words, x);
    detail::lds_word<u64, Memory> low{p}, high{p + 2};
    while (!low.compare_exchange(detail::max_of_f32(low.seen, both.low))) {}
    while (!high.compare_exchange(detail::max_of_f32(high.seen, both.high))) {}
    return __builtin_bit_cast(f32x4, detail::two_words{low.seen, high.seen});
}

// No native atomic min for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f32x1 atomic_min_lds_f32x1(f32* p, const f32x1& x) {
    detail::lds_word<u32, Memory> word{p};
    while (!word.compare_exchange(detail::min_of_f32(word.seen, __builtin_bit_cast(u32, x)))) {}
    return __builtin_bit_cast(f32x1, word.seen);
}

// No native atomic min for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f32x2 atomic_min_lds_f32x2(f32* p, const f32x2& x) {
    detail::lds_word<u64, Memory> word{p};
    while (!word.compare_exchange(detail::min_of_f32(word.seen, __builtin_bit_cast(u64, x)))) {}
    return __builtin_bit_cast(f32x2, word.seen);
}

// No native atomic min for this: 2 x a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f32x4 atomic_min_lds_f32x4(f32* p, const f32x4& x) {
    const detail::two_words both = __builtin_bit_cast(detail::two_words, x);
    detail::lds_word<u64, Memory> low{p}, high{p + 2};
    while (!low.compare_exchange(detail::min_of_f32(low.seen, both.low))) {}
    while (!high.compare_exchange(detail::min_of_f32(high.seen, both.high))) {}
    return __builtin_bit_cast(f32x4, detail::two_words{low.seen, high.seen});
}

// ---- address_space::vgpr ----

// Register moves only.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE f32x1 load_vgpr_f32x1(const f32* p) {
    return __builtin_bit_cast(f32x1, *p);
}

// Register moves only.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE f32x2 load_vgpr_f32x2(const f32* p) {
    detail::array<f32, 2> x;
    GFXGEN_UNROLL for (int k = 0; k < 2; ++k) x.items[k] = p[k];
    return __builtin_bit_cast(f32x2, x);
}

// Register moves only.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE f32x4 load_vgpr_f32x4(const f32* p) {
    detail::array<f32, 4> x;
    GFXGEN_UNROLL for (int k = 0; k < 4; ++k) x.items[k] = p[k];
    return __builtin_bit_cast(f32x4, x);
}

// Register moves only.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_vgpr_f32x1(f32* p, const f32x1& x) {
    *p = x.data[0];
}

// Register moves only.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_vgpr_f32x2(f32* p, const f32x2& x) {
    GFXGEN_UNROLL for (int k = 0; k < 2; ++k) p[k] = x.data[k];
}

// Register moves only.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_vgpr_f32x4(f32* p, const f32x4& x) {
    GFXGEN_UNROLL for (int k = 0; k < 4; ++k) p[k] = x.data[k];
}

}  // namespace host

// ---- Which variant a view calls ----

namespace detail {

template <>
struct variants<address_space::global, f32> : no_variants {
    static constexpr int widths = 1 | 2 | 4;

    template <int Width, cache_policy Cache, class... Arguments>
    GFXGEN_INLINE static auto load(const Arguments&... arguments) {
        if constexpr (Width == 1) return load_global_f32x1<Cache>(arguments...);
        else if constexpr (Width == 2) return load_global_f32x2<Cache>(arguments...);
        else return load_global_f32x4<Cache>(arguments...);
    }

    template <int Width, cache_policy Cache, memory_kind Memory, class... Arguments>
    GFXGEN_INLINE static auto store(const Arguments&... arguments) {
        if constexpr (Width == 1) return store_global_f32x1<Cache, Memory>(arguments...);
        else if constexpr (Width == 2) return store_global_f32x2<Cache, Memory>(arguments...);
        else return store_global_f32x4<Cache, Memory>(arguments...);
    }

    template <int Width, memory_kind Memory, bool Fetch, class... Arguments>
    GFXGEN_INLINE static auto atomic_add(const Arguments&... arguments) {
        if constexpr (Width == 1) return atomic_add_global_f32x1<Memory, Fetch>(arguments...);
        else if constexpr (Width == 2) return atomic_add_global_f32x2<Memory, Fetch>(arguments...);
        else return atomic_add_global_f32x4<Memory, Fetch>(arguments...);
    }

    template <int Width, memory_kind Memory, bool Fetch, class... Arguments>
    GFXGEN_INLINE static auto atomic_max(const Arguments&... arguments) {
        if constexpr (Width == 1) return atomic_max_global_f32x1<Memory, Fetch>(arguments...);
        else if constexpr (Width == 2) return atomic_max_global_f32x2<Memory, Fetch>(arguments...);
        else return atomic_max_global_f32x4<Memory, Fetch>(arguments...);
    }

    template <int Width, memory_kind Memory, bool Fetch, class... Arguments>
    GFXGEN_INLINE static auto atomic_min(const Arguments&... arguments) {
        if constexpr (Width == 1) return atomic_min_global_f32x1<Memory, Fetch>(arguments...);
        else if constexpr (Width == 2) return atomic_min_global_f32x2<Memory, Fetch>(arguments...);
        else return atomic_min_global_f32x4<Memory, Fetch>(arguments...);
    }
};
variants<address_space::global, f32> variants_for(view_of<address_space::global, f32>);

template <>
struct variants<address_space::generic, f32> : no_variants {
    static constexpr int widths = 1 | 2 | 4;

    template <int Width, cache_policy Cache, class... Arguments>
    GFXGEN_INLINE static auto load(const Arguments&... arguments) {
        if constexpr (Width == 1) return load_generic_f32x1<Cache>(arguments...);
        else if constexpr (Width == 2) return load_generic_f32x2<Cache>(arguments...);
        else return load_generic_f32x4<Cache>(arguments...);
    }

    template <int Width, cache_policy Cache, memory_kind Memory, class... Arguments>
    GFXGEN_INLINE static auto store(const Arguments&... arguments) {
        if constexpr (Width == 1) return store_generic_f32x1<Cache, Memory>(arguments...);
        else if constexpr (Width == 2) return store_generic_f32x2<Cache, Memory>(arguments...);
        else return store_generic_f32x4<Cache, Memory>(arguments...);
    }

    template <int Width, memory_kind Memory, bool Fetch, class... Arguments>
    GFXGEN_INLINE static auto atomic_add(const Arguments&... arguments) {
        if constexpr (Width == 1) return atomic_add_generic_f32x1<Memory, Fetch>(arguments...);
        else if constexpr (Width == 2) return atomic_add_generic_f32x2<Memory, Fetch>(arguments...);
        else return atomic_add_generic_f32x4<Memory, Fetch>(arguments...);
    }

    template <int Width, memory_kind Memory, bool Fetch, class... Arguments>
    GFXGEN_INLINE static auto atomic_max(const Arguments&... arguments) {
        if constexpr (Width == 1) return atomic_max_generic_f32x1<Memory, Fetch>(arguments...);
        else if constexpr (Width == 2) return atomic_max_generic_f32x2<Memory, Fetch>(arguments...);
        else return atomic_max_generic_f32x4<Memory, Fetch>(arguments...);
    }

    template <int Width, memory_kind Memory, bool Fetch, class... Arguments>
    GFXGEN_INLINE static auto atomic_min(const Arguments&... arguments) {
        if constexpr (Width == 1) return atomic_min_generic_f32x1<Memory, Fetch>(arguments...);
        else if constexpr (Width == 2) return atomic_min_generic_f32x2<Memory, Fetch>(arguments...);
        else return atomic_min_generic_f32x4<Memory, Fetch>(arguments...);
    }
};
variants<address_space::generic, f32> variants_for(view_of<address_space::generic, f32>);

template <>
struct variants<address_space::lds, f32> : no_variants {
    static constexpr int widths = 1 | 2 | 4;

    template <int Width, cache_policy Cache, class... Arguments>
    GFXGEN_INLINE static auto load(const Arguments&... arguments) {
        if constexpr (Width == 1) return load_lds_f32x1<Cache>(arguments...);
        else if constexpr (Width == 2) return load_lds_f32x2<Cache>(arguments...);
        else return load_lds_f32x4<Cache>(arguments...);
    }

    template <int Width, cache_policy Cache, memory_kind Memory, class... Arguments>
    GFXGEN_INLINE static auto store(const Arguments&... arguments) {
        if constexpr (Width == 1) return store_lds_f32x1<Cache, Memory>(arguments...);
        else if constexpr (Width == 2) return store_lds_f32x2<Cache, Memory>(arguments...);
        else return store_lds_f32x4<Cache, Memory>(arguments...);
    }

    template <int Width, memory_kind Memory, bool Fetch, class... Arguments>
    GFXGEN_INLINE static auto atomic_add(const Arguments&... arguments) {
        if constexpr (Width == 1) return atomic_add_lds_f32x1<Memory, Fetch>(arguments...);
        else if constexpr (Width == 2) return atomic_add_lds_f32x2<Memory, Fetch>(arguments...);
        else return atomic_add_lds_f32x4<Memory, Fetch>(arguments...);
    }

    template <int Width, memory_kind Memory, bool Fetch, class... Arguments>
    GFXGEN_INLINE static auto atomic_max(const Arguments&... arguments) {
        if constexpr (Width == 1) return atomic_max_lds_f32x1<Memory, Fetch>(arguments...);
        else if constexpr (Width == 2) return atomic_max_lds_f32x2<Memory, Fetch>(arguments...);
        else return atomic_max_lds_f32x4<Memory, Fetch>(arguments...);
    }

    template <int Width, memory_kind Memory, bool Fetch, class... Arguments>
    GFXGEN_INLINE static auto atomic_min(const Arguments&... arguments) {
        if constexpr (Width == 1) return atomic_min_lds_f32x1<Memory, Fetch>(arguments...);
        else if constexpr (Width == 2) return atomic_min_lds_f32x2<Memory, Fetch>(arguments...);
        else return atomic_min_lds_f32x4<Memory, Fetch>(arguments...);
    }
};
variants<address_space::lds, f32> variants_for(view_of<address_space::lds, f32>);

template <>
struct variants<address_space::vgpr, f32> : no_variants {
    static constexpr int widths = 1 | 2 | 4;

    template <int Width, cache_policy Cache, class... Arguments>
    GFXGEN_INLINE static auto load(const Arguments&... arguments) {
        if constexpr (Width == 1) return load_vgpr_f32x1<Cache>(arguments...);
        else if constexpr (Width == 2) return load_vgpr_f32x2<Cache>(arguments...);
        else return load_vgpr_f32x4<Cache>(arguments...);
    }

    template <int Width, cache_policy Cache, memory_kind Memory, class... Arguments>
    GFXGEN_INLINE static auto store(const Arguments&... arguments) {
        if constexpr (Width == 1) return store_vgpr_f32x1<Cache, Memory>(arguments...);
        else if constexpr (Width == 2) return store_vgpr_f32x2<Cache, Memory>(arguments...);
        else return store_vgpr_f32x4<Cache, Memory>(arguments...);
    }
};
variants<address_space::vgpr, f32> variants_for(view_of<address_space::vgpr, f32>);

}  // namespace detail
}  // namespace gfxgen

// Generated from variants/dtype.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// The f16 variants for the host.
#pragma once

namespace gfxgen::detail {

// The sum of `old` and `x`, for each f16 in the word.
template <class Word>
GFXGEN_INLINE Word sum_of_f16(Word old, Word x) {
    using Lanes = thread_buffer<f16, 8 * sizeof(Word) / 16>;
    return bit_cast<Word>(op_add::of(bit_cast<Lanes>(old), bit_cast<Lanes>(x)));
}

// The max of `old` and `x`, for each f16 in the word.
template <class Word>
GFXGEN_INLINE Word max_of_f16(Word old, Word x) {
    // The higher rank wins. -0 counts as less than +0, and every NaN has the highest rank.
    const auto rank = [](u32 bits) {
        if ((bits & 0x7FFFu) > 0x7C00u) return ~0u;
        return bits ^ (bits & 0x8000u ? 0xFFFFu : 0x8000u);
    };
    Word result = 0;
    GFXGEN_UNROLL for (u32 at = 0; at < 8 * sizeof(Word); at += 16) {
        const u32 a = old >> at & 0xFFFF, b = x >> at & 0xFFFF;
        result |= Word(rank(b) > rank(a) ? b : a) << at;
    }
    return result;
}

// The min of `old` and `x`, for each f16 in the word.
template <class Word>
GFXGEN_INLINE Word min_of_f16(Word old, Word x) {
    // The higher rank wins. -0 counts as less than +0, and every NaN has the highest rank.
    const auto rank = [](u32 bits) {
        if ((bits & 0x7FFFu) > 0x7C00u) return ~0u;
        return bits ^ (bits & 0x8000u ? 0x0u : 0x7FFFu);
    };
    Word result = 0;
    GFXGEN_UNROLL for (u32 at = 0; at < 8 * sizeof(Word); at += 16) {
        const u32 a = old >> at & 0xFFFF, b = x >> at & 0xFFFF;
        result |= Word(rank(b) > rank(a) ? b : a) << at;
    }
    return result;
}

}  // namespace gfxgen::detail

namespace gfxgen {
inline namespace host {

using f16x1 = thread_buffer<f16, 1>;
using f16x2 = thread_buffer<f16, 2>;
using f16x4 = thread_buffer<f16, 4>;
using f16x8 = thread_buffer<f16, 8>;

// ---- address_space::global ----

// a plain access.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE f16x1 load_global_f16x1(const f16* p) {
    detail::if_coherent_forget_memory<Cache>();
    f16x1 x;
    __builtin_memcpy((void*)&x, p, 2);
    return x;
}

// So that a kernel which passes a descriptor parses here.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE f16x1 load_global_f16x1(const buffer_descriptor& buffer, u32 offset) {
    return offset < buffer.bytes ? load_global_f16x1<Cache>((f16*)(buffer.base + offset)) : f16x1{};
}

// a plain access.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE f16x2 load_global_f16x2(const f16* p) {
    detail::if_coherent_forget_memory<Cache>();
    f16x2 x;
    __builtin_memcpy((void*)&x, p, 4);
    return x;
}

// So that a kernel which passes a descriptor parses here.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE f16x2 load_global_f16x2(const buffer_descriptor& buffer, u32 offset) {
    return offset < buffer.bytes ? load_global_f16x2<Cache>((f16*)(buffer.base + offset)) : f16x2{};
}

// a plain access.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE f16x4 load_global_f16x4(const f16* p) {
    detail::if_coherent_forget_memory<Cache>();
    f16x4 x;
    __builtin_memcpy((void*)&x, p, 8);
    return x;
}

// So that a kernel which passes a descriptor parses here.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE f16x4 load_global_f16x4(const buffer_descriptor& buffer, u32 offset) {
    return offset < buffer.bytes ? load_global_f16x4<Cache>((f16*)(buffer.base + offset)) : f16x4{};
}

// a plain access.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE f16x8 load_global_f16x8(const f16* p) {
    detail::if_coherent_forget_memory<Cache>();
    f16x8 x;
    __builtin_memcpy((void*)&x, p, 16);
    return x;
}

// So that a kernel which passes a descriptor parses here.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE f16x8 load_global_f16x8(const buffer_descriptor& buffer, u32 offset) {
    return offset < buffer.bytes ? load_global_f16x8<Cache>((f16*)(buffer.base + offset)) : f16x8{};
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_global_f16x1(f16* p, const f16x1& x) {
    __builtin_memcpy((void*)p, &x, 2);
    detail::if_coherent_forget_memory<Cache>();
}

// So that a kernel which passes a descriptor parses here.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_global_f16x1(const buffer_descriptor& buffer, u32 offset, const f16x1& x) {
    if (offset < buffer.bytes) store_global_f16x1<Cache, Memory>((f16*)(buffer.base + offset), x);
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_global_f16x2(f16* p, const f16x2& x) {
    __builtin_memcpy((void*)p, &x, 4);
    detail::if_coherent_forget_memory<Cache>();
}

// So that a kernel which passes a descriptor parses here.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_global_f16x2(const buffer_descriptor& buffer, u32 offset, const f16x2& x) {
    if (offset < buffer.bytes) store_global_f16x2<Cache, Memory>((f16*)(buffer.base + offset), x);
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_global_f16x4(f16* p, const f16x4& x) {
    __builtin_memcpy((void*)p, &x, 8);
    detail::if_coherent_forget_memory<Cache>();
}

// So that a kernel which passes a descriptor parses here.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_global_f16x4(const buffer_descriptor& buffer, u32 offset, const f16x4& x) {
    if (offset < buffer.bytes) store_global_f16x4<Cache, Memory>((f16*)(buffer.base + offset), x);
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_global_f16x8(f16* p, const f16x8& x) {
    __builtin_memcpy((void*)p, &x, 16);
    detail::if_coherent_forget_memory<Cache>();
}

// So that a kernel which passes a descriptor parses here.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_global_f16x8(const buffer_descriptor& buffer, u32 offset, const f16x8& x) {
    if (offset < buffer.bytes) store_global_f16x8<Cache, Memory>((f16*)(buffer.base + offset), x);
}

// No native atomic add for this: a loop of __atomic_compare_exchange on the enclosing word.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f16x1 atomic_add_global_f16x1(f16* p, const f16x1& x) {
    const u32 shift = u64(p) % 4 * 8;
    detail::global_word<u32, Memory> word{(char*)p - u64(p) % 4};
    while (!word.compare_exchange(detail::with_field(word.seen, shift, 0xFFFFu,
        detail::sum_of_f16<u16>(word.seen >> shift, __builtin_bit_cast(u16, x))))) {}
    return __builtin_bit_cast(f16x1, u16(word.seen >> shift));
}

// No native atomic add for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f16x2 atomic_add_global_f16x2(f16* p, const f16x2& x) {
    detail::global_word<u32, Memory> word{p};
    while (!word.compare_exchange(detail::sum_of_f16(word.seen, __builtin_bit_cast(u32, x)))) {}
    return __builtin_bit_cast(f16x2, word.seen);
}

// So that a kernel which passes a descriptor parses here.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f16x2 atomic_add_global_f16x2(const buffer_descriptor& buffer, u32 offset, const f16x2& x) {
    return offset < buffer.bytes ? atomic_add_global_f16x2<Memory, Fetch>((f16*)(buffer.base + offset), x) : f16x2{};
}

// No native atomic add for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f16x4 atomic_add_global_f16x4(f16* p, const f16x4& x) {
    detail::global_word<u64, Memory> word{p};
    while (!word.compare_exchange(detail::sum_of_f16(word.seen, __builtin_bit_cast(u64, x)))) {}
    return __builtin_bit_cast(f16x4, word.seen);
}

// So that a kernel which passes a descriptor parses here.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f16x4 atomic_add_global_f16x4(const buffer_descriptor& buffer, u32 offset, const f16x4& x) {
    return offset < buffer.bytes ? atomic_add_global_f16x4<Memory, Fetch>((f16*)(buffer.base + offset), x) : f16x4{};
}

// No native atomic add for this: 2 x a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f16x8 atomic_add_global_f16x8(f16* p, const f16x8& x) {
    const detail::two_words both = __builtin_bit_cast(detail::two_words, x);
    detail::global_word<u64, Memory> low{p}, high{p + 4};
    while (!low.compare_exchange(detail::sum_of_f16(low.seen, both.low))) {}
    while (!high.compare_exchange(detail::sum_of_f16(high.seen, both.high))) {}
    return __builtin_bit_cast(f16x8, detail::two_words{low.seen, high.seen});
}

// So that a kernel which passes a descriptor parses here.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f16x8 atomic_add_global_f16x8(const buffer_descriptor& buffer, u32 offset, const f16x8& x) {
    return offset < buffer.bytes ? atomic_add_global_f16x8<Memory, Fetch>((f16*)(buffer.base + offset), x) : f16x8{};
}

// No native atomic max for this: a loop of __atomic_compare_exchange on the enclosing word.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f16x1 atomic_max_global_f16x1(f16* p, const f16x1& x) {
    const u32 shift = u64(p) % 4 * 8;
    detail::global_word<u32, Memory> word{(char*)p - u64(p) % 4};
    while (!word.compare_exchange(detail::with_field(word.seen, shift, 0xFFFFu,
        detail::max_of_f16<u16>(word.seen >> shift, __builtin_bit_cast(u16, x))))) {}
    return __builtin_bit_cast(f16x1, u16(word.seen >> shift));
}

// No native atomic max for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f16x2 atomic_max_global_f16x2(f16* p, const f16x2& x) {
    detail::global_word<u32, Memory> word{p};
    while (!word.compare_exchange(detail::max_of_f16(word.seen, __builtin_bit_cast(u32, x)))) {}
    return __builtin_bit_cast(f16x2, word.seen);
}

// No native atomic max for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f16x4 atomic_max_global_f16x4(f16* p, const f16x4& x) {
    detail::global_word<u64, Memory> word{p};
    while (!word.compare_exchange(detail::max_of_f16(word.seen, __builtin_bit_cast(u64, x)))) {}
    return __builtin_bit_cast(f16x4, word.seen);
}

// No native atomic max for this: 2 x a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f16x8 atomic_max_global_f16x8(f16* p, const f16x8& x) {
    const detail::two_words both = __builtin_bit_cast(detail::two_words, x);
    detail::global_word<u64, Memory> low{p}, high{p + 4};
    while (!low.compare_exchange(detail::max_of_f16(low.seen, both.low))) {}
    while (!high.compare_exchange(detail::max_of_f16(high.seen, both.high))) {}
    return __builtin_bit_cast(f16x8, detail::two_words{low.seen, high.seen});
}

// No native atomic min for this: a loop of __atomic_compare_exchange on the enclosing word.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f16x1 atomic_min_global_f16x1(f16* p, const f16x1& x) {
    const u32 shift = u64(p) % 4 * 8;
    detail::global_word<u32, Memory> word{(char*)p - u64(p) % 4};
    while (!word.compare_exchange(detail::with_field(word.seen, shift, 0xFFFFu,
        detail::min_of_f16<u16>(word.seen >> shift, __builtin_bit_cast(u16, x))))) {}
    return __builtin_bit_cast(f16x1, u16(word.seen >> shift));
}

// No native atomic min for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f16x2 atomic_min_global_f16x2(f16* p, const f16x2& x) {
    detail::global_word<u32, Memory> word{p};
    while (!word.compare_exchange(detail::min_of_f16(word.seen, __builtin_bit_cast(u32, x)))) {}
    return __builtin_bit_cast(f16x2, word.seen);
}

// No native atomic min for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f16x4 atomic_min_global_f16x4(f16* p, const f16x4& x) {
    detail::global_word<u64, Memory> word{p};
    while (!word.compare_exchange(detail::min_of_f16(word.seen, __builtin_bit_cast(u64, x)))) {}
    return __builtin_bit_cast(f16x4, word.seen);
}

// No native atomic min for this: 2 x a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f16x8 atomic_min_global_f16x8(f16* p, const f16x8& x) {
    const detail::two_words both = __builtin_bit_cast(detail::two_words, x);
    detail::global_word<u64, Memory> low{p}, high{p + 4};
    while (!low.compare_exchange(detail::min_of_f16(low.seen, both.low))) {}
    while (!high.compare_exchange(detail::min_of_f16(high.seen, both.high))) {}
    return __builtin_bit_cast(f16x8, detail::two_words{low.seen, high.seen});
}

// ---- address_space::generic ----

// a plain access.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE f16x1 load_generic_f16x1(const f16* p) {
    detail::if_coherent_forget_memory<Cache>();
    f16x1 x;
    __builtin_memcpy((void*)&x, p, 2);
    return x;
}

// a plain access.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE f16x2 load_generic_f16x2(const f16* p) {
    detail::if_coherent_forget_memory<Cache>();
    f16x2 x;
    __builtin_memcpy((void*)&x, p, 4);
    return x;
}

// a plain access.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE f16x4 load_generic_f16x4(const f16* p) {
    detail::if_coherent_forget_memory<Cache>();
    f16x4 x;
    __builtin_memcpy((void*)&x, p, 8);
    return x;
}

// a plain access.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE f16x8 load_generic_f16x8(const f16* p) {
    detail::if_coherent_forget_memory<Cache>();
    f16x8 x;
    __builtin_memcpy((void*)&x, p, 16);
    return x;
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_generic_f16x1(f16* p, const f16x1& x) {
    __builtin_memcpy((void*)p, &x, 2);
    detail::if_coherent_forget_memory<Cache>();
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_generic_f16x2(f16* p, const f16x2& x) {
    __builtin_memcpy((void*)p, &x, 4);
    detail::if_coherent_forget_memory<Cache>();
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_generic_f16x4(f16* p, const f16x4& x) {
    __builtin_memcpy((void*)p, &x, 8);
    detail::if_coherent_forget_memory<Cache>();
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_generic_f16x8(f16* p, const f16x8& x) {
    __builtin_memcpy((void*)p, &x, 16);
    detail::if_coherent_forget_memory<Cache>();
}

// No native atomic add for this: a loop of __atomic_compare_exchange on the enclosing word.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f16x1 atomic_add_generic_f16x1(f16* p, const f16x1& x) {
    const u32 shift = u64(p) % 4 * 8;
    detail::generic_word<u32, Memory> word{(char*)p - u64(p) % 4};
    while (!word.compare_exchange(detail::with_field(word.seen, shift, 0xFFFFu,
        detail::sum_of_f16<u16>(word.seen >> shift, __builtin_bit_cast(u16, x))))) {}
    return __builtin_bit_cast(f16x1, u16(word.seen >> shift));
}

// No native atomic add for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f16x2 atomic_add_generic_f16x2(f16* p, const f16x2& x) {
    detail::generic_word<u32, Memory> word{p};
    while (!word.compare_exchange(detail::sum_of_f16(word.seen, __builtin_bit_cast(u32, x)))) {}
    return __builtin_bit_cast(f16x2, word.seen);
}

// No native atomic add for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f16x4 atomic_add_generic_f16x4(f16* p, const f16x4& x) {
    detail::generic_word<u64, Memory> word{p};
    while (!word.compare_exchange(detail::sum_of_f16(word.seen, __builtin_bit_cast(u64, x)))) {}
    return __builtin_bit_cast(f16x4, word.seen);
}

// No native atomic add for this: 2 x a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f16x8 atomic_add_generic_f16x8(f16* p, const f16x8& x) {
    const detail::two_words both = __builtin_bit_cast(detail::two_words, x);
    detail::generic_word<u64, Memory> low{p}, high{p + 4};
    while (!low.compare_exchange(detail::sum_of_f16(low.seen, both.low))) {}
    while (!high.compare_exchange(detail::sum_of_f16(high.seen, both.high))) {}
    return __builtin_bit_cast(f16x8, detail::two_words{low.seen, high.seen});
}

// No native atomic max for this: a loop of __atomic_compare_exchange on the enclosing word.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f16x1 atomic_max_generic_f16x1(f16* p, const f16x1& x) {
    const u32 shift = u64(p) % 4 * 8;
    detail::generic_word<u32, Memory> word{(char*)p - u64(p) % 4};
    while (!word.compare_exchange(detail::with_field(word.seen, shift, 0xFFFFu,
        detail::max_of_f16<u16>(word.seen >> shift, __builtin_bit_cast(u16, x))))) {}
    return __builtin_bit_cast(f16x1, u16(word.seen >> shift));
}

// No native atomic max for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f16x2 atomic_max_generic_f16x2(f16* p, const f16x2& x) {
    detail::generic_word<u32, Memory> word{p};
    while (!word.compare_exchange(detail::max_of_f16(word.seen, __builtin_bit_cast(u32, x)))) {}
    return __builtin_bit_cast(f16x2, word.seen);
}

// No native atomic max for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f16x4 atomic_max_generic_f16x4(f16* p, const f16x4& x) {
    detail::generic_word<u64, Memory> word{p};
    while (!word.compare_exchange(detail::max_of_f16(word.seen, __builtin_bit_cast(u64, x)))) {}
    return __builtin_bit_cast(f16x4, word.seen);
}

// No native atomic max for this: 2 x a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f16x8 atomic_max_generic_f16x8(f16* p, const f16x8& x) {
    const detail::two_words both = __builtin_bit_cast(detail::two_words, x);
    detail::generic_word<u64, Memory> low{p}, high{p + 4};
    while (!low.compare_exchange(detail::max_of_f16(low.seen, both.low))) {}
    while (!high.compare_exchange(detail::max_of_f16(high.seen, both.high))) {}
    return __builtin_bit_cast(f16x8, detail::two_words{low.seen, high.seen});
}

// No native atomic min for this: a loop of __atomic_compare_exchange on the enclosing word.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f16x1 atomic_min_generic_f16x1(f16* p, const f16x1& x) {
    const u32 shift = u64(p) % 4 * 8;
    detail::generic_word<u32, Memory> word{(char*)p - u64(p) % 4};
    while (!word.compare_exchange(detail::with_field(word.seen, shift, 0xFFFFu,
        detail::min_of_f16<u16>(word.seen >> shift, __builtin_bit_cast(u16, x))))) {}
    return __builtin_bit_cast(f16x1, u16(word.seen >> shift));
}

// No native atomic min for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f16x2 atomic_min_generic_f16x2(f16* p, const f16x2& x) {
    detail::generic_word<u32, Memory> word{p};
    while (!word.compare_exchange(detail::min_of_f16(word.seen, __builtin_bit_cast(u32, x)))) {}
    return __builtin_bit_cast(f16x2, word.seen);
}

// No native atomic min for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f16x4 atomic_min_generic_f16x4(f16* p, const f16x4& x) {
    detail::generic_word<u64, Memory> word{p};
    while (!word.compare_exchange(detail::min_of_f16(word.seen, __builtin_bit_cast(u64, x)))) {}
    return __builtin_bit_cast(f16x4, word.seen);
}

// No native atomic min for this: 2 x a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f16x8 atomic_min_generic_f16x8(f16* p, const f16x8& x) {
    const detail::two_words both = __builtin_bit_cast(detail::two_words, x);
    detail::generic_word<u64, Memory> low{p}, high{p + 4};
    while (!low.compare_exchange(detail::min_of_f16(low.seen, both.low))) {}
    while (!high.compare_exchange(detail::min_of_f16(high.seen, both.high))) {}
    return __builtin_bit_cast(f16x8, detail::two_words{low.seen, high.seen});
}

// ---- address_space::lds ----

// a plain access.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE f16x1 load_lds_f16x1(const f16* p) {
    detail::if_coherent_forget_memory<Cache>();
    f16x1 x;
    __builtin_memcpy((void*)&x, p, 2);
    return x;
}

// a plain access.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE f16x2 load_lds_f16x2(const f16* p) {
    detail::if_coherent_forget_memory<Cache>();
    f16x2 x;
    __builtin_memcpy((void*)&x, p, 4);
    return x;
}

// a plain access.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE f16x4 load_lds_f16x4(const f16* p) {
    detail::if_coherent_forget_memory<Cache>();
    f16x4 x;
    __builtin_memcpy((void*)&x, p, 8);
    return x;
}

// a plain access.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE f16x8 load_lds_f16x8(const f16* p) {
    detail::if_coherent_forget_memory<Cache>();
    f16x8 x;
    __builtin_memcpy((void*)&x, p, 16);
    return x;
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_lds_f16x1(f16* p, const f16x1& x) {
    __builtin_memcpy((void*)p, &x, 2);
    detail::if_coherent_forget_memory<Cache>();
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_lds_f16x2(f16* p, const f16x2& x) {
    __builtin_memcpy((void*)p, &x, 4);
    detail::if_coherent_forget_memory<Cache>();
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_lds_f16x4(f16* p, const f16x4& x) {
    __builtin_memcpy((void*)p, &x, 8);
    detail::if_coherent_forget_memory<Cache>();
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_lds_f16x8(f16* p, const f16x8& x) {
    __builtin_memcpy((void*)p, &x, 16);
    detail::if_coherent_forget_memory<Cache>();
}

// No native atomic add for this: a loop of __atomic_compare_exchange on the enclosing word.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f16x1 atomic_add_lds_f16x1(f16* p, const f16x1& x) {
    const u32 shift = u64(p) % 4 * 8;
    detail::lds_word<u32, Memory> word{(char*)p - u64(p) % 4};
    while (!word.compare_exchange(detail::with_field(word.seen, shift, 0xFFFFu,
        detail::sum_of_f16<u16>(word.seen >> shift, __builtin_bit_cast(u16, x))))) {}
    return __builtin_bit_cast(f16x1, u16(word.seen >> shift));
}

// No native atomic add for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f16x2 atomic_add_lds_f16x2(f16* p, const f16x2& x) {
    detail::lds_word<u32, Memory> word{p};
    while (!word.compare_exchange(detail::sum_of_f16(word.seen, __builtin_bit_cast(u32, x)))) {}
    return __builtin_bit_cast(f16x2, word.seen);
}

// No native atomic add for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f16x4 atomic_add_lds_f16x4(f16* p, const f16x4& x) {
    detail::lds_word<u64, Memory> word{p};
    while (!word.compare_exchange(detail::sum_of_f16(word.seen, __builtin_bit_cast(u64, x)))) {}
    return __builtin_bit_cast(f16x4, word.seen);
}

// No native atomic add for this: 2 x a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f16x8 atomic_add_lds_f16x8(f16* p, const f16x8& x) {
    const detail::two_words both = __builtin_bit_cast(detail::two_words, x);
    detail::lds_word<u64, Memory> low{p}, high{p + 4};
    while (!low.compare_exchange(detail::sum_of_f16(low.seen, both.low))) {}
    while (!high.compare_exchange(detail::sum_of_f16(high.seen, both.high))) {}
    return __builtin_bit_cast(f16x8, detail::two_words{low.seen, high.seen});
}

// No native atomic max for this: a loop of __atomic_compare_exchange on the enclosing word.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f16x1 atomic_max_lds_f16x1(f16* p, const f16x1& x) {
    const u32 shift = u64(p) % 4 * 8;
    detail::lds_word<u32, Memory> word{(char*)p - u64(p) % 4};
    while (!word.compare_exchange(detail::with_field(word.seen, shift, 0xFFFFu,
        detail::max_of_f16<u16>(word.seen >> shift, __builtin_bit_cast(u16, x))))) {}
    return __builtin_bit_cast(f16x1, u16(word.seen >> shift));
}

// No native atomic max for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f16x2 atomic_max_lds_f16x2(f16* p, const f16x2& x) {
    detail::lds_word<u32, Memory> word{p};
    while (!word.compare_exchange(detail::max_of_f16(word.seen, __builtin_bit_cast(u32, x)))) {}
    return __builtin_bit_cast(f16x2, word.seen);
}

// No native atomic max for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f16x4 atomic_max_lds_f16x4(f16* p, const f16x4& x) {
    detail::lds_word<u64, Memory> word{p};
    while (!word.compare_exchange(detail::max_of_f16(word.seen, __builtin_bit_cast(u64, x)))) {}
    return __builtin_bit_cast(f16x4, word.seen);
}

// No native atomic max for this: 2 x a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f16x8 atomic_max_lds_f16x8(f16* p, const f16x8& x) {
    const detail::two_words both = __builtin_bit_cast(detail::two_words, x);
    detail::lds_word<u64, Memory> low{p}, high{p + 4};
    while (!low.compare_exchange(detail::max_of_f16(low.seen, both.low))) {}
    while (!high.compare_exchange(detail::max_of_f16(high.seen, both.high))) {}
    return __builtin_bit_cast(f16x8, detail::two_words{low.seen, high.seen});
}

// No native atomic min for this: a loop of __atomic_compare_exchange on the enclosing word.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f16x1 atomic_min_lds_f16x1(f16* p, const f16x1& x) {
    const u32 shift = u64(p) % 4 * 8;
    detail::lds_word<u32, Memory> word{(char*)p - u64(p) % 4};
    while (!word.compare_exchange(detail::with_field(word.seen, shift, 0xFFFFu,
        detail::min_of_f16<u16>(word.seen >> shift, __builtin_bit_cast(u16, x))))) {}
    return __builtin_bit_cast(f16x1, u16(word.seen >> shift));
}

// No native atomic min for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f16x2 atomic_min_lds_f16x2(f16* p, const f16x2& x) {
    detail::lds_word<u32, Memory> word{p};
    while (!word.compare_exchange(detail::min_of_f16(word.seen, __builtin_bit_cast(u32, x)))) {}
    return __builtin_bit_cast(f16x2, word.seen);
}

// No native atomic min for this: a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f16x4 atomic_min_lds_f16x4(f16* p, const f16x4& x) {
    detail::lds_word<u64, Memory> word{p};
    while (!word.compare_exchange(detail::min_of_f16(word.seen, __builtin_bit_cast(u64, x)))) {}
    return __builtin_bit_cast(f16x4, word.seen);
}

// No native atomic min for this: 2 x a loop of __atomic_compare_exchange.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE f16x8 atomic_min_lds_f16x8(f16* p, const f16x8& x) {
    const detail::two_words both = __builtin_bit_cast(detail::two_words, x);
    detail::lds_word<u64, Memory> low{p}, high{p + 4};
    while (!low.compare_exchange(detail::min_of_f16(low.seen, both.low))) {}
    while (!high.compare_exchange(detail::min_of_f16(high.seen, both.high))) {}
    return __builtin_bit_cast(f16x8, detail::two_words{low.seen, high.seen});
}

// ---- address_space::vgpr ----

// Register moves only.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE f16x1 load_vgpr_f16x1(const f16* p) {
    return __builtin_bit_cast(f16x1, *p);
}

// Register moves only.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE f16x2 load_vgpr_f16x2(const f16* p) {
    detail::array<f16, 2> x;
    GFXGEN_UNROLL for (int k = 0; k < 2; ++k) x.items[k] = p[k];
    return __builtin_bit_cast(f16x2, x);
}

// Register moves only.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE f16x4 load_vgpr_f16x4(const f16* p) {
    detail::array<f16, 4> x;
    GFXGEN_UNROLL for (int k = 0; k < 4; ++k) x.items[k] = p[k];
    return __builtin_bit_cast(f16x4, x);
}

// Register moves only.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE f16x8 load_vgpr_f16x8(const f16* p) {
    detail::array<f16, 8> x;
    GFXGEN_UNROLL for (int k = 0; k < 8; ++k) x.items[k] = p[k];
    return __builtin_bit_cast(f16x8, x);
}

// Register moves only.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_vgpr_f16x1(f16* p, const f16x1& x) {
    *p = x.data[0];
}

// Register moves only.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_vgpr_f16x2(f16* p, const f16x2& x) {
    GFXGEN_UNROLL for (int k = 0; k < 2; ++k) p[k] = x.data[k];
}

// Register moves only.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_vgpr_f16x4(f16* p, const f16x4& x) {
    GFXGEN_UNROLL for (int k = 0; k < 4; ++k) p[k] = x.data[k];
}

// Register moves only.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_vgpr_f16x8(f16* p, const f16x8& x) {
    GFXGEN_UNROLL for (int k = 0; k < 8; ++k) p[k] = x.data[k];
}

}  // namespace host

// ---- Which variant a view calls ----

namespace detail {

template <>
struct variants<address_space::global, f16> : no_variants {
    static constexpr int widths = 1 | 2 | 4 | 8;

    template <int Width, cache_policy Cache, class... Arguments>
    GFXGEN_INLINE static auto load(const Arguments&... arguments) {
        if constexpr (Width == 1) return load_global_f16x1<Cache>(arguments...);
        else if constexpr (Width == 2) return load_global_f16x2<Cache>(arguments...);
        else if constexpr (Width == 4) return load_global_f16x4<Cache>(arguments...);
        else return load_global_f16x8<Cache>(arguments...);
    }

    template <int Width, cache_policy Cache, memory_kind Memory, class... Arguments>
    GFXGEN_INLINE static auto store(const Arguments&... arguments) {
        if constexpr (Width == 1) return store_global_f16x1<Cache, Memory>(arguments...);
        else if constexpr (Width == 2) return store_global_f16x2<Cache, Memory>(arguments...);
        else if constexpr (Width == 4) return store_global_f16x4<Cache, Memory>(arguments...);
        else return store_global_f16x8<Cache, Memory>(arguments...);
    }

    template <int Width, memory_kind Memory, bool Fetch, class... Arguments>
    GFXGEN_INLINE static auto atomic_add(const Arguments&... arguments) {
        if constexpr (Width == 1) return atomic_add_global_f16x1<Memory, Fetch>(arguments...);
        else if constexpr (Width == 2) return atomic_add_global_f16x2<Memory, Fetch>(arguments...);
        else if constexpr (Width == 4) return atomic_add_global_f16x4<Memory, Fetch>(arguments...);
        else return atomic_add_global_f16x8<Memory, Fetch>(arguments...);
    }

    template <int Width, memory_kind Memory, bool Fetch, class... Arguments>
    GFXGEN_INLINE static auto atomic_max(const Arguments&... arguments) {
        if constexpr (Width == 1) return atomic_max_global_f16x1<Memory, Fetch>(arguments...);
        else if constexpr (Width == 2) return atomic_max_global_f16x2<Memory, Fetch>(arguments...);
        else if constexpr (Width == 4) return atomic_max_global_f16x4<Memory, Fetch>(arguments...);
        else return atomic_max_global_f16x8<Memory, Fetch>(arguments...);
    }

    template <int Width, memory_kind Memory, bool Fetch, class... Arguments>
    GFXGEN_INLINE static auto atomic_min(const Arguments&... arguments) {
        if constexpr (Width == 1) return atomic_min_global_f16x1<Memory, Fetch>(arguments...);
        else if constexpr (Width == 2) return atomic_min_global_f16x2<Memory, Fetch>(arguments...);
        else if constexpr (Width == 4) return atomic_min_global_f16x4<Memory, Fetch>(arguments...);
        else return atomic_min_global_f16x8<Memory, Fetch>(arguments...);
    }
};
variants<address_space::global, f16> variants_for(view_of<address_space::global, f16>);

template <>
struct variants<address_space::generic, f16> : no_variants {
    static constexpr int widths = 1 | 2 | 4 | 8;

    template <int Width, cache_policy Cache, class... Arguments>
    GFXGEN_INLINE static auto load(const Arguments&... arguments) {
        if constexpr (Width == 1) return load_generic_f16x1<Cache>(arguments...);
        else if constexpr (Width == 2) return load_generic_f16x2<Cache>(arguments...);
        else if constexpr (Width == 4) return load_generic_f16x4<Cache>(arguments...);
        else return load_generic_f16x8<Cache>(arguments...);
    }

    template <int Width, cache_policy Cache, memory_kind Memory, class... Arguments>
    GFXGEN_INLINE static auto store(const Arguments&... arguments) {
        if constexpr (Width == 1) return store_generic_f16x1<Cache, Memory>(arguments...);
        else if constexpr (Width == 2) return store_generic_f16x2<Cache, Memory>(arguments...);
        else if constexpr (Width == 4) return store_generic_f16x4<Cache, Memory>(arguments...);
        else return store_generic_f16x8<Cache, Memory>(arguments...);
    }

    template <int Width, memory_kind Memory, bool Fetch, class... Arguments>
    GFXGEN_INLINE static auto atomic_add(const Arguments&... arguments) {
        if constexpr (Width == 1) return atomic_add_generic_f16x1<Memory, Fetch>(arguments...);
        else if constexpr (Width == 2) return atomic_add_generic_f16x2<Memory, Fetch>(arguments...);
        else if constexpr (Width == 4) return atomic_add_generic_f16x4<Memory, Fetch>(arguments...);
        else return atomic_add_generic_f16x8<Memory, Fetch>(arguments...);
    }

    template <int Width, memory_kind Memory, bool Fetch, class... Arguments>
    GFXGEN_INLINE static auto atomic_max(const Arguments&... arguments) {
        if constexpr (Width == 1) return atomic_max_generic_f16x1<Memory, Fetch>(arguments...);
        else if constexpr (Width == 2) return atomic_max_generic_f16x2<Memory, Fetch>(arguments...);
        else if constexpr (Width == 4) return atomic_max_generic_f16x4<Memory, Fetch>(arguments...);
        else return atomic_max_generic_f16x8<Memory, Fetch>(arguments...);
    }

    template <int Width, memory_kind Memory, bool Fetch, class... Arguments>
    GFXGEN_INLINE static auto atomic_min(const Arguments&... arguments) {
        if constexpr (Width == 1) return atomic_min_generic_f16x1<Memory, Fetch>(arguments...);
        else if constexpr (Width == 2) return atomic_min_generic_f16x2<Memory, Fetch>(arguments...);
        else if constexpr (Width == 4) return atomic_min_generic_f16x4<Memory, Fetch>(arguments...);
        else return atomic_min_generic_f16x8<Memory, Fetch>(arguments...);
    }
};
variants<address_space::generic, f16> variants_for(view_of<address_space::generic, f16>);

template <>
struct variants<address_space::lds, f16> : no_variants {
    static constexpr int widths = 1 | 2 | 4 | 8;

    template <int Width, cache_policy Cache, class... Arguments>
    GFXGEN_INLINE static auto load(const Arguments&... arguments) {
        if constexpr (Width == 1) return load_lds_f16x1<Cache>(arguments...);
        else if constexpr (Width == 2) return load_lds_f16x2<Cache>(arguments...);
        else if constexpr (Width == 4) return load_lds_f16x4<Cache>(arguments...);
        else return load_lds_f16x8<Cache>(arguments...);
    }

    template <int Width, cache_policy Cache, memory_kind Memory, class... Arguments>
    GFXGEN_INLINE static auto store(const Arguments&... arguments) {
        if constexpr (Width == 1) return store_lds_f16x1<Cache, Memory>(arguments...);
        else if constexpr (Width == 2) return store_lds_f16x2<Cache, Memory>(arguments...);
        else if constexpr (Width == 4) return store_lds_f16x4<Cache, Memory>(arguments...);
        else return store_lds_f16x8<Cache, Memory>(arguments...);
    }

    template <int Width, memory_kind Memory, bool Fetch, class... Arguments>
    GFXGEN_INLINE static auto atomic_add(const Arguments&... arguments) {
        if constexpr (Width == 1) return atomic_add_lds_f16x1<Memory, Fetch>(arguments...);
        else if constexpr (Width == 2) return atomic_add_lds_f16x2<Memory, Fetch>(arguments...);
        else if constexpr (Width == 4) return atomic_add_lds_f16x4<Memory, Fetch>(arguments...);
        else return atomic_add_lds_f16x8<Memory, Fetch>(arguments...);
    }

    template <int Width, memory_kind Memory, bool Fetch, class... Arguments>
    GFXGEN_INLINE static auto atomic_max(const Arguments&... arguments) {
        if constexpr (Width == 1) return atomic_max_lds_f16x1<Memory, Fetch>(arguments...);
        else if constexpr (Width == 2) return atomic_max_lds_f16x2<Memory, Fetch>(arguments...);
        else if constexpr (Width == 4) return atomic_max_lds_f16x4<Memory, Fetch>(arguments...);
        else return atomic_max_lds_f16x8<Memory, Fetch>(arguments...);
    }

    template <int Width, memory_kind Memory, bool Fetch, class... Arguments>
    GFXGEN_INLINE static auto atomic_min(const Arguments&... arguments) {
        if constexpr (Width == 1) return atomic_min_lds_f16x1<Memory, Fetch>(arguments...);
        else if constexpr (Width == 2) return atomic_min_lds_f16x2<Memory, Fetch>(arguments...);
        else if constexpr (Width == 4) return atomic_min_lds_f16x4<Memory, Fetch>(arguments...);
        else return atomic_min_lds_f16x8<Memory, Fetch>(arguments...);
    }
};
variants<address_space::lds, f16> variants_for(view_of<address_space::lds, f16>);

template <>
struct variants<address_space::vgpr, f16> : no_variants {
    static constexpr int widths = 1 | 2 | 4 | 8;

    template <int Width, cache_policy Cache, class... Arguments>
    GFXGEN_INLINE static auto load(const Arguments&... arguments) {
        if constexpr (Width == 1) return load_vgpr_f16x1<Cache>(arguments...);
        else if constexpr (Width == 2) return load_vgpr_f16x2<Cache>(arguments...);
        else if constexpr (Width == 4) return load_vgpr_f16x4<Cache>(arguments...);
        else return load_vgpr_f16x8<Cache>(arguments...);
    }

    template <int Width, cache_policy Cache, memory_kind Memory, class... Arguments>
    GFXGEN_INLINE static auto store(const Arguments&... arguments) {
        if constexpr (Width == 1) return store_vgpr_f16x1<Cache, Memory>(arguments...);
        else if constexpr (Width == 2) return store_vgpr_f16x2<Cache, Memory>(arguments...);
        else if constexpr (Width == 4) return store_vgpr_f16x4<Cache, Memory>(arguments...);
        else return store_vgpr_f16x8<Cache, Memory>(arguments...);
    }
};
variants<address_space::vgpr, f16> variants_for(view_of<address_space::vgpr, f16>);

}  // namespace detail
}  // namespace gfxgen

// Generated from variants/dtype.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// The i32 variants for gfx1201 (RDNA 4).
#pragma once

namespace gfxgen::detail {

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
inline namespace gfx1201 {

using i32x1 = thread_buffer<i32, 1>;
using i32x2 = thread_buffer<i32, 2>;
using i32x4 = thread_buffer<i32, 4>;

// ---- address_space::global ----

// buffer_load_b32.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE i32x1 load_global_i32x1(const buffer_descriptor& buffer, u32 offset) {
    if constexpr (detail::is_coherent<Cache>) return __builtin_bit_cast(i32x1, detail::untyped::load_global_bytex4<Cache>(buffer, offset));
    return __builtin_bit_cast(i32x1, detail::buffer_load_b32(detail::pack(buffer), offset, 0, detail::load_bits<Cache>));
}

// global_load_b32.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE i32x1 load_global_i32x1(const i32* p) {
    if constexpr (!detail::is_normal<Cache>) return __builtin_bit_cast(i32x1, detail::untyped::load_global_bytex4<Cache>(p));
    return __builtin_bit_cast(i32x1, u32(*(detail::global_b32*)p));
}

// buffer_load_b64.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE i32x2 load_global_i32x2(const buffer_descriptor& buffer, u32 offset) {
    if constexpr (detail::is_coherent<Cache>) return __builtin_bit_cast(i32x2, detail::untyped::load_global_bytex8<Cache>(buffer, offset));
    return __builtin_bit_cast(i32x2, detail::buffer_load_b64(detail::pack(buffer), offset, 0, detail::load_bits<Cache>));
}

// global_load_b64.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE i32x2 load_global_i32x2(const i32* p) {
    if constexpr (!detail::is_normal<Cache>) return __builtin_bit_cast(i32x2, detail::untyped::load_global_bytex8<Cache>(p));
    return __builtin_bit_cast(i32x2, detail::b64(*(detail::global_b64*)p));
}

// buffer_load_b128.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE i32x4 load_global_i32x4(const buffer_descriptor& buffer, u32 offset) {
    if constexpr (detail::is_coherent<Cache>) return __builtin_bit_cast(i32x4, detail::untyped::load_global_bytex16<Cache>(buffer, offset));
    return __builtin_bit_cast(i32x4, detail::buffer_load_b128(detail::pack(buffer), offset, 0, detail::load_bits<Cache>));
}

// global_load_b128.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE i32x4 load_global_i32x4(const i32* p) {
    if constexpr (!detail::is_normal<Cache>) return __builtin_bit_cast(i32x4, detail::untyped::load_global_bytex16<Cache>(p));
    return __builtin_bit_cast(i32x4, detail::b128(*(detail::global_b128*)p));
}

// buffer_store_b32.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_global_i32x1(const buffer_descriptor& buffer, u32 offset, const i32x1& x) {
    detail::buffer_store_b32(__builtin_bit_cast(u32, x), detail::pack(buffer), offset, 0, detail::store_bits<Cache>);
}

// global_store_b32.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_global_i32x1(i32* p, const i32x1& x) {
    const u32 bits = __builtin_bit_cast(u32, x);
    if constexpr (!detail::is_normal<Cache>) detail::untyped::store_global_bytex4<Cache>(p, bits);
    else *(detail::global_b32*)p = bits;
}

// buffer_store_b64.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_global_i32x2(const buffer_descriptor& buffer, u32 offset, const i32x2& x) {
    detail::buffer_store_b64(__builtin_bit_cast(detail::b64, x), detail::pack(buffer), offset, 0, detail::store_bits<Cache>);
}

// global_store_b64.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_global_i32x2(i32* p, const i32x2& x) {
    const detail::b64 bits = __builtin_bit_cast(detail::b64, x);
    if constexpr (!detail::is_normal<Cache>) detail::untyped::store_global_bytex8<Cache>(p, bits);
    else *(detail::global_b64*)p = bits;
}

// buffer_store_b128.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_global_i32x4(const buffer_descriptor& buffer, u32 offset, const i32x4& x) {
    detail::buffer_store_b128(__builtin_bit_cast(detail::b128, x), detail::pack(buffer), offset, 0, detail::store_bits<Cache>);
}

// global_store_b128.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_global_i32x4(i32* p, const i32x4& x) {
    const detail::b128 bits = __builtin_bit_cast(detail::b128, x);
    if constexpr (!detail::is_normal<Cache>) detail::untyped::store_global_bytex16<Cache>(p, bits);
    else *(detail::global_b128*)p = bits;
}

// buffer_atomic_add_u32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x1 atomic_add_global_i32x1(const buffer_descriptor& buffer, u32 offset, const i32x1& x) {
    const detail::b128 words = detail::pack(buffer);
    u32 value = __builtin_bit_cast(u32, x);
    value = detail::buffer_atomic_add_u32(value, words, offset, 0, detail::atomic_bits<Memory>);
    return __builtin_bit_cast(i32x1, value);
}

// global_atomic_add_u32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x1 atomic_add_global_i32x1(i32* p, const i32x1& x) {
    GFXGEN_NATIVE_ATOMIC {
        u32 value = __builtin_bit_cast(u32, x);
        value = __scoped_atomic_fetch_add((GFXGEN_GLOBAL u32*)p, value, __ATOMIC_RELAXED, detail::scope<Memory>);
        return __builtin_bit_cast(i32x1, value);
    }
}

// 2 x buffer_atomic_add_u32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x2 atomic_add_global_i32x2(const buffer_descriptor& buffer, u32 offset, const i32x2& x) {
    const detail::b128 words = detail::pack(buffer);
    detail::array<u32, 2> values = __builtin_bit_cast(decltype(values), x);
    GFXGEN_UNROLL for (int k = 0; k < 2; ++k)
        values.items[k] = detail::buffer_atomic_add_u32(values.items[k], words, offset + 4 * k, 0, detail::atomic_bits<Memory>);
    return __builtin_bit_cast(i32x2, values);
}

// 2 x global_atomic_add_u32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x2 atomic_add_global_i32x2(i32* p, const i32x2& x) {
    GFXGEN_NATIVE_ATOMIC {
        detail::array<u32, 2> values = __builtin_bit_cast(decltype(values), x);
        GFXGEN_UNROLL for (int k = 0; k < 2; ++k)
            values.items[k] = __scoped_atomic_fetch_add((GFXGEN_GLOBAL u32*)p + k, values.items[k], __ATOMIC_RELAXED, detail::scope<Memory>);
        return __builtin_bit_cast(i32x2, values);
    }
}

// 4 x buffer_atomic_add_u32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x4 atomic_add_global_i32x4(const buffer_descriptor& buffer, u32 offset, const i32x4& x) {
    const detail::b128 words = detail::pack(buffer);
    detail::array<u32, 4> values = __builtin_bit_cast(decltype(values), x);
    GFXGEN_UNROLL for (int k = 0; k < 4; ++k)
        values.items[k] = detail::buffer_atomic_add_u32(values.items[k], words, offset + 4 * k, 0, detail::atomic_bits<Memory>);
    return __builtin_bit_cast(i32x4, values);
}

// 4 x global_atomic_add_u32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x4 atomic_add_global_i32x4(i32* p, const i32x4& x) {
    GFXGEN_NATIVE_ATOMIC {
        detail::array<u32, 4> values = __builtin_bit_cast(decltype(values), x);
        GFXGEN_UNROLL for (int k = 0; k < 4; ++k)
            values.items[k] = __scoped_atomic_fetch_add((GFXGEN_GLOBAL u32*)p + k, values.items[k], __ATOMIC_RELAXED, detail::scope<Memory>);
        return __builtin_bit_cast(i32x4, values);
    }
}

// buffer_atomic_max_i32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x1 atomic_max_global_i32x1(const buffer_descriptor& buffer, u32 offset, const i32x1& x) {
    if constexpr (detail::is_device<Memory>) {
        const detail::b128 words = detail::pack(buffer);
        i32 value = __builtin_bit_cast(i32, x);
        value = detail::buffer_atomic_max_i32(value, words, offset, 0, detail::atomic_bits<Memory>);
        return __builtin_bit_cast(i32x1, value);
    } else {  // The native form may do nothing on managed or host memory: a loop of global_atomic_cmpswap_b32.
        if (offset >= buffer.bytes) return {};
        i32* const p = (i32*)(buffer.base + offset);
        detail::global_word<u32, Memory> word{p};
        while (!word.compare_exchange(detail::max_of_i32(word.seen, __builtin_bit_cast(u32, x)))) {}
        return __builtin_bit_cast(i32x1, word.seen);
    }
}

// global_atomic_max_i32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x1 atomic_max_global_i32x1(i32* p, const i32x1& x) {
    if constexpr (detail::is_device<Memory>) GFXGEN_NATIVE_ATOMIC {
        i32 value = __builtin_bit_cast(i32, x);
        value = __scoped_atomic_fetch_max((GFXGEN_GLOBAL i32*)p, value, __ATOMIC_RELAXED, detail::scope<Memory>);
        return __builtin_bit_cast(i32x1, value);
    } else {  // The native form may do nothing on managed or host memory: a loop of global_atomic_cmpswap_b32.
        detail::global_word<u32, Memory> word{p};
        while (!word.compare_exchange(detail::max_of_i32(word.seen, __builtin_bit_cast(u32, x)))) {}
        return __builtin_bit_cast(i32x1, word.seen);
    }
}

// 2 x buffer_atomic_max_i32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x2 atomic_max_global_i32x2(const buffer_descriptor& buffer, u32 offset, const i32x2& x) {
    if constexpr (detail::is_device<Memory>) {
        const detail::b128 words = detail::pack(buffer);
        detail::array<i32, 2> values = __builtin_bit_cast(decltype(values), x);
        GFXGEN_UNROLL for (int k = 0; k < 2; ++k)
            values.items[k] = detail::buffer_atomic_max_i32(values.items[k], words, offset + 4 * k, 0, detail::atomic_bits<Memory>);
        return __builtin_bit_cast(i32x2, values);
    } else {  // The native form may do nothing on managed or host memory: a loop of global_atomic_cmpswap_b64.
        if (offset >= buffer.bytes) return {};
        i32* const p = (i32*)(buffer.base + offset);
        detail::global_word<u64, Memory> word{p};
        while (!word.compare_exchange(detail::max_of_i32(word.seen, __builtin_bit_cast(u64, x)))) {}
        return __builtin_bit_cast(i32x2, word.seen);
    }
}

// 2 x global_atomic_max_i32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x2 atomic_max_global_i32x2(i32* p, const i32x2& x) {
    if constexpr (detail::is_device<Memory>) GFXGEN_NATIVE_ATOMIC {
        detail::array<i32, 2> values = __builtin_bit_cast(decltype(values), x);
        GFXGEN_UNROLL for (int k = 0; k < 2; ++k)
            values.items[k] = __scoped_atomic_fetch_max((GFXGEN_GLOBAL i32*)p + k, values.items[k], __ATOMIC_RELAXED, detail::scope<Memory>);
        return __builtin_bit_cast(i32x2, values);
    } else {  // The native form may do nothing on managed or host memory: a loop of global_atomic_cmpswap_b64.
        detail::global_word<u64, Memory> word{p};
        while (!word.compare_exchange(detail::max_of_i32(word.seen, __builtin_bit_cast(u64, x)))) {}
        return __builtin_bit_cast(i32x2, word.seen);
    }
}

// 4 x buffer_atomic_max_i32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x4 atomic_max_global_i32x4(const buffer_descriptor& buffer, u32 offset, const i32x4& x) {
    if constexpr (detail::is_device<Memory>) {
        const detail::b128 words = detail::pack(buffer);
        detail::array<i32, 4> values = __builtin_bit_cast(decltype(values), x);
        GFXGEN_UNROLL for (int k = 0; k < 4; ++k)
            values.items[k] = detail::buffer_atomic_max_i32(values.items[k], words, offset + 4 * k, 0, detail::atomic_bits<Memory>);
        return __builtin_bit_cast(i32x4, values);
    } else {  // The native form may do nothing on managed or host memory: 2 x a loop of global_atomic_cmpswap_b64.
        if (offset >= buffer.bytes) return {};
        i32* const p = (i32*)(buffer.base + offset);
        const detail::two_words both = __builtin_bit_cast(detail::two_words, x);
        detail::global_word<u64, Memory> low{p}, high{p + 2};
        while (!low.compare_exchange(detail::max_of_i32(low.seen, both.low))) {}
        while (!high.compare_exchange(detail::max_of_i32(high.seen, both.high))) {}
        return __builtin_bit_cast(i32x4, detail::two_words{low.seen, high.seen});
    }
}

// 4 x global_atomic_max_i32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x4 atomic_max_global_i32x4(i32* p, const i32x4& x) {
    if constexpr (detail::is_device<Memory>) GFXGEN_NATIVE_ATOMIC {
        detail::array<i32, 4> values = __builtin_bit_cast(decltype(values), x);
        GFXGEN_UNROLL for (int k = 0; k < 4; ++k)
            values.items[k] = __scoped_atomic_fetch_max((GFXGEN_GLOBAL i32*)p + k, values.items[k], __ATOMIC_RELAXED, detail::scope<Memory>);
        return __builtin_bit_cast(i32x4, values);
    } else {  // The native form may do nothing on managed or host memory: 2 x a loop of global_atomic_cmpswap_b64.
        const detail::two_words both = __builtin_bit_cast(detail::two_words, x);
        detail::global_word<u64, Memory> low{p}, high{p + 2};
        while (!low.compare_exchange(detail::max_of_i32(low.seen, both.low))) {}
        while (!high.compare_exchange(detail::max_of_i32(high.seen, both.high))) {}
        return __builtin_bit_cast(i32x4, detail::two_words{low.seen, high.seen});
    }
}

// buffer_atomic_min_i32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x1 atomic_min_global_i32x1(const buffer_descriptor& buffer, u32 offset, const i32x1& x) {
    if constexpr (detail::is_device<Memory>) {
        const detail::b128 words = detail::pack(buffer);
        i32 value = __builtin_bit_cast(i32, x);
        value = detail::buffer_atomic_min_i32(value, words, offset, 0, detail::atomic_bits<Memory>);
        return __builtin_bit_cast(i32x1, value);
    } else {  // The native form may do nothing on managed or host memory: a loop of global_atomic_cmpswap_b32.
        if (offset >= buffer.bytes) return {};
        i32* const p = (i32*)(buffer.base + offset);
        detail::global_word<u32, Memory> word{p};
        while (!word.compare_exchange(detail::min_of_i32(word.seen, __builtin_bit_cast(u32, x)))) {}
        return __builtin_bit_cast(i32x1, word.seen);
    }
}

// global_atomic_min_i32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x1 atomic_min_global_i32x1(i32* p, const i32x1& x) {
    if constexpr (detail::is_device<Memory>) GFXGEN_NATIVE_ATOMIC {
        i32 value = __builtin_bit_cast(i32, x);
        value = __scoped_atomic_fetch_min((GFXGEN_GLOBAL i32*)p, value, __ATOMIC_RELAXED, detail::scope<Memory>);
        return __builtin_bit_cast(i32x1, value);
    } else {  // The native form may do nothing on managed or host memory: a loop of global_atomic_cmpswap_b32.
        detail::global_word<u32, Memory> word{p};
        while (!word.compare_exchange(detail::min_of_i32(word.seen, __builtin_bit_cast(u32, x)))) {}
        return __builtin_bit_cast(i32x1, word.seen);
    }
}

// 2 x buffer_atomic_min_i32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x2 atomic_min_global_i32x2(const buffer_descriptor& buffer, u32 offset, const i32x2& x) {
    if constexpr (detail::is_device<Memory>) {
        const detail::b128 words = detail::pack(buffer);
        detail::array<i32, 2> values = __builtin_bit_cast(decltype(values), x);
        GFXGEN_UNROLL for (int k = 0; k < 2; ++k)
            values.items[k] = detail::buffer_atomic_min_i32(values.items[k], words, offset + 4 * k, 0, detail::atomic_bits<Memory>);
        return __builtin_bit_cast(i32x2, values);
    } else {  // The native form may do nothing on managed or host memory: a loop of global_atomic_cmpswap_b64.
        if (offset >= buffer.bytes) return {};
        i32* const p = (i32*)(buffer.base + offset);
        detail::global_word<u64, Memory> word{p};
        while (!word.compare_exchange(detail::min_of_i32(word.seen, __builtin_bit_cast(u64, x)))) {}
        return __builtin_bit_cast(i32x2, word.seen);
    }
}

// 2 x global_atomic_min_i32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x2 atomic_min_global_i32x2(i32* p, const i32x2& x) {
    if constexpr (detail::is_device<Memory>) GFXGEN_NATIVE_ATOMIC {
        detail::array<i32, 2> values = __builtin_bit_cast(decltype(values), x);
        GFXGEN_UNROLL for (int k = 0; k < 2; ++k)
            values.items[k] = __scoped_atomic_fetch_min((GFXGEN_GLOBAL i32*)p + k, values.items[k], __ATOMIC_RELAXED, detail::scope<Memory>);
        return __builtin_bit_cast(i32x2, values);
    } else {  // The native form may do nothing on managed or host memory: a loop of global_atomic_cmpswap_b64.
        detail::global_word<u64, Memory> word{p};
        while (!word.compare_exchange(detail::min_of_i32(word.seen, __builtin_bit_cast(u64, x)))) {}
        return __builtin_bit_cast(i32x2, word.seen);
    }
}

// 4 x buffer_atomic_min_i32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x4 atomic_min_global_i32x4(const buffer_descriptor& buffer, u32 offset, const i32x4& x) {
    if constexpr (detail::is_device<Memory>) {
        const detail::b128 words = detail::pack(buffer);
        detail::array<i32, 4> values = __builtin_bit_cast(decltype(values), x);
        GFXGEN_UNROLL for (int k = 0; k < 4; ++k)
            values.items[k] = detail::buffer_atomic_min_i32(values.items[k], words, offset + 4 * k, 0, detail::atomic_bits<Memory>);
        return __builtin_bit_cast(i32x4, values);
    } else {  // The native form may do nothing on managed or host memory: 2 x a loop of global_atomic_cmpswap_b64.
        if (offset >= buffer.bytes) return {};
        i32* const p = (i32*)(buffer.base + offset);
        const detail::two_words both = __builtin_bit_cast(detail::two_words, x);
        detail::global_word<u64, Memory> low{p}, high{p + 2};
        while (!low.compare_exchange(detail::min_of_i32(low.seen, both.low))) {}
        while (!high.compare_exchange(detail::min_of_i32(high.seen, both.high))) {}
        return __builtin_bit_cast(i32x4, detail::two_words{low.seen, high.seen});
    }
}

// 4 x global_atomic_min_i32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x4 atomic_min_global_i32x4(i32* p, const i32x4& x) {
    if constexpr (detail::is_device<Memory>) GFXGEN_NATIVE_ATOMIC {
        detail::array<i32, 4> values = __builtin_bit_cast(decltype(values), x);
        GFXGEN_UNROLL for (int k = 0; k < 4; ++k)
            values.items[k] = __scoped_atomic_fetch_min((GFXGEN_GLOBAL i32*)p + k, values.items[k], __ATOMIC_RELAXED, detail::scope<Memory>);
        return __builtin_bit_cast(i32x4, values);
    } else {  // The native form may do nothing on managed or host memory: 2 x a loop of global_atomic_cmpswap_b64.
        const detail::two_words both = __builtin_bit_cast(detail::two_words, x);
        detail::global_word<u64, Memory> low{p}, high{p + 2};
        while (!low.compare_exchange(detail::min_of_i32(low.seen, both.low))) {}
        while (!high.compare_exchange(detail::min_of_i32(high.seen, both.high))) {}
        return __builtin_bit_cast(i32x4, detail::two_words{low.seen, high.seen});
    }
}

// ---- address_space::generic ----

// flat_load_b32.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE i32x1 load_generic_i32x1(const i32* p) {
    if constexpr (!detail::is_normal<Cache>) return __builtin_bit_cast(i32x1, detail::untyped::load_generic_bytex4<Cache>(p));
    return __builtin_bit_cast(i32x1, u32(*(detail::generic_b32*)p));
}

// flat_load_b64.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE i32x2 load_generic_i32x2(const i32* p) {
    if constexpr (!detail::is_normal<Cache>) return __builtin_bit_cast(i32x2, detail::untyped::load_generic_bytex8<Cache>(p));
    return __builtin_bit_cast(i32x2, u64(*(detail::generic_b64*)p));
}

// flat_load_b128.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE i32x4 load_generic_i32x4(const i32* p) {
    if constexpr (!detail::is_normal<Cache>) return __builtin_bit_cast(i32x4, detail::untyped::load_generic_bytex16<Cache>(p));
    return __builtin_bit_cast(i32x4, detail::b128(*(detail::generic_b128*)p));
}

// flat_store_b32.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_generic_i32x1(i32* p, const i32x1& x) {
    const u32 bits = __builtin_bit_cast(u32, x);
    if constexpr (!detail::is_normal<Cache>) detail::untyped::store_generic_bytex4<Cache>(p, bits);
    else *(detail::generic_b32*)p = bits;
}

// flat_store_b64.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_generic_i32x2(i32* p, const i32x2& x) {
    const u64 bits = __builtin_bit_cast(u64, x);
    if constexpr (!detail::is_normal<Cache>) detail::untyped::store_generic_bytex8<Cache>(p, __builtin_bit_cast(detail::b64, bits));
    else *(detail::generic_b64*)p = bits;
}

// flat_store_b128.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_generic_i32x4(i32* p, const i32x4& x) {
    const detail::b128 bits = __builtin_bit_cast(detail::b128, x);
    if constexpr (!detail::is_normal<Cache>) detail::untyped::store_generic_bytex16<Cache>(p, bits);
    else *(detail::generic_b128*)p = bits;
}

// flat_atomic_add_u32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x1 atomic_add_generic_i32x1(i32* p, const i32x1& x) {
    GFXGEN_NATIVE_ATOMIC {
        u32 value = __builtin_bit_cast(u32, x);
        value = __scoped_atomic_fetch_add((u32*)p, value, __ATOMIC_RELAXED, detail::scope<Memory>);
        return __builtin_bit_cast(i32x1, value);
    }
}

// 2 x flat_atomic_add_u32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x2 atomic_add_generic_i32x2(i32* p, const i32x2& x) {
    GFXGEN_NATIVE_ATOMIC {
        detail::array<u32, 2> values = __builtin_bit_cast(decltype(values), x);
        GFXGEN_UNROLL for (int k = 0; k < 2; ++k)
            values.items[k] = __scoped_atomic_fetch_add((u32*)p + k, values.items[k], __ATOMIC_RELAXED, detail::scope<Memory>);
        return __builtin_bit_cast(i32x2, values);
    }
}

// 4 x flat_atomic_add_u32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x4 atomic_add_generic_i32x4(i32* p, const i32x4& x) {
    GFXGEN_NATIVE_ATOMIC {
        detail::array<u32, 4> values = __builtin_bit_cast(decltype(values), x);
        GFXGEN_UNROLL for (int k = 0; k < 4; ++k)
            values.items[k] = __scoped_atomic_fetch_add((u32*)p + k, values.items[k], __ATOMIC_RELAXED, detail::scope<Memory>);
        return __builtin_bit_cast(i32x4, values);
    }
}

// flat_atomic_max_i32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x1 atomic_max_generic_i32x1(i32* p, const i32x1& x) {
    if constexpr (detail::is_device<Memory>) GFXGEN_NATIVE_ATOMIC {
        i32 value = __builtin_bit_cast(i32, x);
        value = __scoped_atomic_fetch_max((i32*)p, value, __ATOMIC_RELAXED, detail::scope<Memory>);
        return __builtin_bit_cast(i32x1, value);
    } else {  // The native form may do nothing on managed or host memory: a loop of flat_atomic_cmpswap_b32.
        detail::generic_word<u32, Memory> word{p};
        while (!word.compare_exchange(detail::max_of_i32(word.seen, __builtin_bit_cast(u32, x)))) {}
        return __builtin_bit_cast(i32x1, word.seen);
    }
}

// 2 x flat_atomic_max_i32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x2 atomic_max_generic_i32x2(i32* p, const i32x2& x) {
    if constexpr (detail::is_device<Memory>) GFXGEN_NATIVE_ATOMIC {
        detail::array<i32, 2> values = __builtin_bit_cast(decltype(values), x);
        GFXGEN_UNROLL for (int k = 0; k < 2; ++k)
            values.items[k] = __scoped_atomic_fetch_max((i32*)p + k, values.items[k], __ATOMIC_RELAXED, detail::scope<Memory>);
        return __builtin_bit_cast(i32x2, values);
    } else {  // The native form may do nothing on managed or host memory: a loop of flat_atomic_cmpswap_b64.
        detail::generic_word<u64, Memory> word{p};
        while (!word.compare_exchange(detail::max_of_i32(word.seen, __builtin_bit_cast(u64, x)))) {}
        return __builtin_bit_cast(i32x2, word.seen);
    }
}

// 4 x flat_atomic_max_i32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x4 atomic_max_generic_i32x4(i32* p, const i32x4& x) {
    if constexpr (detail::is_device<Memory>) GFXGEN_NATIVE_ATOMIC {
        detail::array<i32, 4> values = __builtin_bit_cast(decltype(values), x);
        GFXGEN_UNROLL for (int k = 0; k < 4; ++k)
            values.items[k] = __scoped_atomic_fetch_max((i32*)p + k, values.items[k], __ATOMIC_RELAXED, detail::scope<Memory>);
        return __builtin_bit_cast(i32x4, values);
    } else {  // The native form may do nothing on managed or host memory: 2 x a loop of flat_atomic_cmpswap_b64.
        const detail::two_words both = __builtin_bit_cast(detail::two_words, x);
        detail::generic_word<u64, Memory> low{p}, high{p + 2};
        while (!low.compare_exchange(detail::max_of_i32(low.seen, both.low))) {}
        while (!high.compare_exchange(detail::max_of_i32(high.seen, both.high))) {}
        return __builtin_bit_cast(i32x4, detail::two_words{low.seen, high.seen});
    }
}

// flat_atomic_min_i32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x1 atomic_min_generic_i32x1(i32* p, const i32x1& x) {
    if constexpr (detail::is_device<Memory>) GFXGEN_NATIVE_ATOMIC {
        i32 value = __builtin_bit_cast(i32, x);
        value = __scoped_atomic_fetch_min((i32*)p, value, __ATOMIC_RELAXED, detail::scope<Memory>);
        return __builtin_bit_cast(i32x1, value);
    } else {  // The native form may do nothing on managed or host memory: a loop of flat_atomic_cmpswap_b32.
        detail::generic_word<u32, Memory> word{p};
        while (!word.compare_exchange(detail::min_of_i32(word.seen, __builtin_bit_cast(u32, x)))) {}
        return __builtin_bit_cast(i32x1, word.seen);
    }
}

// 2 x flat_atomic_min_i32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x2 atomic_min_generic_i32x2(i32* p, const i32x2& x) {
    if constexpr (detail::is_device<Memory>) GFXGEN_NATIVE_ATOMIC {
        detail::array<i32, 2> values = __builtin_bit_cast(decltype(values), x);
        GFXGEN_UNROLL for (int k = 0; k < 2; ++k)
            values.items[k] = __scoped_atomic_fetch_min((i32*)p + k, values.items[k], __ATOMIC_RELAXED, detail::scope<Memory>);
        return __builtin_bit_cast(i32x2, values);
    } else {  // The native form may do nothing on managed or host memory: a loop of flat_atomic_cmpswap_b64.
        detail::generic_word<u64, Memory> word{p};
        while (!word.compare_exchange(detail::min_of_i32(word.seen, __builtin_bit_cast(u64, x)))) {}
        return __builtin_bit_cast(i32x2, word.seen);
    }
}

// 4 x flat_atomic_min_i32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x4 atomic_min_generic_i32x4(i32* p, const i32x4& x) {
    if constexpr (detail::is_device<Memory>) GFXGEN_NATIVE_ATOMIC {
        detail::array<i32, 4> values = __builtin_bit_cast(decltype(values), x);
        GFXGEN_UNROLL for (int k = 0; k < 4; ++k)
            values.items[k] = __scoped_atomic_fetch_min((i32*)p + k, values.items[k], __ATOMIC_RELAXED, detail::scope<Memory>);
        return __builtin_bit_cast(i32x4, values);
    } else {  // The native form may do nothing on managed or host memory: 2 x a loop of flat_atomic_cmpswap_b64.
        const detail::two_words both = __builtin_bit_cast(detail::two_words, x);
        detail::generic_word<u64, Memory> low{p}, high{p + 2};
        while (!low.compare_exchange(detail::min_of_i32(low.seen, both.low))) {}
        while (!high.compare_exchange(detail::min_of_i32(high.seen, both.high))) {}
        return __builtin_bit_cast(i32x4, detail::two_words{low.seen, high.seen});
    }
}

// ---- address_space::lds ----

// ds_load_b32.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE i32x1 load_lds_i32x1(const i32* p) {
    if constexpr (detail::is_coherent<Cache>) return __builtin_bit_cast(i32x1, detail::untyped::load_lds_bytex4<Cache>(p));
    return __builtin_bit_cast(i32x1, u32(*(detail::lds_b32*)p));
}

// ds_load_b64.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE i32x2 load_lds_i32x2(const i32* p) {
    if constexpr (detail::is_coherent<Cache>) return __builtin_bit_cast(i32x2, detail::untyped::load_lds_bytex8<Cache>(p));
    return __builtin_bit_cast(i32x2, u64(*(detail::lds_b64*)p));
}

// ds_load_b128.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE i32x4 load_lds_i32x4(const i32* p) {
    if constexpr (detail::is_coherent<Cache>) return __builtin_bit_cast(i32x4, detail::untyped::load_lds_bytex16<Cache>(p));
    return __builtin_bit_cast(i32x4, detail::b128(*(detail::lds_b128*)p));
}

// ds_store_b32.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_lds_i32x1(i32* p, const i32x1& x) {
    const u32 bits = __builtin_bit_cast(u32, x);
    if constexpr (detail::is_coherent<Cache>) detail::untyped::store_lds_bytex4<Cache>(p, bits);
    else *(detail::lds_b32*)p = bits;
}

// ds_store_b64.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_lds_i32x2(i32* p, const i32x2& x) {
    const u64 bits = __builtin_bit_cast(u64, x);
    if constexpr (detail::is_coherent<Cache>) detail::untyped::store_lds_bytex8<Cache>(p, __builtin_bit_cast(detail::b64, bits));
    else *(detail::lds_b64*)p = bits;
}

// ds_store_b128.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_lds_i32x4(i32* p, const i32x4& x) {
    const detail::b128 bits = __builtin_bit_cast(detail::b128, x);
    if constexpr (detail::is_coherent<Cache>) detail::untyped::store_lds_bytex16<Cache>(p, bits);
    else *(detail::lds_b128*)p = bits;
}

// ds_add_u32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x1 atomic_add_lds_i32x1(i32* p, const i32x1& x) {
    GFXGEN_NATIVE_ATOMIC {
        u32 value = __builtin_bit_cast(u32, x);
        value = __scoped_atomic_fetch_add((GFXGEN_LOCAL u32*)p, value, __ATOMIC_RELAXED, __MEMORY_SCOPE_WRKGRP);
        return __builtin_bit_cast(i32x1, value);
    }
}

// 2 x ds_add_u32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x2 atomic_add_lds_i32x2(i32* p, const i32x2& x) {
    GFXGEN_NATIVE_ATOMIC {
        detail::array<u32, 2> values = __builtin_bit_cast(decltype(values), x);
        GFXGEN_UNROLL for (int k = 0; k < 2; ++k)
            values.items[k] = __scoped_atomic_fetch_add((GFXGEN_LOCAL u32*)p + k, values.items[k], __ATOMIC_RELAXED, __MEMORY_SCOPE_WRKGRP);
        return __builtin_bit_cast(i32x2, values);
    }
}

// 4 x ds_add_u32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x4 atomic_add_lds_i32x4(i32* p, const i32x4& x) {
    GFXGEN_NATIVE_ATOMIC {
        detail::array<u32, 4> values = __builtin_bit_cast(decltype(values), x);
        GFXGEN_UNROLL for (int k = 0; k < 4; ++k)
            values.items[k] = __scoped_atomic_fetch_add((GFXGEN_LOCAL u32*)p + k, values.items[k], __ATOMIC_RELAXED, __MEMORY_SCOPE_WRKGRP);
        return __builtin_bit_cast(i32x4, values);
    }
}

// ds_max_i32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x1 atomic_max_lds_i32x1(i32* p, const i32x1& x) {
    GFXGEN_NATIVE_ATOMIC {
        i32 value = __builtin_bit_cast(i32, x);
        value = __scoped_atomic_fetch_max((GFXGEN_LOCAL i32*)p, value, __ATOMIC_RELAXED, __MEMORY_SCOPE_WRKGRP);
        return __builtin_bit_cast(i32x1, value);
    }
}

// 2 x ds_max_i32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x2 atomic_max_lds_i32x2(i32* p, const i32x2& x) {
    GFXGEN_NATIVE_ATOMIC {
        detail::array<i32, 2> values = __builtin_bit_cast(decltype(values), x);
        GFXGEN_UNROLL for (int k = 0; k < 2; ++k)
            values.items[k] = __scoped_atomic_fetch_max((GFXGEN_LOCAL i32*)p + k, values.items[k], __ATOMIC_RELAXED, __MEMORY_SCOPE_WRKGRP);
        return __builtin_bit_cast(i32x2, values);
    }
}

// 4 x ds_max_i32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x4 atomic_max_lds_i32x4(i32* p, const i32x4& x) {
    GFXGEN_NATIVE_ATOMIC {
        detail::array<i32, 4> values = __builtin_bit_cast(decltype(values), x);
        GFXGEN_UNROLL for (int k = 0; k < 4; ++k)
            values.items[k] = __scoped_atomic_fetch_max((GFXGEN_LOCAL i32*)p + k, values.items[k], __ATOMIC_RELAXED, __MEMORY_SCOPE_WRKGRP);
        return __builtin_bit_cast(i32x4, values);
    }
}

// ds_min_i32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x1 atomic_min_lds_i32x1(i32* p, const i32x1& x) {
    GFXGEN_NATIVE_ATOMIC {
        i32 value = __builtin_bit_cast(i32, x);
        value = __scoped_atomic_fetch_min((GFXGEN_LOCAL i32*)p, value, __ATOMIC_RELAXED, __MEMORY_SCOPE_WRKGRP);
        return __builtin_bit_cast(i32x1, value);
    }
}

// 2 x ds_min_i32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x2 atomic_min_lds_i32x2(i32* p, const i32x2& x) {
    GFXGEN_NATIVE_ATOMIC {
        detail::array<i32, 2> values = __builtin_bit_cast(decltype(values), x);
        GFXGEN_UNROLL for (int k = 0; k < 2; ++k)
            values.items[k] = __scoped_atomic_fetch_min((GFXGEN_LOCAL i32*)p + k, values.items[k], __ATOMIC_RELAXED, __MEMORY_SCOPE_WRKGRP);
        return __builtin_bit_cast(i32x2, values);
    }
}

// 4 x ds_min_i32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE i32x4 atomic_min_lds_i32x4(i32* p, const i32x4& x) {
    GFXGEN_NATIVE_ATOMIC {
        detail::array<i32, 4> values = __builtin_bit_cast(decltype(values), x);
        GFXGEN_UNROLL for (int k = 0; k < 4; ++k)
            values.items[k] = __scoped_atomic_fetch_min((GFXGEN_LOCAL i32*)p + k, values.items[k], __ATOMIC_RELAXED, __MEMORY_SCOPE_WRKGRP);
        return __builtin_bit_cast(i32x4, values);
    }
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

}  // namespace gfx1201

// ---- Which variant a view calls ----

namespace detail {

template <>
struct variants<address_space::global, i32> : no_variants {
    static constexpr int widths = 1 | 2 | 4, buffered_stores = 1 | 2 | 4, buffered_adds = 1 | 2 | 4, buffered_extremes = 1 | 2 | 4;
    template <memory_kind Memory, bool Fetch> static constexpr int add_bytes = 4;
    template <memory_kind Memory, bool Fetch> static constexpr int extreme_bytes = is_device<Memory> ? 4 : 0;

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
    template <memory_kind Memory, bool Fetch> static constexpr int add_bytes = 4;
    template <memory_kind Memory, bool Fetch> static constexpr int extreme_bytes = is_device<Memory> ? 4 : 0;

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
    template <memory_kind Memory, bool Fetch> static constexpr int add_bytes = 4;
    template <memory_kind Memory, bool Fetch> static constexpr int extreme_bytes = 4;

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

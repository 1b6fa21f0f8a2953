// Generated from variants/dtype.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// The bf16 variants for gfx942 (CDNA 3).
#pragma once

namespace gfxgen::detail {

// This target has no instruction that rounds to bf16, but one v_perm_b32 packs a pair.
template <>
struct codec<bf16> : software_codec<bf16> {
    static constexpr int lanes = 2;
    static constexpr bool in_hardware = false;
    using software_codec::decode;
    using software_codec::encode;

    template <int N>
    GFXGEN_INLINE static thread_buffer<f32, N> decode(const thread_buffer<bf16, N>& x) {
        return {decode(x[0]), decode(x[1])};
    }

    template <int N>
    GFXGEN_INLINE static thread_buffer<bf16, N> encode(const thread_buffer<f32, N>& x) {
        return bit_cast<thread_buffer<bf16, N>>(__builtin_amdgcn_perm(rounded(x[1]), rounded(x[0]), 0x07060302));  // the high halves
    }
};

// Max and min need no conversion: codes order as integers do, but the negative ones in reverse.
template <>
struct word_order<bf16> {
    static constexpr int lanes = 2;

    template <bool Max, class Pair = native_vector<u16, 2>>
    GFXGEN_INLINE static u32 extreme(u32 a, u32 b) {
        // The lesser code serves if it is negative in a max, or if it is not in a min.
        using Lesser = native_vector<choose_t<Max, u16, i16>, 2>;
        using Greater = native_vector<choose_t<Max, i16, u16>, 2>;
        const Pair x = bit_cast<Pair>(a), y = bit_cast<Pair>(b);
        constexpr u16 nans = 0x7F;  // adding this wraps the NaNs of one sign round to the lowest place
        const Pair lesser = Pair(__builtin_elementwise_min(Lesser(x + nans), Lesser(y + nans))) - nans;
        const Greater greater = __builtin_elementwise_max(Greater(x), Greater(y));
        const u32 negative = bits_in(native_vector<i16, 2>(lesser) >> 15);
        const u32 use_lesser = Max ? negative : ~negative;
        return (bits_in(lesser) & use_lesser) | (bits_in(greater) & ~use_lesser);
    }
};

// The sum of `old` and `x`, for each bf16 in the word.
template <class Word>
GFXGEN_INLINE Word sum_of_bf16(Word old, Word x) {
    Word result = 0;
    GFXGEN_UNROLL for (u32 at = 0; at < 8 * sizeof(Word); at += 16) {
        const u32 a = old >> at & 0xFFFF, b = x >> at & 0xFFFF;
        // To nearest even. A NaN is an operand's or the default one, so its low half is zero and nothing carries.
        const u32 sum = __builtin_bit_cast(u32, __builtin_bit_cast(f32, a << 16) + __builtin_bit_cast(f32, b << 16));
        result |= Word((sum + 0x7FFFu + (sum >> 16 & 1)) >> 16) << at;
    }
    return result;
}

// The max of `old` and `x`, for each bf16 in the word.
template <class Word>
GFXGEN_INLINE Word max_of_bf16(Word old, Word x) {
    // The higher rank wins. -0 counts as less than +0, and every NaN has the highest rank.
    const auto rank = [](u32 bits) {
        if ((bits & 0x7FFFu) > 0x7F80u) return ~0u;
        return bits ^ (bits & 0x8000u ? 0xFFFFu : 0x8000u);
    };
    Word result = 0;
    GFXGEN_UNROLL for (u32 at = 0; at < 8 * sizeof(Word); at += 16) {
        const u32 a = old >> at & 0xFFFF, b = x >> at & 0xFFFF;
        result |= Word(rank(b) > rank(a) ? b : a) << at;
    }
    return result;
}

// The min of `old` and `x`, for each bf16 in the word.
template <class Word>
GFXGEN_INLINE Word min_of_bf16(Word old, Word x) {
    // The higher rank wins. -0 counts as less than +0, and every NaN has the highest rank.
    const auto rank = [](u32 bits) {
        if ((bits & 0x7FFFu) > 0x7F80u) return ~0u;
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
inline namespace gfx942 {

using bf16x1 = thread_buffer<bf16, 1>;
using bf16x2 = thread_buffer<bf16, 2>;
using bf16x4 = thread_buffer<bf16, 4>;
using bf16x8 = thread_buffer<bf16, 8>;

// ---- address_space::global ----

// buffer_load_ushort.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bf16x1 load_global_bf16x1(const buffer_descriptor& buffer, u32 offset) {
    if constexpr (detail::is_coherent<Cache>) return __builtin_bit_cast(bf16x1, detail::untyped::load_global_bytex2<Cache>(buffer, offset));
    return __builtin_bit_cast(bf16x1, detail::buffer_load_b16(detail::pack(buffer), offset, 0, detail::load_bits<Cache>));
}

// global_load_ushort.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bf16x1 load_global_bf16x1(const bf16* p) {
    if constexpr (!detail::is_normal<Cache>) return __builtin_bit_cast(bf16x1, detail::untyped::load_global_bytex2<Cache>(p));
    return __builtin_bit_cast(bf16x1, u16(*(detail::global_b16*)p));
}

// buffer_load_dword.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bf16x2 load_global_bf16x2(const buffer_descriptor& buffer, u32 offset) {
    if constexpr (detail::is_coherent<Cache>) return __builtin_bit_cast(bf16x2, detail::untyped::load_global_bytex4<Cache>(buffer, offset));
    return __builtin_bit_cast(bf16x2, detail::buffer_load_b32(detail::pack(buffer), offset, 0, detail::load_bits<Cache>));
}

// global_load_dword.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bf16x2 load_global_bf16x2(const bf16* p) {
    if constexpr (!detail::is_normal<Cache>) return __builtin_bit_cast(bf16x2, detail::untyped::load_global_bytex4<Cache>(p));
    return __builtin_bit_cast(bf16x2, u32(*(detail::global_b32*)p));
}

// buffer_load_dwordx2.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bf16x4 load_global_bf16x4(const buffer_descriptor& buffer, u32 offset) {
    if constexpr (detail::is_coherent<Cache>) return __builtin_bit_cast(bf16x4, detail::untyped::load_global_bytex8<Cache>(buffer, offset));
    return __builtin_bit_cast(bf16x4, detail::buffer_load_b64(detail::pack(buffer), offset, 0, detail::load_bits<Cache>));
}

// global_load_dwordx2.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bf16x4 load_global_bf16x4(const bf16* p) {
    if constexpr (!detail::is_normal<Cache>) return __builtin_bit_cast(bf16x4, detail::untyped::load_global_bytex8<Cache>(p));
    return __builtin_bit_cast(bf16x4, detail::b64(*(detail::global_b64*)p));
}

// buffer_load_dwordx4.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bf16x8 load_global_bf16x8(const buffer_descriptor& buffer, u32 offset) {
    if constexpr (detail::is_coherent<Cache>) return __builtin_bit_cast(bf16x8, detail::untyped::load_global_bytex16<Cache>(buffer, offset));
    return __builtin_bit_cast(bf16x8, detail::buffer_load_b128(detail::pack(buffer), offset, 0, detail::load_bits<Cache>));
}

// global_load_dwordx4.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bf16x8 load_global_bf16x8(const bf16* p) {
    if constexpr (!detail::is_normal<Cache>) return __builtin_bit_cast(bf16x8, detail::untyped::load_global_bytex16<Cache>(p));
    return __builtin_bit_cast(bf16x8, detail::b128(*(detail::global_b128*)p));
}

// buffer_store_short.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_global_bf16x1(const buffer_descriptor& buffer, u32 offset, const bf16x1& x) {
    detail::buffer_store_b16(__builtin_bit_cast(u16, x), detail::pack(buffer), offset, 0, detail::store_bits<Cache>);
}

// global_store_short.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_global_bf16x1(bf16* p, const bf16x1& x) {
    const u16 bits = __builtin_bit_cast(u16, x);
    if constexpr (!detail::is_normal<Cache>) detail::untyped::store_global_bytex2<Cache>(p, bits);
    else *(detail::global_b16*)p = bits;
}

// buffer_store_dword.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_global_bf16x2(const buffer_descriptor& buffer, u32 offset, const bf16x2& x) {
    detail::buffer_store_b32(__builtin_bit_cast(u32, x), detail::pack(buffer), offset, 0, detail::store_bits<Cache>);
}

// global_store_dword.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_global_bf16x2(bf16* p, const bf16x2& x) {
    const u32 bits = __builtin_bit_cast(u32, x);
    if constexpr (!detail::is_normal<Cache>) detail::untyped::store_global_bytex4<Cache>(p, bits);
    else *(detail::global_b32*)p = bits;
}

// buffer_store_dwordx2.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_global_bf16x4(const buffer_descriptor& buffer, u32 offset, const bf16x4& x) {
    detail::buffer_store_b64(__builtin_bit_cast(detail::b64, x), detail::pack(buffer), offset, 0, detail::store_bits<Cache>);
}

// global_store_dwordx2.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_global_bf16x4(bf16* p, const bf16x4& x) {
    const detail::b64 bits = __builtin_bit_cast(detail::b64, x);
    if constexpr (!detail::is_normal<Cache>) detail::untyped::store_global_bytex8<Cache>(p, bits);
    else *(detail::global_b64*)p = bits;
}

// buffer_store_dwordx4.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_global_bf16x8(const buffer_descriptor& buffer, u32 offset, const bf16x8& x) {
    detail::buffer_store_b128(__builtin_bit_cast(detail::b128, x), detail::pack(buffer), offset, 0, detail::store_bits<Cache>);
}

// global_store_dwordx4.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_global_bf16x8(bf16* p, const bf16x8& x) {
    const detail::b128 bits = __builtin_bit_cast(detail::b128, x);
    if constexpr (!detail::is_normal<Cache>) detail::untyped::store_global_bytex16<Cache>(p, bits);
    else *(detail::global_b128*)p = bits;
}

// No native atomic add for this: a loop of global_atomic_cmpswap on the enclosing word.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE bf16x1 atomic_add_global_bf16x1(bf16* p, const bf16x1& x) {
    const u32 shift = u64(p) % 4 * 8;
    detail::global_word<u32, Memory> word{(char*)p - u64(p) % 4};
    while (!word.compare_exchange(detail::with_field(word.seen, shift, 0xFFFFu,
        detail::sum_of_bf16<u16>(word.seen >> shift, __builtin_bit_cast(u16, x))))) {}
    return __builtin_bit_cast(bf16x1, u16(word.seen >> shift));
}

// global_atomic_pk_add_bf16. It has no buffer form here, so the caller checks the range.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE bf16x2 atomic_add_global_bf16x2(bf16* p, const bf16x2& x) {
    if constexpr (detail::is_device<Memory>) GFXGEN_NATIVE_ATOMIC {
        detail::short2 value = __builtin_bit_cast(detail::short2, x);
        value = __builtin_amdgcn_global_atomic_fadd_v2bf16((GFXGEN_GLOBAL detail::short2*)p, value);
        return __builtin_bit_cast(bf16x2, value);
    } else {  // The native form may do nothing on managed or host memory: a loop of global_atomic_cmpswap.
        detail::global_word<u32, Memory> word{p};
        while (!word.compare_exchange(detail::sum_of_bf16(word.seen, __builtin_bit_cast(u32, x)))) {}
        return __builtin_bit_cast(bf16x2, word.seen);
    }
}

// 2 x global_atomic_pk_add_bf16. It has no buffer form here, so the caller checks the range.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE bf16x4 atomic_add_global_bf16x4(bf16* p, const bf16x4& x) {
    if constexpr (detail::is_device<Memory>) GFXGEN_NATIVE_ATOMIC {
        detail::array<detail::short2, 2> values = __builtin_bit_cast(decltype(values), x);
        GFXGEN_UNROLL for (int k = 0; k < 2; ++k)
            values.items[k] = __builtin_amdgcn_global_atomic_fadd_v2bf16((GFXGEN_GLOBAL detail::short2*)p + k, values.items[k]);
        return __builtin_bit_cast(bf16x4, values);
    } else {  // The native form may do nothing on managed or host memory: a loop of global_atomic_cmpswap_x2.
        detail::global_word<u64, Memory> word{p};
        while (!word.compare_exchange(detail::sum_of_bf16(word.seen, __builtin_bit_cast(u64, x)))) {}
        return __builtin_bit_cast(bf16x4, word.seen);
    }
}

// 4 x global_atomic_pk_add_bf16. It has no buffer form here, so the caller checks the range.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE bf16x8 atomic_add_global_bf16x8(bf16* p, const bf16x8& x) {
    if constexpr (detail::is_device<Memory>) GFXGEN_NATIVE_ATOMIC {
        detail::array<detail::short2, 4> values = __builtin_bit_cast(decltype(values), x);
        GFXGEN_UNROLL for (int k = 0; k < 4; ++k)
            values.items[k] = __builtin_amdgcn_global_atomic_fadd_v2bf16((GFXGEN_GLOBAL detail::short2*)p + k, values.items[k]);
        return __builtin_bit_cast(bf16x8, values);
    } else {  // The native form may do nothing on managed or host memory: 2 x a loop of global_atomic_cmpswap_x2.
        const detail::two_words both = __builtin_bit_cast(detail::two_words, x);
        detail::global_word<u64, Memory> low{p}, high{p + 4};
        while (!low.compare_exchange(detail::sum_of_bf16(low.seen, both.low))) {}
        while (!high.compare_exchange(detail::sum_of_bf16(high.seen, both.high))) {}
        return __builtin_bit_cast(bf16x8, detail::two_words{low.seen, high.seen});
    }
}

// No native atomic max for this: a loop of global_atomic_cmpswap on the enclosing word.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE bf16x1 atomic_max_global_bf16x1(bf16* p, const bf16x1& x) {
    const u32 shift = u64(p) % 4 * 8;
    detail::global_word<u32, Memory> word{(char*)p - u64(p) % 4};
    while (!word.compare_exchange(detail::with_field(word.seen, shift, 0xFFFFu,
        detail::max_of_bf16<u16>(word.seen >> shift, __builtin_bit_cast(u16, x))))) {}
    return __builtin_bit_cast(bf16x1, u16(word.seen >> shift));
}

// No native atomic max for this: a loop of global_atomic_cmpswap.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE bf16x2 atomic_max_global_bf16x2(bf16* p, const bf16x2& x) {
    detail::global_word<u32, Memory> word{p};
    while (!word.compare_exchange(detail::max_of_bf16(word.seen, __builtin_bit_cast(u32, x)))) {}
    return __builtin_bit_cast(bf16x2, word.seen);
}

// No native atomic max for this: a loop of global_atomic_cmpswap_x2.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE bf16x4 atomic_max_global_bf16x4(bf16* p, const bf16x4& x) {
    detail::global_word<u64, Memory> word{p};
    while (!word.compare_exchange(detail::max_of_bf16(word.seen, __builtin_bit_cast(u64, x)))) {}
    return __builtin_bit_cast(bf16x4, word.seen);
}

// No native atomic max for this: 2 x a loop of global_atomic_cmpswap_x2.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE bf16x8 atomic_max_global_bf16x8(bf16* p, const bf16x8& x) {
    const detail::two_words both = __builtin_bit_cast(detail::two_words, x);
    detail::global_word<u64, Memory> low{p}, high{p + 4};
    while (!low.compare_exchange(detail::max_of_bf16(low.seen, both.low))) {}
    while (!high.compare_exchange(detail::max_of_bf16(high.seen, both.high))) {}
    return __builtin_bit_cast(bf16x8, detail::two_words{low.seen, high.seen});
}

// No native atomic min for this: a loop of global_atomic_cmpswap on the enclosing word.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE bf16x1 atomic_min_global_bf16x1(bf16* p, const bf16x1& x) {
    const u32 shift = u64(p) % 4 * 8;
    detail::global_word<u32, Memory> word{(char*)p - u64(p) % 4};
    while (!word.compare_exchange(detail::with_field(word.seen, shift, 0xFFFFu,
        detail::min_of_bf16<u16>(word.seen >> shift, __builtin_bit_cast(u16, x))))) {}
    return __builtin_bit_cast(bf16x1, u16(word.seen >> shift));
}

// No native atomic min for this: a loop of global_atomic_cmpswap.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE bf16x2 atomic_min_global_bf16x2(bf16* p, const bf16x2& x) {
    detail::global_word<u32, Memory> word{p};
    while (!word.compare_exchange(detail::min_of_bf16(word.seen, __builtin_bit_cast(u32, x)))) {}
    return __builtin_bit_cast(bf16x2, word.seen);
}

// No native atomic min for this: a loop of global_atomic_cmpswap_x2.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE bf16x4 atomic_min_global_bf16x4(bf16* p, const bf16x4& x) {
    detail::global_word<u64, Memory> word{p};
    while (!word.compare_exchange(detail::min_of_bf16(word.seen, __builtin_bit_cast(u64, x)))) {}
    return __builtin_bit_cast(bf16x4, word.seen);
}

// No native atomic min for this: 2 x a loop of global_atomic_cmpswap_x2.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE bf16x8 atomic_min_global_bf16x8(bf16* p, const bf16x8& x) {
    const detail::two_words both = __builtin_bit_cast(detail::two_words, x);
    detail::global_word<u64, Memory> low{p}, high{p + 4};
    while (!low.compare_exchange(detail::min_of_bf16(low.seen, both.low))) {}
    while (!high.compare_exchange(detail::min_of_bf16(high.seen, both.high))) {}
    return __builtin_bit_cast(bf16x8, detail::two_words{low.seen, high.seen});
}

// ---- address_space::generic ----

// flat_load_ushort.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bf16x1 load_generic_bf16x1(const bf16* p) {
    if constexpr (!detail::is_normal<Cache>) return __builtin_bit_cast(bf16x1, detail::untyped::load_generic_bytex2<Cache>(p));
    return __builtin_bit_cast(bf16x1, u16(*(detail::generic_b16*)p));
}

// flat_load_dword.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bf16x2 load_generic_bf16x2(const bf16* p) {
    if constexpr (!detail::is_normal<Cache>) return __builtin_bit_cast(bf16x2, detail::untyped::load_generic_bytex4<Cache>(p));
    return __builtin_bit_cast(bf16x2, u32(*(detail::generic_b32*)p));
}

// flat_load_dwordx2.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bf16x4 load_generic_bf16x4(const bf16* p) {
    if constexpr (!detail::is_normal<Cache>) return __builtin_bit_cast(bf16x4, detail::untyped::load_generic_bytex8<Cache>(p));
    return __builtin_bit_cast(bf16x4, u64(*(detail::generic_b64*)p));
}

// flat_load_dwordx4.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bf16x8 load_generic_bf16x8(const bf16* p) {
    if constexpr (!detail::is_normal<Cache>) return __builtin_bit_cast(bf16x8, detail::untyped::load_generic_bytex16<Cache>(p));
    return __builtin_bit_cast(bf16x8, detail::b128(*(detail::generic_b128*)p));
}

// flat_store_short.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_generic_bf16x1(bf16* p, const bf16x1& x) {
    const u16 bits = __builtin_bit_cast(u16, x);
    if constexpr (!detail::is_normal<Cache>) detail::untyped::store_generic_bytex2<Cache>(p, bits);
    else *(detail::generic_b16*)p = bits;
}

// flat_store_dword.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_generic_bf16x2(bf16* p, const bf16x2& x) {
    const u32 bits = __builtin_bit_cast(u32, x);
    if constexpr (!detail::is_normal<Cache>) detail::untyped::store_generic_bytex4<Cache>(p, bits);
    else *(detail::generic_b32*)p = bits;
}

// flat_store_dwordx2.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_generic_bf16x4(bf16* p, const bf16x4& x) {
    const u64 bits = __builtin_bit_cast(u64, x);
    if constexpr (!detail::is_normal<Cache>) detail::untyped::store_generic_bytex8<Cache>(p, __builtin_bit_cast(detail::b64, bits));
    else *(detail::generic_b64*)p = bits;
}

// flat_store_dwordx4.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_generic_bf16x8(bf16* p, const bf16x8& x) {
    const detail::b128 bits = __builtin_bit_cast(detail::b128, x);
    if constexpr (!detail::is_normal<Cache>) detail::untyped::store_generic_bytex16<Cache>(p, bits);
    else *(detail::generic_b128*)p = bits;
}

// No native atomic add for this: a loop of flat_atomic_cmpswap on the enclosing word.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE bf16x1 atomic_add_generic_bf16x1(bf16* p, const bf16x1& x) {
    const u32 shift = u64(p) % 4 * 8;
    detail::generic_word<u32, Memory> word{(char*)p - u64(p) % 4};
    while (!word.compare_exchange(detail::with_field(word.seen, shift, 0xFFFFu,
        detail::sum_of_bf16<u16>(word.seen >> shift, __builtin_bit_cast(u16, x))))) {}
    return __builtin_bit_cast(bf16x1, u16(word.seen >> shift));
}

// flat_atomic_pk_add_bf16.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE bf16x2 atomic_add_generic_bf16x2(bf16* p, const bf16x2& x) {
    if constexpr (detail::is_device<Memory>) GFXGEN_NATIVE_ATOMIC {
        detail::short2 value = __builtin_bit_cast(detail::short2, x);
        value = __builtin_amdgcn_flat_atomic_fadd_v2bf16((detail::short2*)p, value);
        return __builtin_bit_cast(bf16x2, value);
    } else {  // The native form may do nothing on managed or host memory: a loop of flat_atomic_cmpswap.
        detail::generic_word<u32, Memory> word{p};
        while (!word.compare_exchange(detail::sum_of_bf16(word.seen, __builtin_bit_cast(u32, x)))) {}
        return __builtin_bit_cast(bf16x2, word.seen);
    }
}

// 2 x flat_atomic_pk_add_bf16.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE bf16x4 atomic_add_generic_bf16x4(bf16* p, const bf16x4& x) {
    if constexpr (detail::is_device<Memory>) GFXGEN_NATIVE_ATOMIC {
        detail::array<detail::short2, 2> values = __builtin_bit_cast(decltype(values), x);
        GFXGEN_UNROLL for (int k = 0; k < 2; ++k)
            values.items[k] = __builtin_amdgcn_flat_atomic_fadd_v2bf16((detail::short2*)p + k, values.items[k]);
        return __builtin_bit_cast(bf16x4, values);
    } else {  // The native form may do nothing on managed or host memory: a loop of flat_atomic_cmpswap_x2.
        detail::generic_word<u64, Memory> word{p};
        while (!word.compare_exchange(detail::sum_of_bf16(word.seen, __builtin_bit_cast(u64, x)))) {}
        return __builtin_bit_cast(bf16x4, word.seen);
    }
}

// 4 x flat_atomic_pk_add_bf16.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE bf16x8 atomic_add_generic_bf16x8(bf16* p, const bf16x8& x) {
    if constexpr (detail::is_device<Memory>) GFXGEN_NATIVE_ATOMIC {
        detail::array<detail::short2, 4> values = __builtin_bit_cast(decltype(values), x);
        GFXGEN_UNROLL for (int k = 0; k < 4; ++k)
            values.items[k] = __builtin_amdgcn_flat_atomic_fadd_v2bf16((detail::short2*)p + k, values.items[k]);
        return __builtin_bit_cast(bf16x8, values);
    } else {  // The native form may do nothing on managed or host memory: 2 x a loop of flat_atomic_cmpswap_x2.
        const detail::two_words both = __builtin_bit_cast(detail::two_words, x);
        detail::generic_word<u64, Memory> low{p}, high{p + 4};
        while (!low.compare_exchange(detail::sum_of_bf16(low.seen, both.low))) {}
        while (!high.compare_exchange(detail::sum_of_bf16(high.seen, both.high))) {}
        return __builtin_bit_cast(bf16x8, detail::two_words{low.seen, high.seen});
    }
}

// No native atomic max for this: a loop of flat_atomic_cmpswap on the enclosing word.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE bf16x1 atomic_max_generic_bf16x1(bf16* p, const bf16x1& x) {
    const u32 shift = u64(p) % 4 * 8;
    detail::generic_word<u32, Memory> word{(char*)p - u64(p) % 4};
    while (!word.compare_exchange(detail::with_field(word.seen, shift, 0xFFFFu,
        detail::max_of_bf16<u16>(word.seen >> shift, __builtin_bit_cast(u16, x))))) {}
    return __builtin_bit_cast(bf16x1, u16(word.seen >> shift));
}

// No native atomic max for this: a loop of flat_atomic_cmpswap.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE bf16x2 atomic_max_generic_bf16x2(bf16* p, const bf16x2& x) {
    detail::generic_word<u32, Memory> word{p};
    while (!word.compare_exchange(detail::max_of_bf16(word.seen, __builtin_bit_cast(u32, x)))) {}
    return __builtin_bit_cast(bf16x2, word.seen);
}

// No native atomic max for this: a loop of flat_atomic_cmpswap_x2.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE bf16x4 atomic_max_generic_bf16x4(bf16* p, const bf16x4& x) {
    detail::generic_word<u64, Memory> word{p};
    while (!word.compare_exchange(detail::max_of_bf16(word.seen, __builtin_bit_cast(u64, x)))) {}
    return __builtin_bit_cast(bf16x4, word.seen);
}

// No native atomic max for this: 2 x a loop of flat_atomic_cmpswap_x2.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE bf16x8 atomic_max_generic_bf16x8(bf16* p, const bf16x8& x) {
    const detail::two_words both = __builtin_bit_cast(detail::two_words, x);
    detail::generic_word<u64, Memory> low{p}, high{p + 4};
    while (!low.compare_exchange(detail::max_of_bf16(low.seen, both.low))) {}
    while (!high.compare_exchange(detail::max_of_bf16(high.seen, both.high))) {}
    return __builtin_bit_cast(bf16x8, detail::two_words{low.seen, high.seen});
}

// No native atomic min for this: a loop of flat_atomic_cmpswap on the enclosing word.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE bf16x1 atomic_min_generic_bf16x1(bf16* p, const bf16x1& x) {
    const u32 shift = u64(p) % 4 * 8;
    detail::generic_word<u32, Memory> word{(char*)p - u64(p) % 4};
    while (!word.compare_exchange(detail::with_field(word.seen, shift, 0xFFFFu,
        detail::min_of_bf16<u16>(word.seen >> shift, __builtin_bit_cast(u16, x))))) {}
    return __builtin_bit_cast(bf16x1, u16(word.seen >> shift));
}

// No native atomic min for this: a loop of flat_atomic_cmpswap.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE bf16x2 atomic_min_generic_bf16x2(bf16* p, const bf16x2& x) {
    detail::generic_word<u32, Memory> word{p};
    while (!word.compare_exchange(detail::min_of_bf16(word.seen, __builtin_bit_cast(u32, x)))) {}
    return __builtin_bit_cast(bf16x2, word.seen);
}

// No native atomic min for this: a loop of flat_atomic_cmpswap_x2.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE bf16x4 atomic_min_generic_bf16x4(bf16* p, const bf16x4& x) {
    detail::generic_word<u64, Memory> word{p};
    while (!word.compare_exchange(detail::min_of_bf16(word.seen, __builtin_bit_cast(u64, x)))) {}
    return __builtin_bit_cast(bf16x4, word.seen);
}

// No native atomic min for this: 2 x a loop of flat_atomic_cmpswap_x2.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE bf16x8 atomic_min_generic_bf16x8(bf16* p, const bf16x8& x) {
    const detail::two_words both = __builtin_bit_cast(detail::two_words, x);
    detail::generic_word<u64, Memory> low{p}, high{p + 4};
    while (!low.compare_exchange(detail::min_of_bf16(low.seen, both.low))) {}
    while (!high.compare_exchange(detail::min_of_bf16(high.seen, both.high))) {}
    return __builtin_bit_cast(bf16x8, detail::two_words{low.seen, high.seen});
}

// ---- address_space::lds ----

// ds_read_u16.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bf16x1 load_lds_bf16x1(const bf16* p) {
    if constexpr (detail::is_coherent<Cache>) return __builtin_bit_cast(bf16x1, detail::untyped::load_lds_bytex2<Cache>(p));
    return __builtin_bit_cast(bf16x1, u16(*(detail::lds_b16*)p));
}

// ds_read_b32.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bf16x2 load_lds_bf16x2(const bf16* p) {
    if constexpr (detail::is_coherent<Cache>) return __builtin_bit_cast(bf16x2, detail::untyped::load_lds_bytex4<Cache>(p));
    return __builtin_bit_cast(bf16x2, u32(*(detail::lds_b32*)p));
}

// ds_read_b64.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bf16x4 load_lds_bf16x4(const bf16* p) {
    if constexpr (detail::is_coherent<Cache>) return __builtin_bit_cast(bf16x4, detail::untyped::load_lds_bytex8<Cache>(p));
    return __builtin_bit_cast(bf16x4, u64(*(detail::lds_b64*)p));
}

// ds_read_b128.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bf16x8 load_lds_bf16x8(const bf16* p) {
    if constexpr (detail::is_coherent<Cache>) return __builtin_bit_cast(bf16x8, detail::untyped::load_lds_bytex16<Cache>(p));
    return __builtin_bit_cast(bf16x8, detail::b128(*(detail::lds_b128*)p));
}

// ds_write_b16.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_lds_bf16x1(bf16* p, const bf16x1& x) {
    const u16 bits = __builtin_bit_cast(u16, x);
    if constexpr (detail::is_coherent<Cache>) detail::untyped::store_lds_bytex2<Cache>(p, bits);
    else *(detail::lds_b16*)p = bits;
}

// ds_write_b32.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_lds_bf16x2(bf16* p, const bf16x2& x) {
    const u32 bits = __builtin_bit_cast(u32, x);
    if constexpr (detail::is_coherent<Cache>) detail::untyped::store_lds_bytex4<Cache>(p, bits);
    else *(detail::lds_b32*)p = bits;
}

// ds_write_b64.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_lds_bf16x4(bf16* p, const bf16x4& x) {
    const u64 bits = __builtin_bit_cast(u64, x);
    if constexpr (detail::is_coherent<Cache>) detail::untyped::store_lds_bytex8<Cache>(p, __builtin_bit_cast(detail::b64, bits));
    else *(detail::lds_b64*)p = bits;
}

// ds_write_b128.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_lds_bf16x8(bf16* p, const bf16x8& x) {
    const detail::b128 bits = __builtin_bit_cast(detail::b128, x);
    if constexpr (detail::is_coherent<Cache>) detail::untyped::store_lds_bytex16<Cache>(p, bits);
    else *(detail::lds_b128*)p = bits;
}

// No native atomic add for this: a loop of ds_cmpst_rtn_b32 on the enclosing word.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE bf16x1 atomic_add_lds_bf16x1(bf16* p, const bf16x1& x) {
    const u32 shift = u64(p) % 4 * 8;
    detail::lds_word<u32, Memory> word{(char*)p - u64(p) % 4};
    while (!word.compare_exchange(detail::with_field(word.seen, shift, 0xFFFFu,
        detail::sum_of_bf16<u16>(word.seen >> shift, __builtin_bit_cast(u16, x))))) {}
    return __builtin_bit_cast(bf16x1, u16(word.seen >> shift));
}

// ds_pk_add_bf16.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE bf16x2 atomic_add_lds_bf16x2(bf16* p, const bf16x2& x) {
    GFXGEN_NATIVE_ATOMIC {
        detail::short2 value = __builtin_bit_cast(detail::short2, x);
        value = __builtin_amdgcn_ds_atomic_fadd_v2bf16((GFXGEN_LOCAL detail::short2*)p, value);
        return __builtin_bit_cast(bf16x2, value);
    }
}

// 2 x ds_pk_add_bf16.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE bf16x4 atomic_add_lds_bf16x4(bf16* p, const bf16x4& x) {
    GFXGEN_NATIVE_ATOMIC {
        detail::array<detail::short2, 2> values = __builtin_bit_cast(decltype(values), x);
        GFXGEN_UNROLL for (int k = 0; k < 2; ++k)
            values.items[k] = __builtin_amdgcn_ds_atomic_fadd_v2bf16((GFXGEN_LOCAL detail::short2*)p + k, values.items[k]);
        return __builtin_bit_cast(bf16x4, values);
    }
}

// 4 x ds_pk_add_bf16.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE bf16x8 atomic_add_lds_bf16x8(bf16* p, const bf16x8& x) {
    GFXGEN_NATIVE_ATOMIC {
        detail::array<detail::short2, 4> values = __builtin_bit_cast(decltype(values), x);
        GFXGEN_UNROLL for (int k = 0; k < 4; ++k)
            values.items[k] = __builtin_amdgcn_ds_atomic_fadd_v2bf16((GFXGEN_LOCAL detail::short2*)p + k, values.items[k]);
        return __builtin_bit_cast(bf16x8, values);
    }
}

// No native atomic max for this: a loop of ds_cmpst_rtn_b32 on the enclosing word.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE bf16x1 atomic_max_lds_bf16x1(bf16* p, const bf16x1& x) {
    const u32 shift = u64(p) % 4 * 8;
    detail::lds_word<u32, Memory> word{(char*)p - u64(p) % 4};
    while (!word.compare_exchange(detail::with_field(word.seen, shift, 0xFFFFu,
        detail::max_of_bf16<u16>(word.seen >> shift, __builtin_bit_cast(u16, x))))) {}
    return __builtin_bit_cast(bf16x1, u16(word.seen >> shift));
}

// No native atomic max for this: a loop of ds_cmpst_rtn_b32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE bf16x2 atomic_max_lds_bf16x2(bf16* p, const bf16x2& x) {
    detail::lds_word<u32, Memory> word{p};
    while (!word.compare_exchange(detail::max_of_bf16(word.seen, __builtin_bit_cast(u32, x)))) {}
    return __builtin_bit_cast(bf16x2, word.seen);
}

// No native atomic max for this: a loop of ds_cmpst_rtn_b64.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE bf16x4 atomic_max_lds_bf16x4(bf16* p, const bf16x4& x) {
    detail::lds_word<u64, Memory> word{p};
    while (!word.compare_exchange(detail::max_of_bf16(word.seen, __builtin_bit_cast(u64, x)))) {}
    return __builtin_bit_cast(bf16x4, word.seen);
}

// No native atomic max for this: 2 x a loop of ds_cmpst_rtn_b64.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE bf16x8 atomic_max_lds_bf16x8(bf16* p, const bf16x8& x) {
    const detail::two_words both = __builtin_bit_cast(detail::two_words, x);
    detail::lds_word<u64, Memory> low{p}, high{p + 4};
    while (!low.compare_exchange(detail::max_of_bf16(low.seen, both.low))) {}
    while (!high.compare_exchange(detail::max_of_bf16(high.seen, both.high))) {}
    return __builtin_bit_cast(bf16x8, detail::two_words{low.seen, high.seen});
}

// No native atomic min for this: a loop of ds_cmpst_rtn_b32 on the enclosing word.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE bf16x1 atomic_min_lds_bf16x1(bf16* p, const bf16x1& x) {
    const u32 shift = u64(p) % 4 * 8;
    detail::lds_word<u32, Memory> word{(char*)p - u64(p) % 4};
    while (!word.compare_exchange(detail::with_field(word.seen, shift, 0xFFFFu,
        detail::min_of_bf16<u16>(word.seen >> shift, __builtin_bit_cast(u16, x))))) {}
    return __builtin_bit_cast(bf16x1, u16(word.seen >> shift));
}

// No native atomic min for this: a loop of ds_cmpst_rtn_b32.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE bf16x2 atomic_min_lds_bf16x2(bf16* p, const bf16x2& x) {
    detail::lds_word<u32, Memory> word{p};
    while (!word.compare_exchange(detail::min_of_bf16(word.seen, __builtin_bit_cast(u32, x)))) {}
    return __builtin_bit_cast(bf16x2, word.seen);
}

// No native atomic min for this: a loop of ds_cmpst_rtn_b64.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE bf16x4 atomic_min_lds_bf16x4(bf16* p, const bf16x4& x) {
    detail::lds_word<u64, Memory> word{p};
    while (!word.compare_exchange(detail::min_of_bf16(word.seen, __builtin_bit_cast(u64, x)))) {}
    return __builtin_bit_cast(bf16x4, word.seen);
}

// No native atomic min for this: 2 x a loop of ds_cmpst_rtn_b64.
template <memory_kind Memory = memory_kind::device, bool Fetch = false>
GFXGEN_INLINE bf16x8 atomic_min_lds_bf16x8(bf16* p, const bf16x8& x) {
    const detail::two_words both = __builtin_bit_cast(detail::two_words, x);
    detail::lds_word<u64, Memory> low{p}, high{p + 4};
    while (!low.compare_exchange(detail::min_of_bf16(low.seen, both.low))) {}
    while (!high.compare_exchange(detail::min_of_bf16(high.seen, both.high))) {}
    return __builtin_bit_cast(bf16x8, detail::two_words{low.seen, high.seen});
}

// ---- address_space::vgpr ----

// Register moves only.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bf16x1 load_vgpr_bf16x1(const bf16* p) {
    return __builtin_bit_cast(bf16x1, *p);
}

// Register moves only.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bf16x2 load_vgpr_bf16x2(const bf16* p) {
    detail::array<bf16, 2> x;
    GFXGEN_UNROLL for (int k = 0; k < 2; ++k) x.items[k] = p[k];
    return __builtin_bit_cast(bf16x2, x);
}

// Register moves only.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bf16x4 load_vgpr_bf16x4(const bf16* p) {
    detail::array<bf16, 4> x;
    GFXGEN_UNROLL for (int k = 0; k < 4; ++k) x.items[k] = p[k];
    return __builtin_bit_cast(bf16x4, x);
}

// Register moves only.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bf16x8 load_vgpr_bf16x8(const bf16* p) {
    detail::array<bf16, 8> x;
    GFXGEN_UNROLL for (int k = 0; k < 8; ++k) x.items[k] = p[k];
    return __builtin_bit_cast(bf16x8, x);
}

// Register moves only.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_vgpr_bf16x1(bf16* p, const bf16x1& x) {
    *p = x.data[0];
}

// Register moves only.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_vgpr_bf16x2(bf16* p, const bf16x2& x) {
    GFXGEN_UNROLL for (int k = 0; k < 2; ++k) p[k] = x.data[k];
}

// Register moves only.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_vgpr_bf16x4(bf16* p, const bf16x4& x) {
    GFXGEN_UNROLL for (int k = 0; k < 4; ++k) p[k] = x.data[k];
}

// Register moves only.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_vgpr_bf16x8(bf16* p, const bf16x8& x) {
    GFXGEN_UNROLL for (int k = 0; k < 8; ++k) p[k] = x.data[k];
}

}  // namespace gfx942

// ---- Which variant a view calls ----

namespace detail {

template <>
struct variants<address_space::global, bf16> : no_variants {
    static constexpr int widths = 1 | 2 | 4 | 8, buffered_stores = 1 | 2 | 4 | 8;
    template <memory_kind Memory, bool Fetch> static constexpr int add_bytes = is_device<Memory> ? 4 : 0;

    template <int Width, cache_policy Cache, class... Arguments>
    GFXGEN_INLINE static auto load(const Arguments&... arguments) {
        if constexpr (Width == 1) return load_global_bf16x1<Cache>(arguments...);
        else if constexpr (Width == 2) return load_global_bf16x2<Cache>(arguments...);
        else if constexpr (Width == 4) return load_global_bf16x4<Cache>(arguments...);
        else return load_global_bf16x8<Cache>(arguments...);
    }

    template <int Width, cache_policy Cache, memory_kind Memory, class... Arguments>
    GFXGEN_INLINE static auto store(const Arguments&... arguments) {
        if constexpr (Width == 1) return store_global_bf16x1<Cache, Memory>(arguments...);
        else if constexpr (Width == 2) return store_global_bf16x2<Cache, Memory>(arguments...);
        else if constexpr (Width == 4) return store_global_bf16x4<Cache, Memory>(arguments...);
        else return store_global_bf16x8<Cache, Memory>(arguments...);
    }

    template <int Width, memory_kind Memory, bool Fetch, class... Arguments>
    GFXGEN_INLINE static auto atomic_add(const Arguments&... arguments) {
        if constexpr (Width == 1) return atomic_add_global_bf16x1<Memory, Fetch>(arguments...);
        else if constexpr (Width == 2) return atomic_add_global_bf16x2<Memory, Fetch>(arguments...);
        else if constexpr (Width == 4) return atomic_add_global_bf16x4<Memory, Fetch>(arguments...);
        else return atomic_add_global_bf16x8<Memory, Fetch>(arguments...);
    }

    template <int Width, memory_kind Memory, bool Fetch, class... Arguments>
    GFXGEN_INLINE static auto atomic_max(const Arguments&... arguments) {
        if constexpr (Width == 1) return atomic_max_global_bf16x1<Memory, Fetch>(arguments...);
        else if constexpr (Width == 2) return atomic_max_global_bf16x2<Memory, Fetch>(arguments...);
        else if constexpr (Width == 4) return atomic_max_global_bf16x4<Memory, Fetch>(arguments...);
        else return atomic_max_global_bf16x8<Memory, Fetch>(arguments...);
    }

    template <int Width, memory_kind Memory, bool Fetch, class... Arguments>
    GFXGEN_INLINE static auto atomic_min(const Arguments&... arguments) {
        if constexpr (Width == 1) return atomic_min_global_bf16x1<Memory, Fetch>(arguments...);
        else if constexpr (Width == 2) return atomic_min_global_bf16x2<Memory, Fetch>(arguments...);
        else if constexpr (Width == 4) return atomic_min_global_bf16x4<Memory, Fetch>(arguments...);
        else return atomic_min_global_bf16x8<Memory, Fetch>(arguments...);
    }
};
variants<address_space::global, bf16> variants_for(view_of<address_space::global, bf16>);

template <>
struct variants<address_space::generic, bf16> : no_variants {
    static constexpr int widths = 1 | 2 | 4 | 8;
    template <memory_kind Memory, bool Fetch> static constexpr int add_bytes = is_device<Memory> ? 4 : 0;

    template <int Width, cache_policy Cache, class... Arguments>
    GFXGEN_INLINE static auto load(const Arguments&... arguments) {
        if constexpr (Width == 1) return load_generic_bf16x1<Cache>(arguments...);
        else if constexpr (Width == 2) return load_generic_bf16x2<Cache>(arguments...);
        else if constexpr (Width == 4) return load_generic_bf16x4<Cache>(arguments...);
        else return load_generic_bf16x8<Cache>(arguments...);
    }

    template <int Width, cache_policy Cache, memory_kind Memory, class... Arguments>
    GFXGEN_INLINE static auto store(const Arguments&... arguments) {
        if constexpr (Width == 1) return store_generic_bf16x1<Cache, Memory>(arguments...);
        else if constexpr (Width == 2) return store_generic_bf16x2<Cache, Memory>(arguments...);
        else if constexpr (Width == 4) return store_generic_bf16x4<Cache, Memory>(arguments...);
        else return store_generic_bf16x8<Cache, Memory>(arguments...);
    }

    template <int Width, memory_kind Memory, bool Fetch, class... Arguments>
    GFXGEN_INLINE static auto atomic_add(const Arguments&... arguments) {
        if constexpr (Width == 1) return atomic_add_generic_bf16x1<Memory, Fetch>(arguments...);
        else if constexpr (Width == 2) return atomic_add_generic_bf16x2<Memory, Fetch>(arguments...);
        else if constexpr (Width == 4) return atomic_add_generic_bf16x4<Memory, Fetch>(arguments...);
        else return atomic_add_generic_bf16x8<Memory, Fetch>(arguments...);
    }

    template <int Width, memory_kind Memory, bool Fetch, class... Arguments>
    GFXGEN_INLINE static auto atomic_max(const Arguments&... arguments) {
        if constexpr (Width == 1) return atomic_max_generic_bf16x1<Memory, Fetch>(arguments...);
        else if constexpr (Width == 2) return atomic_max_generic_bf16x2<Memory, Fetch>(arguments...);
        else if constexpr (Width == 4) return atomic_max_generic_bf16x4<Memory, Fetch>(arguments...);
        else return atomic_max_generic_bf16x8<Memory, Fetch>(arguments...);
    }

    template <int Width, memory_kind Memory, bool Fetch, class... Arguments>
    GFXGEN_INLINE static auto atomic_min(const Arguments&... arguments) {
        if constexpr (Width == 1) return atomic_min_generic_bf16x1<Memory, Fetch>(arguments...);
        else if constexpr (Width == 2) return atomic_min_generic_bf16x2<Memory, Fetch>(arguments...);
        else if constexpr (Width == 4) return atomic_min_generic_bf16x4<Memory, Fetch>(arguments...);
        else return atomic_min_generic_bf16x8<Memory, Fetch>(arguments...);
    }
};
variants<address_space::generic, bf16> variants_for(view_of<address_space::generic, bf16>);

template <>
struct variants<address_space::lds, bf16> : no_variants {
    static constexpr int widths = 1 | 2 | 4 | 8;
    template <memory_kind Memory, bool Fetch> static constexpr int add_bytes = 4;

    template <int Width, cache_policy Cache, class... Arguments>
    GFXGEN_INLINE static auto load(const Arguments&... arguments) {
        if constexpr (Width == 1) return load_lds_bf16x1<Cache>(arguments...);
        else if constexpr (Width == 2) return load_lds_bf16x2<Cache>(arguments...);
        else if constexpr (Width == 4) return load_lds_bf16x4<Cache>(arguments...);
        else return load_lds_bf16x8<Cache>(arguments...);
    }

    template <int Width, cache_policy Cache, memory_kind Memory, class... Arguments>
    GFXGEN_INLINE static auto store(const Arguments&... arguments) {
        if constexpr (Width == 1) return store_lds_bf16x1<Cache, Memory>(arguments...);
        else if constexpr (Width == 2) return store_lds_bf16x2<Cache, Memory>(arguments...);
        else if constexpr (Width == 4) return store_lds_bf16x4<Cache, Memory>(arguments...);
        else return store_lds_bf16x8<Cache, Memory>(arguments...);
    }

    template <int Width, memory_kind Memory, bool Fetch, class... Arguments>
    GFXGEN_INLINE static auto atomic_add(const Arguments&... arguments) {
        if constexpr (Width == 1) return atomic_add_lds_bf16x1<Memory, Fetch>(arguments...);
        else if constexpr (Width == 2) return atomic_add_lds_bf16x2<Memory, Fetch>(arguments...);
        else if constexpr (Width == 4) return atomic_add_lds_bf16x4<Memory, Fetch>(arguments...);
        else return atomic_add_lds_bf16x8<Memory, Fetch>(arguments...);
    }

    template <int Width, memory_kind Memory, bool Fetch, class... Arguments>
    GFXGEN_INLINE static auto atomic_max(const Arguments&... arguments) {
        if constexpr (Width == 1) return atomic_max_lds_bf16x1<Memory, Fetch>(arguments...);
        else if constexpr (Width == 2) return atomic_max_lds_bf16x2<Memory, Fetch>(arguments...);
        else if constexpr (Width == 4) return atomic_max_lds_bf16x4<Memory, Fetch>(arguments...);
        else return atomic_max_lds_bf16x8<Memory, Fetch>(arguments...);
    }

    template <int Width, memory_kind Memory, bool Fetch, class... Arguments>
    GFXGEN_INLINE static auto atomic_min(const Arguments&... arguments) {
        if constexpr (Width == 1) return atomic_min_lds_bf16x1<Memory, Fetch>(arguments...);
        else if constexpr (Width == 2) return atomic_min_lds_bf16x2<Memory, Fetch>(arguments...);
        else if constexpr (Width == 4) return atomic_min_lds_bf16x4<Memory, Fetch>(arguments...);
        else return atomic_min_lds_bf16x8<Memory, Fetch>(arguments...);
    }
};
variants<address_space::lds, bf16> variants_for(view_of<address_space::lds, bf16>);

template <>
struct variants<address_space::vgpr, bf16> : no_variants {
    static constexpr int widths = 1 | 2 | 4 | 8;

    template <int Width, cache_policy Cache, class... Arguments>
    GFXGEN_INLINE static auto load(const Arguments&... arguments) {
        if constexpr (Width == 1) return load_vgpr_bf16x1<Cache>(arguments...);
        else if constexpr (Width == 2) return load_vgpr_bf16x2<Cache>(arguments...);
        else if constexpr (Width == 4) return load_vgpr_bf16x4<Cache>(arguments...);
        else return load_vgpr_bf16x8<Cache>(arguments...);
    }

    template <int Width, cache_policy Cache, memory_kind Memory, class... Arguments>
    GFXGEN_INLINE static auto store(const Arguments&... arguments) {
        if constexpr (Width == 1) return store_vgpr_bf16x1<Cache, Memory>(arguments...);
        else if constexpr (Width == 2) return store_vgpr_bf16x2<Cache, Memory>(arguments...);
        else if constexpr (Width == 4) return store_vgpr_bf16x4<Cache, Memory>(arguments...);
        else return store_vgpr_bf16x8<Cache, Memory>(arguments...);
    }
};
variants<address_space::vgpr, bf16> variants_for(view_of<address_space::vgpr, bf16>);

}  // namespace detail
}  // namespace gfxgen

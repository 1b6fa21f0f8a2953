// Generated from core/positions.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// The arithmetic of indices and sizes, which must never wrap.
#pragma once

namespace gfxgen::detail {

// An index in scalars. It is signed, and held unsigned so that a negative one compares as too large.
template <class Unsigned>
struct position {
    Unsigned index;
    bool valid;

    GFXGEN_INLINE constexpr position operator+(int k) const { return {index + Unsigned(k), valid}; }
};

// (i + offset) * Scale in exact arithmetic. A result that Unsigned cannot hold is not valid.
template <class Unsigned, int Scale, class I, class O>
GFXGEN_INLINE constexpr position<Unsigned> exact_position(I i, O offset, bool valid) {
    static_assert(dtype_traits<I>::is_integer && dtype_traits<O>::is_integer, "gfxgen: an index must be an integer");
    const u64 low = u64(i) + u64(offset);
    if constexpr (sizeof(I) == 8 || sizeof(O) == 8) {
        const auto is_negative = [](auto x) { return dtype_traits<decltype(x)>::lowest_value != 0 && i64(x) < 0; };
        const int high = int(low < u64(i)) - is_negative(i) - is_negative(offset);
        valid = valid && high == -int(low >> 63);
    }
    constexpr i64 most = i64(~Unsigned(0) >> 1) / Scale;
    return {Unsigned(low) * Scale, valid && i64(low) <= most && i64(low) >= -most - (Scale == 1)};
}

// size - first, or zero, and at most 2^32 - 1, for a size below 2^63 and wave-uniform operands.
// It goes by halves because gfx has no scalar instruction that orders 64-bit numbers.
GFXGEN_INLINE u32 left_below_4g(u64 size, u64 first) {
    const u64 left = size - first;
    const u32 high = as_scalar(first_lane(u32(left >> 32) | (u32(first >> 32) & 0x80000000u)));
    return (high == 0 ? u32(left) : ~0u) & as_scalar(u32(~i32(high) >> 31));
}

}  // namespace gfxgen::detail

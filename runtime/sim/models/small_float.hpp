#pragma once

#include <cstdint>

namespace gfxgen::runtime::sim {

/// A float of up to 16 bits, converted by its definition in exact arithmetic.
struct SmallFloat {
  enum class Specials : std::uint8_t { ieee, nan_only, nan_for_minus_zero, none };

  int exponent_bits;
  int mantissa_bits;
  int bias;
  Specials specials;

  [[nodiscard]] float decode(std::uint32_t bits) const;
  /// To nearest even. Too large is infinity, else NaN, else the largest number.
  [[nodiscard]] std::uint32_t encode(double value) const;
};

inline constexpr SmallFloat kF16{5, 10, 15, SmallFloat::Specials::ieee};
inline constexpr SmallFloat kBf16{8, 7, 127, SmallFloat::Specials::ieee};
inline constexpr SmallFloat kE4m3{4, 3, 7, SmallFloat::Specials::nan_only};
inline constexpr SmallFloat kE5m2{5, 2, 15, SmallFloat::Specials::ieee};
inline constexpr SmallFloat kE4m3Fnuz{4, 3, 8, SmallFloat::Specials::nan_for_minus_zero};
inline constexpr SmallFloat kE5m2Fnuz{5, 2, 16, SmallFloat::Specials::nan_for_minus_zero};
inline constexpr SmallFloat kE2m1{2, 1, 1, SmallFloat::Specials::none};

}  // namespace gfxgen::runtime::sim

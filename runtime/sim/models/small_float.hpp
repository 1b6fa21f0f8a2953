#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

namespace gfxgen::runtime::sim {

/// A float of up to 16 bits, converted exactly. A NaN keeps its sign, and loses its payload.
/// decode and encode are inline so that they fold to a few instructions for a known format.
struct SmallFloat {
  enum class Specials : std::uint8_t { ieee, nan_only, nan_for_minus_zero, none };

  int exponent_bits;
  int mantissa_bits;
  int bias;
  Specials specials;

  /// Bits above the format's own are ignored.
  [[nodiscard]] float decode(std::uint32_t bits) const {
    const std::uint32_t code = bits & (sign_bit() - 1);
    const std::uint32_t sign = (bits & sign_bit()) << (31 - exponent_bits - mantissa_bits);
    std::uint32_t magnitude = (code << (23 - mantissa_bits)) + f32_exponent(-bias);
    if (code < one() && bias < 127) {
      const auto step = std::bit_cast<float>(f32_exponent(1 - bias - mantissa_bits));
      magnitude = std::bit_cast<std::uint32_t>(static_cast<float>(static_cast<int>(code)) * step);
    }
    if (specials == Specials::ieee && code == sign_bit() - one()) magnitude = 0x7F800000;
    if ((specials == Specials::ieee && code > sign_bit() - one()) ||
        (specials == Specials::nan_only && code == sign_bit() - 1) ||
        (specials == Specials::nan_for_minus_zero && sign != 0 && code == 0)) {
      magnitude = 0x7FC00000;
    }
    return std::bit_cast<float>(sign | magnitude);
  }

  /// To nearest even. Too large is infinity, else NaN, else the largest number.
  [[nodiscard]] std::uint32_t encode(double value) const {
    const Aligned aligned = align(value);
    const int dropped = std::min(52 - mantissa_bits + aligned.shift, 63);
    const std::uint64_t below_half = (std::uint64_t{1} << (dropped - 1)) - 1;
    const std::uint64_t odd = aligned.significand >> dropped & 1;
    return finish(value, aligned.base + ((aligned.significand + below_half + odd) >> dropped));
  }

  /// Adds the top bits of `random` to the bits that an f32 would lose, and truncates.
  [[nodiscard]] std::uint32_t encode_stochastically(double value, std::uint32_t random) const;
  /// No finite number becomes infinite.
  [[nodiscard]] std::uint32_t encode_toward_zero(double value) const;
  [[nodiscard]] double least_normal() const { return decode(one()); }

 private:
  /// A magnitude's code is `base` plus its significand, once shifted and rounded.
  struct Aligned {
    std::uint64_t base;
    std::uint64_t significand;  ///< Of 53 bits.
    int shift;                  ///< How many binades it lies below the normal numbers.
  };

  [[nodiscard]] std::uint32_t sign_bit() const { return 1U << (exponent_bits + mantissa_bits); }
  [[nodiscard]] std::uint32_t one() const { return 1U << mantissa_bits; }
  static std::uint32_t f32_exponent(int power) {
    return static_cast<std::uint32_t>(power + 127) << 23;
  }

  [[nodiscard]] Aligned align(double value) const {
    constexpr std::uint64_t kHidden = std::uint64_t{1} << 52;
    const auto bits = std::bit_cast<std::uint64_t>(value);
    const int exponent = static_cast<int>(bits >> 52 & 0x7FF) - 1023 + bias;
    return {static_cast<std::uint64_t>(std::max(exponent - 1, 0)) << mantissa_bits,
            bits % kHidden + kHidden, std::max(1 - exponent, 0)};
  }

  /// Gives a rounded magnitude its sign. Infinity and NaN arrive as codes beyond every number.
  [[nodiscard]] std::uint32_t finish(double value, std::uint64_t magnitude) const {
    const auto bits = std::bit_cast<std::uint64_t>(value);
    const std::uint32_t sign = bits >> 63 != 0 ? sign_bit() : 0;
    const auto code = static_cast<std::uint32_t>(magnitude);
    if (specials == Specials::ieee) {
      const bool is_nan = bits << 1 > std::uint64_t{0x7FF} << 53;
      return sign | std::min(code, sign_bit() - one()) | (is_nan ? one() / 2 : 0);
    }
    if (specials == Specials::nan_for_minus_zero)
      return code >= sign_bit() ? sign_bit() : code == 0 ? 0 : sign | code;
    return sign | std::min(code, sign_bit() - 1);
  }
};

inline constexpr SmallFloat kF16{5, 10, 15, SmallFloat::Specials::ieee};
inline constexpr SmallFloat kBf16{8, 7, 127, SmallFloat::Specials::ieee};
inline constexpr SmallFloat kE4m3{4, 3, 7, SmallFloat::Specials::nan_only};
inline constexpr SmallFloat kE5m2{5, 2, 15, SmallFloat::Specials::ieee};
inline constexpr SmallFloat kE4m3Fnuz{4, 3, 8, SmallFloat::Specials::nan_for_minus_zero};
inline constexpr SmallFloat kE5m2Fnuz{5, 2, 16, SmallFloat::Specials::nan_for_minus_zero};
inline constexpr SmallFloat kE2m3{2, 3, 1, SmallFloat::Specials::none};
inline constexpr SmallFloat kE3m2{3, 2, 3, SmallFloat::Specials::none};
inline constexpr SmallFloat kE2m1{2, 1, 1, SmallFloat::Specials::none};

}  // namespace gfxgen::runtime::sim

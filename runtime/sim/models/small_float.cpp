#include "sim/models/small_float.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace gfxgen::runtime::sim {

float SmallFloat::decode(std::uint32_t bits) const {
  const std::uint32_t sign_bit = 1U << (exponent_bits + mantissa_bits);
  const std::uint32_t one = 1U << mantissa_bits;
  const std::uint32_t code = bits & (sign_bit - 1);
  const bool negative = (bits & sign_bit) != 0;
  const int exponent = static_cast<int>(code / one);
  float value = std::ldexp(static_cast<float>(code % one + (exponent > 0 ? one : 0)),
                           std::max(exponent, 1) - bias - mantissa_bits);
  if (specials == Specials::ieee && code == sign_bit - one)
    value = std::numeric_limits<float>::infinity();
  if ((specials == Specials::ieee && code > sign_bit - one) ||
      (specials == Specials::nan_only && code == sign_bit - 1) ||
      (specials == Specials::nan_for_minus_zero && negative && code == 0)) {
    value = std::numeric_limits<float>::quiet_NaN();
  }
  return negative ? -value : value;
}

std::uint32_t SmallFloat::encode(double value) const {
  const std::uint32_t sign_bit = 1U << (exponent_bits + mantissa_bits);
  const std::uint32_t one = 1U << mantissa_bits;
  const std::uint32_t sign = std::signbit(value) ? sign_bit : 0;
  std::uint32_t code = sign_bit;  // beyond every number
  if (std::isfinite(value)) {
    const int exponent = std::max(value == 0 ? 0 : std::ilogb(value) + bias, 1);
    const double steps =
        std::nearbyint(std::ldexp(std::abs(value), bias + mantissa_bits - exponent));
    code = static_cast<std::uint32_t>(exponent - 1) * one + static_cast<std::uint32_t>(steps);
  }
  switch (specials) {
    case Specials::ieee:
      return sign | std::min(code, sign_bit - one) | (std::isnan(value) ? one / 2 : 0);
    case Specials::nan_for_minus_zero:
      return code >= sign_bit ? sign_bit : code == 0 ? 0 : sign | code;
    case Specials::nan_only:
    case Specials::none:
      break;
  }
  return sign | std::min(code, sign_bit - 1);
}

}  // namespace gfxgen::runtime::sim

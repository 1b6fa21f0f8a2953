#include "sim/models/small_float.hpp"

#include <cmath>

namespace gfxgen::runtime::sim {

std::uint32_t SmallFloat::encode_stochastically(double value, std::uint32_t random) const {
  const Aligned aligned = align(value);
  const int lost = 23 - mantissa_bits;
  const std::uint64_t as_f32 = aligned.significand >> std::min(52 - 23 + aligned.shift, 63);
  return finish(value, aligned.base + ((as_f32 + (random >> (32 - lost))) >> lost));
}

std::uint32_t SmallFloat::encode_toward_zero(double value) const {
  const std::uint32_t code = encode_stochastically(value, 0);
  return std::isfinite(value) && std::isinf(decode(code)) ? code - 1 : code;
}

}  // namespace gfxgen::runtime::sim

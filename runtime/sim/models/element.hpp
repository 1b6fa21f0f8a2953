#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>

#include "sim/chip.hpp"
#include "sim/models/small_float.hpp"

// The numbers that matrix instructions, dot products and conversions take, by the ISA's names.
namespace gfxgen::runtime::sim {

enum class Element : std::uint8_t {
  f64,
  f32,
  xf32,  ///< An f32 of which 10 bits of the mantissa count.
  f16,
  bf16,
  fp8,
  bf8,
  fp6,
  bf6,
  fp4,
  i32,
  i16,
  u16,
  i8,
  u8,
  i4,
  u4,
};

[[nodiscard]] std::uint32_t bits_of(Element element);
[[nodiscard]] constexpr bool is_integer(Element element) { return element >= Element::i32; }
[[nodiscard]] Element unsigned_form(Element element);

/// Null unless it is a float of up to 16 bits. fp8 and bf8 are the chip's own.
[[nodiscard]] const SmallFloat* small_float_of(Element element, const Chip& chip);

/// Reads elements of up to 32 bits as doubles, which hold them and their products exactly.
class Decoder {
 public:
  Decoder(Element element, const Chip& chip);

  [[nodiscard]] std::uint32_t bits() const { return bits_; }
  [[nodiscard]] double least_normal() const;

  /// `code` has no bits above the element's.
  [[nodiscard]] double operator()(std::uint32_t code) const {
    if (format_ != nullptr) return format_->decode(code);
    if (!is_integer(element_)) return std::bit_cast<float>(code);
    return static_cast<double>((std::int64_t{code} ^ integer_sign_) - integer_sign_);
  }

 private:
  Element element_;
  std::uint32_t bits_;
  const SmallFloat* format_;
  std::int64_t integer_sign_;
};

[[nodiscard]] inline double flushed(double value, double least_normal) {
  return std::abs(value) < least_normal ? std::copysign(0.0, value) : value;
}

/// The power of two that an 8-bit scale stands for.
[[nodiscard]] inline double decode_e8m0(std::uint32_t code) {
  if (code == 0xFF) return std::numeric_limits<double>::quiet_NaN();
  return std::bit_cast<double>(std::uint64_t{code + 1023 - 127} << 52);
}

}  // namespace gfxgen::runtime::sim

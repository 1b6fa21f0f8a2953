#include "sim/models/element.hpp"

namespace gfxgen::runtime::sim {

using enum Element;

std::uint32_t bits_of(Element element) {
  switch (element) {
    case f64:
      return 64;
    case f32:
    case xf32:
    case i32:
      return 32;
    case f16:
    case bf16:
    case i16:
    case u16:
      return 16;
    case fp8:
    case bf8:
    case i8:
    case u8:
      return 8;
    case fp6:
    case bf6:
      return 6;
    case fp4:
    case i4:
    case u4:
      break;
  }
  return 4;
}

Element unsigned_form(Element element) {
  return element == i16 ? u16 : element == i8 ? u8 : element == i4 ? u4 : element;
}

const SmallFloat* small_float_of(Element element, const Chip& chip) {
  switch (element) {
    case f16:
      return &kF16;
    case bf16:
      return &kBf16;
    case fp8:
      return chip.fp8_is_fnuz ? &kE4m3Fnuz : &kE4m3;
    case bf8:
      return chip.fp8_is_fnuz ? &kE5m2Fnuz : &kE5m2;
    case fp6:
      return &kE2m3;
    case bf6:
      return &kE3m2;
    case fp4:
      return &kE2m1;
    default:
      return nullptr;
  }
}

Decoder::Decoder(Element element, const Chip& chip)
    : element_(element),
      bits_(bits_of(element)),
      format_(small_float_of(element, chip)),
      integer_sign_(element == i32 || unsigned_form(element) != element
                        ? std::int64_t{1} << (bits_ - 1)
                        : 0) {}

double Decoder::least_normal() const {
  return format_ != nullptr ? format_->least_normal() : std::numeric_limits<float>::min();
}

}  // namespace gfxgen::runtime::sim

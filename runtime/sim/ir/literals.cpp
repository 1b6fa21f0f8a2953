#include "sim/ir/literals.hpp"

#include <bit>
#include <cmath>

#include "sim/models/small_float.hpp"

namespace gfxgen::runtime::sim::ir {
namespace {

template <class T, class... Base>
T read(std::string_view digits, Base... base) {
  T value{};
  const auto [end, error] =
      std::from_chars(digits.data(), digits.data() + digits.size(), value, base...);
  if (error != std::errc() || end != digits.data() + digits.size())
    fail("'", digits.substr(0, 60), "' is not a number");
  return value;
}

std::string integer_bytes(std::string_view word, const Type& type) {
  const bool is_negative = word.starts_with('-');
  const std::string_view digits = word == "true" ? "1" : word.substr(is_negative ? 1 : 0);
  if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos)
    fail("'", word.substr(0, 60), "' is not an integer");
  std::string bytes(type.stored_bytes(), '\0');
  for (const char digit : digits) {
    // A negative number subtracts each digit, and borrows where a positive one carries.
    int carry = is_negative ? '0' - digit : digit - '0';
    for (char& byte : bytes) {
      carry += static_cast<std::uint8_t>(byte) * 10;
      byte = static_cast<char>(carry);
      carry >>= 8;
    }
  }
  if (type.bits() % 8 != 0)
    bytes.back() = static_cast<char>(bytes.back() & ((1 << type.bits() % 8) - 1));
  return bytes;
}

/// clang 23 spells these out: +inf, -qnan, +nan(0x1), +snan(0x1).
std::uint64_t special_bits(std::string_view word, const Type& type, Tokens& rest) {
  const int mantissa_bits = type.kind == Type::Kind::f64   ? 52
                            : type.kind == Type::Kind::f32 ? 23
                            : type.kind == Type::Kind::f16 ? 10
                                                           : 7;
  const std::uint64_t sign = std::uint64_t{1} << (type.bits() - 1);
  const std::uint64_t one = std::uint64_t{1} << mantissa_bits;
  std::uint64_t bits = (word[0] == '-' ? sign : 0) | (sign - one);
  if (word.substr(1) == "qnan" || word.substr(1) == "nan") bits |= one / 2;
  if (rest.take_if("(")) {
    const std::string_view payload = rest.take();
    if (!payload.starts_with("0x")) fail("a NaN has a bad payload");
    bits |= read<std::uint64_t>(payload.substr(2), 16) & (one - 1);
    rest.expect(")");
  }
  return bits;
}

std::uint64_t float_bits(std::string_view word, const Type& type, Tokens& rest) {
  for (const std::string_view prefix : {"f0x", "0xH", "0xR"}) {
    if (word.starts_with(prefix)) return read<std::uint64_t>(word.substr(3), 16);
  }
  if (word.ends_with("inf") || word.ends_with("nan")) return special_bits(word, type, rest);
  const bool is_hex = word.starts_with("0x");  // the bits of a double, whatever the type
  if (type.kind == Type::Kind::f32 && !is_hex)
    return std::bit_cast<std::uint32_t>(read<float>(word));
  const std::uint64_t bits = is_hex ? read<std::uint64_t>(word.substr(2), 16)
                                    : std::bit_cast<std::uint64_t>(read<double>(word));
  const auto value = std::bit_cast<double>(bits);
  if (type.kind == Type::Kind::f64) return bits;
  if (type.kind != Type::Kind::f32)
    return (type.kind == Type::Kind::f16 ? kF16 : kBf16).encode(value);
  // A conversion would make a signalling NaN quiet.
  if (std::isnan(value)) return (bits >> 32 & 0xFF800000) | 0x7F800000 | (bits >> 29 & 0x7FFFFF);
  return std::bit_cast<std::uint32_t>(static_cast<float>(value));
}

}  // namespace

std::string bytes_of_literal(std::string_view word, const Type& type, Tokens& rest) {
  if (type.kind == Type::Kind::integer) return integer_bytes(word, type);
  if (!type.is_float()) fail("'", word.substr(0, 60), "' is no ", type.str());
  const std::uint64_t bits = float_bits(word, type, rest);
  return {reinterpret_cast<const char*>(&bits), type.stored_bytes()};
}

}  // namespace gfxgen::runtime::sim::ir

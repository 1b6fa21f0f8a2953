// Dot products of the elements that one register holds. docs/simulator-numbers.md has the sources.
#include <algorithm>
#include <array>
#include <bit>

#include "sim/models/element.hpp"
#include "sim/models/model.hpp"

namespace gfxgen::runtime::sim {
namespace {

using enum Element;

/// Adds the products of two registers' elements. Sums of integers are exact in a double.
template <class Decode>
double add_products(double sum, std::uint32_t a, std::uint32_t b, std::uint32_t bits,
                    Decode decode_a, Decode decode_b) {
  const auto mask = static_cast<std::uint32_t>(low_bits(bits));
  for (std::uint32_t first = 0; first < 32; first += bits)
    sum += decode_a(a >> first & mask) * decode_b(b >> first & mask);
  return sum;
}

struct IntegerDot {
  void operator()(const Call& call) const {
    const Row& left = call.argument(arguments[0]).row(0);
    const Row& right = call.argument(arguments[1]).row(0);
    const Row& addend = call.argument(arguments[2]).row(0);
    Row& result = call.result().row(0);
    const std::int64_t least = is_signed ? INT32_MIN : 0;
    const std::int64_t most = least + UINT32_MAX;
    for (const std::uint32_t lane : each(call.active())) {
      const std::int64_t start =
          is_signed ? std::int64_t{static_cast<std::int32_t>(addend[lane])} : addend[lane];
      const auto sum = start + static_cast<std::int64_t>(
                                   add_products(0, left[lane], right[lane], a.bits(), a, b));
      result[lane] = static_cast<std::uint32_t>(saturates ? std::clamp(sum, least, most) : sum);
    }
  }

  Decoder a;
  Decoder b;
  std::array<std::size_t, 3> arguments;
  bool is_signed;
  bool saturates;
};

/// (a, b, c, clamp)
template <Element Factor>
Action bind_integer_dot(const Site& site) {
  const Decoder decoder(Factor, site.chip);
  return IntegerDot{
      decoder, decoder, {0, 1, 2}, unsigned_form(Factor) != Factor, site.constant(3) != 0};
}

/// (a is signed, a, b is signed, b, c, clamp). The sum is signed in any case.
template <Element Factor>
Action bind_mixed_dot(const Site& site) {
  const auto decoder = [&](std::size_t sign) {
    return Decoder(site.constant(sign) != 0 ? Factor : unsigned_form(Factor), site.chip);
  };
  return IntegerDot{decoder(0), decoder(2), {1, 3, 4}, true, site.constant(5) != 0};
}

struct FloatDot {
  void operator()(const Call& call) const {
    const Row& left = call.argument(0).row(0);
    const Row& right = call.argument(1).row(0);
    const Row& addend = call.argument(2).row(0);
    Row& result = call.result().row(0);
    const auto reader = [&](const Decoder& decode) {
      const double least = flushes_subnormals ? decode.least_normal() : 0;
      return [&decode, least](std::uint32_t code) { return flushed(decode(code), least); };
    };
    const auto read_a = reader(a);
    const auto read_b = reader(b);
    const auto read_c = reader(c);
    for (const std::uint32_t lane : each(call.active())) {
      double sum =
          add_products(read_c(addend[lane]), left[lane], right[lane], a.bits(), read_a, read_b);
      if (flushes_subnormals) sum = flushed(sum, c.least_normal());
      if (clamps) sum = sum > 0 ? std::min(sum, 1.0) : 0;  // NaN too becomes 0
      result[lane] = narrow_result != nullptr
                         ? narrow_result->encode(sum)
                         : std::bit_cast<std::uint32_t>(static_cast<float>(sum));
    }
  }

  Decoder a;
  Decoder b;
  Decoder c;
  const SmallFloat* narrow_result;
  bool flushes_subnormals;
  bool clamps;
};

/// (a, b, c), and for two products with an f32 sum, clamp
template <Element A, Element B, Element Sum>
Action bind_float_dot(const Site& site) {
  const Chip& chip = site.chip;
  const bool clamps = bits_of(A) == 16 && Sum == f32 && site.constant(3) != 0;
  if (clamps && chip.generation >= Generation::gfx11)
    site.refuse("clamp, which this chip may either apply or ignore");
  return FloatDot{.a = {A, chip},
                  .b = {B, chip},
                  .c = {Sum, chip},
                  .narrow_result = small_float_of(Sum, chip),
                  .flushes_subnormals = Sum == bf16 || chip.name.starts_with("gfx90a"),
                  .clamps = clamps};
}

constexpr auto kDotModels = std::to_array<Model>({
    {"sdot2", bind_integer_dot<i16>},
    {"sdot4", bind_integer_dot<i8>},
    {"sdot8", bind_integer_dot<i4>},
    {"udot2", bind_integer_dot<u16>},
    {"udot4", bind_integer_dot<u8>},
    {"udot8", bind_integer_dot<u4>},
    {"sudot4", bind_mixed_dot<i8>},
    {"sudot8", bind_mixed_dot<i4>},
    {"fdot2", bind_float_dot<f16, f16, f32>},
    {"fdot2.f16.f16", bind_float_dot<f16, f16, f16>},
    {"fdot2.bf16.bf16", bind_float_dot<bf16, bf16, bf16>},
    {"fdot2.f32.bf16", bind_float_dot<bf16, bf16, f32>},
    {"fdot2c.f32.bf16", bind_float_dot<bf16, bf16, f32>},
    {"dot4.f32.fp8.fp8", bind_float_dot<fp8, fp8, f32>},
    {"dot4.f32.fp8.bf8", bind_float_dot<fp8, bf8, f32>},
    {"dot4.f32.bf8.fp8", bind_float_dot<bf8, fp8, f32>},
    {"dot4.f32.bf8.bf8", bind_float_dot<bf8, bf8, f32>},
});

}  // namespace

std::span<const Model> dot_models() { return kDotModels; }

}  // namespace gfxgen::runtime::sim

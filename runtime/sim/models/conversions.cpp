// Conversions that pack integers or halves. float_conversion.cpp has those of the small floats.
// docs/simulator-numbers.md has the sources.
#include <algorithm>
#include <array>
#include <cmath>

#include "sim/models/float_conversion.hpp"
#include "sim/models/model.hpp"
#include "sim/models/small_float.hpp"

namespace gfxgen::runtime::sim {
namespace {

/// To nearest even, and saturated. NaN gives 0.
std::int32_t to_integer(double value, double least, double most) {
  if (std::isnan(value)) return 0;
  return static_cast<std::int32_t>(std::nearbyint(std::clamp(value, least, most)));
}

std::uint32_t to_half_toward_zero(float value) { return kF16.encode_toward_zero(value); }
std::int32_t to_snorm(float value) { return to_integer(value * 32767.0, -32767, 32767); }
std::int32_t to_unorm(float value) { return to_integer(value * 65535.0, 0, 65535); }
std::int32_t to_i16(std::int32_t value) { return std::clamp(value, -32768, 32767); }
std::uint32_t to_u16(std::uint32_t value) { return std::min(value, 65535U); }

/// Two operands become the halves of one register.
template <class From, auto Convert>
Action bind_pair(const Site& /*site*/) {
  return [](const Call& call) {
    const Operand low = call.argument(0);
    const Operand high = call.argument(1);
    const Operand result = call.result();
    for (const std::uint32_t lane : each(call.active())) {
      result.set(lane, std::array{static_cast<std::uint16_t>(Convert(low.get<From>(lane))),
                                  static_cast<std::uint16_t>(Convert(high.get<From>(lane)))});
    }
  };
}

/// (value, which byte, old)
void insert_byte(const Call& call) {
  const Operand value = call.argument(0);
  const Row& byte = call.argument(1).row(0);
  const Operand result = call.result();
  result.row(0) = call.argument(2).row(0);
  for (const std::uint32_t lane : each(call.active())) {
    result.set_field(lane, std::size_t{8} * (byte[lane] % 4), 8,
                     static_cast<std::uint32_t>(to_integer(value.get<float>(lane), 0, 255)));
  }
}

/// The low four bits are a signed number of sixteenths.
void widen_offset(const Call& call) {
  const Row& codes = call.argument(0).row(0);
  const Operand result = call.result();
  for (const std::uint32_t lane : each(call.active()))
    result.set(lane, (static_cast<float>((codes[lane] + 8) % 16) - 8) / 16);
}

constexpr auto kConversionModels = std::to_array<Model>({
    {"cvt.*", bind_float_conversion},
    {"cvt.pkrtz", bind_pair<float, to_half_toward_zero>},
    {"cvt.pknorm.i16", bind_pair<float, to_snorm>},
    {"cvt.pknorm.u16", bind_pair<float, to_unorm>},
    {"cvt.pk.i16", bind_pair<std::int32_t, to_i16>},
    {"cvt.pk.u16", bind_pair<std::uint32_t, to_u16>},
    {"cvt.pk.u8.f32", [](const Site&) -> Action { return insert_byte; }},
    {"cvt.off.f32.i4", [](const Site&) -> Action { return widen_offset; }},
});

}  // namespace

std::span<const Model> conversion_models() { return kConversionModels; }

}  // namespace gfxgen::runtime::sim

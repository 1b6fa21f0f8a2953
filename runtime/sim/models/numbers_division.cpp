// v_div_scale, v_div_fmas and v_div_fixup, which surround the Newton steps of an exact division.
// The scaling follows what rocjitsu measured, since the ISA guides' pseudocode does not divide.
#include <algorithm>
#include <cmath>
#include <limits>

#include "sim/models/lane_by_lane.hpp"
#include "sim/models/numbers.hpp"

namespace gfxgen::runtime::sim {
namespace {

template <class T>
constexpr int kBias = std::numeric_limits<T>::max_exponent - 1;
/// The power of two by which an operand moves.
template <class T>
constexpr int kStep = sizeof(T) == 4 ? 64 : 128;
/// Exponents this far apart put the quotient near an end of the range.
template <class T>
constexpr int kFar = sizeof(T) == 4 ? 96 : 768;

template <class T>
int exponent_field(T value) {
  if (!std::isfinite(value)) return 2 * kBias<T> + 1;
  return std::isnormal(value) ? std::ilogb(value) + kBias<T> : 0;
}

/// In steps. If they differ, v_div_fmas has to scale the quotient back.
struct Scaling {
  int numerator;
  int denominator;
};

template <class T>
Scaling scaling_for(T numerator, T denominator) {
  const int above = exponent_field(numerator);
  const int below = exponent_field(denominator);
  const bool is_tiny = below - above >= kFar<T>;
  if (above - below >= kFar<T>) return {0, 1};
  if (below == 0) return {1, 1};
  if (below >= 2 * kBias<T> - 1) return {is_tiny ? 0 : -1, -1};
  if (is_tiny) return {1, 0};
  return above <= std::numeric_limits<T>::digits ? Scaling{1, 1} : Scaling{0, 0};
}

template <class T>
void scale_for_division(const Call& call) {
  const LaneValues<T> numerators(call.argument(0));
  const LaneValues<T> denominators(call.argument(1));
  const Row& wants_numerator = call.argument(2).row(0);
  const LaneValues<T> scaled(call.result());
  Row& needs_scaling_back = call.result().row(sizeof(T) / 4);
  for (const std::uint32_t lane : each(call.active())) {
    const T numerator = numerators[lane];
    const T denominator = denominators[lane];
    const Scaling scaling = scaling_for(numerator, denominator);
    const T value = wants_numerator[lane] != 0
                        ? std::ldexp(numerator, scaling.numerator * kStep<T>)
                        : std::ldexp(denominator, scaling.denominator * kStep<T>);
    scaled.set(lane,
               numerator == 0 || denominator == 0 ? -std::numeric_limits<T>::quiet_NaN() : value);
    needs_scaling_back[lane] = scaling.numerator != scaling.denominator ? 1 : 0;
  }
}

template <class T>
T fuse_and_scale_back(T a, T b, T quotient, std::uint32_t is_scaled) {
  const T sum = std::fma(a, b, quotient);
  if (is_scaled == 0 || !std::isfinite(sum)) return sum;
  if (exponent_field(quotient) > kBias<T>) return std::ldexp(sum, kStep<T>);
  // The chip rounds once. So where the result is subnormal, what the sum lost must break a tie.
  using Wider = long double;
  const Wider lost = std::fma(Wider{a}, Wider{b}, Wider{quotient} - sum);
  const Wider nudged = lost == 0 ? sum : std::nextafter(Wider{sum}, lost * HUGE_VALL);
  return static_cast<T>(std::ldexp(nudged, -kStep<T>));
}

template <class T>
T fix_up(T stored_quotient, T stored_denominator, T stored_numerator) {
  const auto quotient = static_cast<double>(stored_quotient);
  const auto denominator = static_cast<double>(stored_denominator);
  const auto numerator = static_cast<double>(stored_numerator);
  const auto is_special = [](double value) { return value == 0 || !std::isfinite(value); };
  if (is_special(numerator) || is_special(denominator))
    return static_cast<T>(numerator / denominator);
  double magnitude = std::isfinite(quotient) ? std::abs(quotient) : HUGE_VAL;
  if constexpr (std::is_floating_point_v<T>) {
    const int gap = exponent_field(stored_denominator) - exponent_field(stored_numerator);
    if (gap >= kBias<T> + std::numeric_limits<T>::digits) magnitude = 0;
  }
  return static_cast<T>((numerator < 0) != (denominator < 0) ? -magnitude : magnitude);
}

Action bind_scale(const Site& site) {
  const Type& type = argument_type(site, 0);
  if (type == Type::floating(Type::Kind::f32)) return scale_for_division<float>;
  return type == Type::floating(Type::Kind::f64) ? scale_for_division<double> : Action();
}

Action bind_fmas(const Site& site) {
  return for_float_type(site.result, []<class T>(T) -> Action {
    if constexpr (std::is_floating_point_v<T>)
      return lane_by_lane<T, T, T, std::uint32_t>(fuse_and_scale_back<T>);
    return {};
  });
}

Action bind_fixup(const Site& site) {
  return for_float_type(site.result, []<class T>(T) { return lane_by_lane<T, T, T>(fix_up<T>); });
}

constexpr auto kNumberDivisionModels = std::to_array<Model>({
    {"div.scale", bind_scale},
    {"div.fmas", bind_fmas},
    {"div.fixup", bind_fixup},
});

}  // namespace

std::span<const Model> division_models() { return kNumberDivisionModels; }

}  // namespace gfxgen::runtime::sim

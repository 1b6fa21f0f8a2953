// The chip's own float arithmetic. What it only approximates is computed here to the last place.
#include "sim/models/numbers.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <numbers>

#include "sim/models/lane_by_lane.hpp"

namespace gfxgen::runtime::sim {
namespace {

using Word = std::uint32_t;

/// The type to compute in: a 16-bit float has no arithmetic of its own.
template <class T>
auto widened(T value) {
  return static_cast<std::conditional_t<std::is_floating_point_v<T>, T, double>>(value);
}

template <class T>
auto bits_of(T value) {
  if constexpr (std::is_floating_point_v<T>) {
    return std::bit_cast<std::conditional_t<sizeof(T) == 4, Word, std::uint64_t>>(value);
  } else {
    return value.bits;
  }
}

/// The next number towards zero.
template <class T>
T just_below(T value) {
  return std::bit_cast<T>(static_cast<decltype(bits_of(value))>(bits_of(value) - 1));
}

float flushed(float value) {
  return std::abs(value) < std::numeric_limits<float>::min() ? std::copysign(0.0F, value) : value;
}

double reciprocal(double x) { return 1 / x; }
double root(double x) { return std::sqrt(x); }
double reciprocal_root(double x) { return 1 / std::sqrt(x); }
double power_of_two(double x) { return std::exp2(x); }
double logarithm(double x) { return std::log2(x); }
double hyperbolic_tangent(double x) { return std::tanh(x); }

/// The angle is in whole turns. Folding it first makes the zeros exact.
double sine(double turns) {
  const double near = turns == 0 ? turns : turns - std::nearbyint(turns);
  const double folded = std::abs(near) > 0.25 ? std::copysign(0.5, near) - near : near;
  return std::sin(2 * std::numbers::pi * folded);
}

double cosine(double turns) { return sine(0.25 - std::abs(turns - std::nearbyint(turns))); }

double mantissa(double x) {
  int exponent = 0;
  return std::frexp(x, &exponent);
}

template <double (*Function)(double)>
Action bind_function(const Site& site) {
  return for_float_type(site.result, []<class T>(T) {
    return lane_by_lane<T>([](T x) { return static_cast<T>(Function(static_cast<double>(x))); });
  });
}

/// In f32 these neither take nor give subnormals, whatever the kernel's float mode.
template <double (*Function)(double)>
Action bind_flushing(const Site& site) {
  if (site.result != Type::floating(Type::Kind::f32)) return bind_function<Function>(site);
  return lane_by_lane<float>(
      [](float x) { return flushed(static_cast<float>(Function(flushed(x)))); });
}

Action bind_clamped_reciprocal_root(const Site& site) {
  return for_float_type(site.result, []<class T>(T) -> Action {
    if constexpr (std::is_floating_point_v<T>) {
      return lane_by_lane<T>([](T x) {
        constexpr T kLargest = std::numeric_limits<T>::max();
        if constexpr (sizeof(T) == 4) x = flushed(x);
        // The compiler makes a minimum and a maximum of the clamp, and those drop a NaN.
        return std::fmax(std::fmin(static_cast<T>(reciprocal_root(x)), kLargest), -kLargest);
      });
    }
    return {};
  });
}

/// Never 1, though a small negative number would round to it.
Action bind_fraction(const Site& site) {
  return for_float_type(site.result, []<class T>(T) {
    return lane_by_lane<T>([](T x) {
      const auto fraction = static_cast<T>(widened(x) - std::floor(widened(x)));
      return widened(fraction) == 1 ? just_below(fraction) : fraction;
    });
  });
}

Action bind_exponent(const Site& site) {
  const auto mask = static_cast<Word>(low_bits(site.result.bits()));
  return for_float_type(argument_type(site, 0), [&]<class T>(T) {
    return lane_by_lane<T>([mask](T x) {
      int exponent = 0;
      if (std::isfinite(widened(x))) std::frexp(widened(x), &exponent);
      return static_cast<Word>(exponent) & mask;
    });
  });
}

/// A bit of v_cmp_class's mask: two kinds of NaN, and then from -infinity up to +infinity.
template <class T>
Word class_of(T value) {
  const std::uint64_t sign = std::uint64_t{1} << (sizeof(T) * 8 - 1);
  const std::uint64_t infinity = bits_of(static_cast<T>(HUGE_VAL));
  const std::uint64_t least_normal = infinity & -infinity;
  const std::uint64_t magnitude = bits_of(value) & (sign - 1);
  if (magnitude > infinity) return (magnitude & least_normal / 2) != 0 ? 1 : 0;
  const Word rank = magnitude == 0             ? 0
                    : magnitude < least_normal ? 1
                    : magnitude < infinity     ? 2
                                               : 3;
  return (bits_of(value) & sign) != 0 ? 5 - rank : 6 + rank;
}

Action bind_class(const Site& site) {
  return for_float_type(argument_type(site, 0), []<class T>(T) {
    return lane_by_lane<T, Word>([](T x, Word mask) { return mask >> class_of(x) & 1; });
  });
}

/// With a NaN among them it gives the least of the others.
template <class T>
T median(T a, T b, T c) {
  if (std::isnan(a) || std::isnan(b) || std::isnan(c)) return std::fmin(std::fmin(a, b), c);
  const auto greater = [](T x, T y) { return x > y || (x == y && std::signbit(y)) ? x : y; };
  if (a >= b && a >= c) return greater(b, c);
  return b >= c ? greater(a, c) : greater(a, b);
}

Action bind_median(const Site& site) {
  return for_float_type(site.result, []<class T>(T) {
    return lane_by_lane<T, T, T>(
        [](T a, T b, T c) { return static_cast<T>(median(widened(a), widened(b), widened(c))); });
  });
}

/// Zero times anything, even infinity or NaN, is +0.
Action bind_legacy_product(const Site& /*site*/) {
  return lane_by_lane<float, float>([](float a, float b) { return a == 0 || b == 0 ? 0 : a * b; });
}

Action bind_legacy_fma(const Site& /*site*/) {
  return lane_by_lane<float, float, float>(
      [](float a, float b, float c) { return a == 0 || b == 0 ? 0 + c : std::fma(a, b, c); });
}

/// The 1201 bits of 2 / pi that the chip holds.
constexpr auto kTwoOverPi = std::to_array<std::uint64_t>({
    0xA2F9836E4E441529, 0xFC2757D1F534DDC0, 0xDB6295993C439041, 0xFE5163ABDEBBC561,
    0xB7246E3A424DD2E0, 0x06492EEA09D1921C, 0xFE1DEB1CB129A73E, 0xE88235F52EBB4484,
    0xE99C7026B45F7E41, 0x3991D639835339F4, 0x9C845F8BBDF9283B, 0x1FF897FFDE05980F,
    0xEF2F118B5A0A6D1F, 0x6D367ECF27CB09B7, 0x4F463F669E5FEA2D, 0x7527BAC7EBE5F17B,
    0x3D0739F78A5292EA, 0x6BFB5FB11F8D5D08, 0x56033046FC7B0000,
});

/// 53 of those bits, from where they begin to matter to the fraction of x * 2 / pi.
double two_over_pi_segment(double x, Word segment) {
  const auto exponent = static_cast<Word>(bits_of(x) >> 52 & 0x7FF);
  const Word first = segment % 32 * 53 + std::max(exponent, 1077U) - 1077;
  const auto word = [](std::size_t k) { return k < kTwoOverPi.size() ? kTwoOverPi[k] : 0; };
  const std::uint64_t bits =
      word(first / 64) << first % 64 | word(first / 64 + 1) >> 1 >> (63 - first % 64);
  // For the largest numbers it is scaled up, or it would be subnormal.
  const int scale = (exponent >= 1968 ? 128 : 0) - 53 - static_cast<int>(first);
  return std::ldexp(static_cast<double>(bits >> 11), scale);
}

Action bind_two_over_pi(const Site& site) {
  if (site.result != Type::floating(Type::Kind::f64)) return {};
  return lane_by_lane<double, Word>(two_over_pi_segment);
}

/// Where a direction meets a cube map.
struct CubePoint {
  float face;
  float s;
  float t;
  float twice_major;
};

CubePoint cube_point(float x, float y, float z) {
  if (std::abs(z) >= std::abs(x) && std::abs(z) >= std::abs(y))
    return z < 0 ? CubePoint{5, -x, -y, 2 * z} : CubePoint{4, x, -y, 2 * z};
  if (std::abs(y) >= std::abs(x))
    return y < 0 ? CubePoint{3, x, -z, 2 * y} : CubePoint{2, x, z, 2 * y};
  return x < 0 ? CubePoint{1, z, -y, 2 * x} : CubePoint{0, -z, -y, 2 * x};
}

template <float CubePoint::* Part>
Action bind_cube(const Site& /*site*/) {
  return lane_by_lane<float, float, float>(
      [](float x, float y, float z) { return cube_point(x, y, z).*Part; });
}

constexpr auto kNumberModels = std::to_array<Model>({
    {"rcp", bind_flushing<reciprocal>},
    {"sqrt", bind_flushing<root>},
    {"rsq", bind_flushing<reciprocal_root>},
    {"rsq.clamp", bind_clamped_reciprocal_root},
    {"exp2", bind_flushing<power_of_two>},
    {"log", bind_flushing<logarithm>},
    {"sin", bind_function<sine>},
    {"cos", bind_function<cosine>},
    {"tanh", bind_function<hyperbolic_tangent>},
    {"fract", bind_fraction},
    {"frexp.mant", bind_function<mantissa>},
    {"frexp.exp", bind_exponent},
    {"class", bind_class},
    {"fmed3", bind_median},
    {"fmul.legacy", bind_legacy_product},
    {"fma.legacy", bind_legacy_fma},
    {"trig.preop", bind_two_over_pi},
    {"cubeid", bind_cube<&CubePoint::face>},
    {"cubesc", bind_cube<&CubePoint::s>},
    {"cubetc", bind_cube<&CubePoint::t>},
    {"cubema", bind_cube<&CubePoint::twice_major>},
});

}  // namespace

std::span<const Model> number_models() {
  static const std::vector<Model> all = [] {
    std::vector<Model> models(kNumberModels.begin(), kNumberModels.end());
    for (const auto part : {bit_models(), division_models()})
      models.insert(models.end(), part.begin(), part.end());
    return models;
  }();
  return all;
}

}  // namespace gfxgen::runtime::sim

// The chip's own integer arithmetic.
#include <algorithm>
#include <bit>
#include <limits>

#include "sim/models/float_conversion.hpp"
#include "sim/models/lane_by_lane.hpp"
#include "sim/models/numbers.hpp"

namespace gfxgen::runtime::sim {
namespace {

using Word = std::uint32_t;
using Wide = std::uint64_t;

Wide joined(Word high, Word low) { return Wide{high} << 32 | low; }

/// v_perm_b32: each byte of the selector picks a byte, a sign, zero or ones.
Word permute_bytes(Word high, Word low, Word selector) {
  const Wide bytes = joined(high, low);
  Word result = 0;
  for (Word shift = 0; shift < 32; shift += 8) {
    const Word pick = selector >> shift & 0xFF;
    const bool ones =
        pick > 12 || (pick >= 8 && pick < 12 && (bytes >> (16 * (pick - 8) + 15) & 1) != 0);
    result |= static_cast<Word>(pick < 8 ? bytes >> (8 * pick) & 0xFF : ones ? 0xFF : 0) << shift;
  }
  return result;
}

Word align_bytes(Word high, Word low, Word count) {
  return static_cast<Word>(joined(high, low) >> count % 4 * 8);
}

Word unsigned_field(Word value, Word first, Word width) {
  return value >> first % 32 & static_cast<Word>(low_bits(width % 32));
}

std::int32_t signed_field(std::int32_t value, Word first, Word width) {
  if (width % 32 == 0) return 0;
  const Word unused = 32 - width % 32;
  return value >> first % 32 << unused >> unused;
}

/// How far from the top the first bit lies that is not a copy of the sign.
std::int32_t leading_sign_bits(std::int32_t value) {
  const auto magnitude = static_cast<Word>(value < 0 ? ~value : value);
  return magnitude == 0 ? -1 : std::countl_zero(magnitude);
}

template <class Result, bool IsSigned, int Shift = 0>
Result multiply_24(Word a, Word b) {
  const auto widened = [](Word x) -> std::int64_t {
    return IsSigned ? static_cast<std::int32_t>(x << 8) >> 8
                    : static_cast<std::int32_t>(x << 8 >> 8);
  };
  return static_cast<Result>(widened(a) * widened(b) >> Shift);
}

/// The masked forms skip each part in which the reference is zero.
template <Word PartBits, bool IsMasked = false, Word Shift = 0>
Word sum_differences(Word value, Word reference, Word sum) {
  for (Word first = 0; first < 32; first += PartBits) {
    const Word a = unsigned_field(value, first, PartBits);
    const Word b = unsigned_field(reference, first, PartBits);
    if (!IsMasked || b != 0) sum += (std::max(a, b) - std::min(a, b)) << Shift;
  }
  return sum;
}

/// The same for four windows, each a byte further on.
template <class Sum, bool IsMasked>
std::array<Sum, 4> sum_differences_of_windows(Wide bytes, Word reference, std::array<Sum, 4> sums) {
  for (std::size_t k = 0; k < 4; ++k) {
    sums[k] = static_cast<Sum>(
        sum_differences<8, IsMasked>(static_cast<Word>(bytes >> 8 * k), reference, sums[k]));
  }
  return sums;
}

Word average_bytes(Word a, Word b, Word rounds_up) {
  Word result = 0;
  for (Word first = 0; first < 32; first += 8) {
    const Word sum = (a >> first & 0xFF) + (b >> first & 0xFF) + (rounds_up >> first & 1);
    result |= sum / 2 << first;
  }
  return result;
}

template <class T>
T apply_truth_table(T a, T b, T c, Word table) {
  Word result = 0;
  for (Word row = 0; row < 8; ++row) {
    const auto match = [&](Word input, Word bit) { return (row & bit) != 0 ? input : ~input; };
    if ((table >> row & 1) != 0) result |= match(a, 4) & match(b, 2) & match(c, 1);
  }
  return static_cast<T>(result);
}

template <class Byte>
std::array<Byte, 2> shift_and_saturate(std::int32_t low, std::int32_t high, Word shift) {
  const auto narrowed = [&](std::int32_t value) {
    return static_cast<Byte>(std::clamp<std::int32_t>(
        value >> shift % 32, std::numeric_limits<Byte>::min(), std::numeric_limits<Byte>::max()));
  };
  return {narrowed(low), narrowed(high)};
}

Wide double_each_bit(Word bits) {
  Wide result = 0;
  for (const Word bit : each(bits)) result |= Wide{3} << 2 * bit;
  return result;
}

template <class T>
T mark_quads(T mask) {
  T result = 0;
  for (const Word bit : each(mask)) result |= T{1} << bit / 4;
  return result;
}

template <class T>
T fill_quads(T mask) {
  T result = 0;
  for (const Word bit : each(mask)) result |= T{15} << (bit & ~3U);
  return result;
}

template <auto Function, class Result, class... Arguments>
Action bind_if_it_fits(const Site& site, Result (* /*signature*/)(Arguments...)) {
  if (site.result.bits() != sizeof(Result) * 8) return {};
  return lane_by_lane<Arguments...>([](Arguments... values) { return Function(values...); });
}

/// The first of `Functions` whose result is as wide as the call's.
template <auto... Functions>
Action bind(const Site& site) {
  Action action;
  ((action = action ? action : bind_if_it_fits<Functions>(site, Functions)), ...);
  return action;
}

constexpr auto kNumberBitModels = std::to_array<Model>({
    {"perm", bind<permute_bytes>},
    {"alignbyte", bind<align_bytes>},
    {"ubfe", bind<unsigned_field>},
    {"sbfe", bind<signed_field>},
    {"sffbh", bind<leading_sign_bits>},
    {"mul.u24", bind<multiply_24<Word, false>, multiply_24<Wide, false>>},
    {"mul.i24", bind<multiply_24<Word, true>, multiply_24<Wide, true>>},
    {"mulhi.u24", bind<multiply_24<Word, false, 32>>},
    {"mulhi.i24", bind<multiply_24<Word, true, 32>>},
    {"sad.u8", bind<sum_differences<8>>},
    {"sad.hi.u8", bind<sum_differences<8, false, 16>>},
    {"sad.u16", bind<sum_differences<16>>},
    {"msad.u8", bind<sum_differences<8, true>>},
    {"qsad.pk.u16.u8", bind<sum_differences_of_windows<std::uint16_t, false>>},
    {"mqsad.pk.u16.u8", bind<sum_differences_of_windows<std::uint16_t, true>>},
    {"mqsad.u32.u8", bind<sum_differences_of_windows<Word, true>>},
    {"lerp", bind<average_bytes>},
    {"bitop3", bind<apply_truth_table<std::uint16_t>, apply_truth_table<Word>>},
    {"ashr.pk.i8.i32", bind<shift_and_saturate<std::int8_t>>},
    {"ashr.pk.u8.i32", bind<shift_and_saturate<std::uint8_t>>},
    {"prng.b32", bind<next_random>},
    {"s.bitreplicate", bind<double_each_bit>},
    {"s.quadmask", bind<mark_quads<Word>, mark_quads<Wide>>},
    {"s.wqm", bind<fill_quads<Word>, fill_quads<Wide>>},
});

}  // namespace

std::span<const Model> bit_models() { return kNumberBitModels; }

}  // namespace gfxgen::runtime::sim

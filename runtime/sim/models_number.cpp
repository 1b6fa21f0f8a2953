// Conversions to and from 8- and 4-bit floats, and the arithmetic that the compiler itself emits.
#include <algorithm>
#include <cmath>

#include "sim/intrinsics.hpp"
#include "sim/machine.hpp"
#include "sim/small_float.hpp"

namespace gfxgen::runtime::sim {
namespace {

using Word = std::uint32_t;

/// The same instruction means the fnuz encodings on gfx942, and the OCP ones elsewhere.
template <bool Bf8>
const SmallFloat& fp8_of(const Machine& machine) {
  if (machine.chip().fp8_is_fnuz) return Bf8 ? kE5m2Fnuz : kE4m3Fnuz;
  return Bf8 ? kE5m2 : kE4m3;
}

Word half_shift(const Thread& thread, std::size_t argument) {
  return (thread.argument<std::uint8_t>(argument) & 1U) * 16;
}

template <bool Bf8>
void encode_fp8_pair(Machine& machine, Thread& thread) {
  const SmallFloat& format = fp8_of<Bf8>(machine);
  const Word pair =
      format.encode(thread.argument<float>(0)) | format.encode(thread.argument<float>(1)) << 8;
  const Word shift = half_shift(thread, 3);
  thread.give((thread.argument<Word>(2) & ~(0xFFFFU << shift)) | pair << shift);
}

template <bool Bf8>
void decode_fp8(Machine& machine, Thread& thread) {
  thread.give(
      fp8_of<Bf8>(machine).decode(thread.argument<Word>(0) >> thread.argument<Word>(1) % 4 * 8));
}

template <bool Bf8>
void decode_fp8_pair(Machine& machine, Thread& thread) {
  const Word pair = thread.argument<Word>(0) >> half_shift(thread, 1);
  thread.give(
      std::array{fp8_of<Bf8>(machine).decode(pair), fp8_of<Bf8>(machine).decode(pair >> 8)});
}

/// Only a scale's exponent counts.
int exponent_of(const Thread& thread, std::size_t argument) {
  return static_cast<int>(thread.argument<Word>(argument) >> 23 & 0xFF) - 127;
}

Word encode_fp4(float value, int scale) {
  return kE2m1.encode(std::ldexp(static_cast<double>(value), -scale));
}

void encode_fp4_pair(Machine& /*machine*/, Thread& thread) {
  const int scale = exponent_of(thread, 3);
  const Word pair = encode_fp4(thread.argument<float>(1), scale) |
                    encode_fp4(thread.argument<float>(2), scale) << 4;
  const Word shift = thread.argument<Word>(4) % 4 * 8;
  thread.give((thread.argument<Word>(0) & ~(0xFFU << shift)) | pair << shift);
}

void encode_fp4_eight(Machine& /*machine*/, Thread& thread) {
  Word packed = 0;
  for (int shift = 0; const float value : thread.argument<std::array<float, 8>>(0)) {
    packed |= encode_fp4(value, exponent_of(thread, 1)) << shift;
    shift += 4;
  }
  thread.give(packed);
}

void decode_fp4_pair(Machine& /*machine*/, Thread& thread) {
  const Word pair = thread.argument<Word>(0) >> thread.argument<Word>(2) % 4 * 8;
  const int scale = exponent_of(thread, 1);
  thread.give(std::array{std::ldexp(kE2m1.decode(pair), scale),
                         std::ldexp(kE2m1.decode(pair >> 4), scale)});
}

/// With a NaN among them it gives the least of the others.
void median(Machine& /*machine*/, Thread& thread) {
  const auto [a, b, c] =
      std::array{thread.argument<float>(0), thread.argument<float>(1), thread.argument<float>(2)};
  const bool has_nan = std::isnan(a) || std::isnan(b) || std::isnan(c);
  thread.give(has_nan ? std::fmin(std::fmin(a, b), c)
                      : std::max(std::min(a, b), std::min(std::max(a, b), c)));
}

/// v_perm_b32: each byte of the selector picks a byte, a sign, zero or ones.
void permute_bytes(Machine& /*machine*/, Thread& thread) {
  const std::uint64_t bytes =
      std::uint64_t{thread.argument<Word>(0)} << 32 | thread.argument<Word>(1);
  auto result = thread.argument<std::array<std::uint8_t, 4>>(2);
  for (std::uint8_t& pick : result) {
    const bool ones =
        pick > 12 || (pick >= 8 && pick < 12 && (bytes >> (16 * (pick - 8) + 15) & 1) != 0);
    pick = static_cast<std::uint8_t>(pick < 8 ? bytes >> (8 * pick) : ones ? 0xFF : 0);
  }
  thread.give(result);
}

constexpr auto kModels = std::to_array<Model>({
    {"cvt.pk.fp8.f32", encode_fp8_pair<false>},
    {"cvt.pk.bf8.f32", encode_fp8_pair<true>},
    {"cvt.f32.fp8", decode_fp8<false>},
    {"cvt.f32.bf8", decode_fp8<true>},
    {"cvt.pk.f32.fp8", decode_fp8_pair<false>},
    {"cvt.pk.f32.bf8", decode_fp8_pair<true>},
    {"cvt.scalef32.pk.fp4.f32", encode_fp4_pair},
    {"cvt.scalef32.pk8.fp4.f32", encode_fp4_eight},
    {"cvt.scalef32.pk.f32.fp4", decode_fp4_pair},
    {"fmed3.f32", median},
    {"perm", permute_bytes},
    // The hardware approximates these to one unit in the last place.
    {"rcp.f32", [](Machine&, Thread& t) { t.give(1 / t.argument<float>(0)); }},
    {"rsq.f32", [](Machine&, Thread& t) { t.give(1 / std::sqrt(t.argument<float>(0))); }},
    {"sqrt.f32", [](Machine&, Thread& t) { t.give(std::sqrt(t.argument<float>(0))); }},
    {"exp2.f32", [](Machine&, Thread& t) { t.give(std::exp2(t.argument<float>(0))); }},
    {"log.f32", [](Machine&, Thread& t) { t.give(std::log2(t.argument<float>(0))); }},
});

}  // namespace

std::span<const Model> number_models() { return kModels; }

}  // namespace gfxgen::runtime::sim

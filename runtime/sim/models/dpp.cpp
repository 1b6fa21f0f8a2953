#include "sim/models/dpp.hpp"

#include <bit>

namespace gfxgen::runtime::sim {
namespace {

using Word = std::uint32_t;

Route within_quads(const Chip& chip, Word picks) {
  return Route::of(chip.wave_size,
                   [&](Word lane) { return (lane & ~3U) | (picks >> lane % 4 * 2 & 3); });
}

Route exchange(const Chip& chip, Word flipped) {
  return Route::of(chip.wave_size, [&](Word lane) { return lane ^ flipped; });
}

/// Each lane reads the one `step` above it, in aligned groups of `width`.
Route rotation(const Chip& chip, Word width, int step) {
  return Route::of(chip.wave_size, [&](Word lane) {
    return (lane & ~(width - 1)) | ((lane + static_cast<Word>(step)) & (width - 1));
  });
}

Route shift(const Chip& chip, Word width, int step) {
  Route route = rotation(chip, width, step);
  for (Word lane = 0; lane < chip.wave_size; ++lane) {
    if (route.from[lane] != lane + static_cast<Word>(step)) route.sourceless |= Lanes{1} << lane;
  }
  return route;
}

/// Each group reads the last lane of the one before. The first, which has none, reads itself.
Route broadcast_to_next(const Chip& chip, Word width) {
  return Route::of(chip.wave_size,
                   [&](Word lane) { return lane < width ? lane : lane - lane % width - 1; });
}

/// The controls that cross rows, which RDNA dropped.
std::optional<Route> across_rows(const Chip& chip, std::uint64_t control) {
  switch (control) {
    case dpp::kWaveShiftLeft:
      return shift(chip, chip.wave_size, 1);
    case dpp::kWaveRotateLeft:
      return rotation(chip, chip.wave_size, 1);
    case dpp::kWaveShiftRight:
      return shift(chip, chip.wave_size, -1);
    case dpp::kWaveRotateRight:
      return rotation(chip, chip.wave_size, -1);
    case dpp::kRowBroadcast15:
      return broadcast_to_next(chip, 16);
    case dpp::kRowBroadcast31:
      return broadcast_to_next(chip, 32);
    default:
      return std::nullopt;
  }
}

/// CDNA has it from gfx90a on, as row_newbcast.
bool has_row_share(const Chip& chip) {
  return chip.generation != Generation::gcn || chip.name == "gfx90a" ||
         chip.name.starts_with("gfx94") || chip.name.starts_with("gfx95") ||
         chip.name.starts_with("gfx9-4");
}

Word reverse_five_bits(Word lane) {
  Word reversed = 0;
  for (Word bit = 0; bit < 5; ++bit) reversed |= (lane >> bit & 1) << (4 - bit);
  return reversed;
}

}  // namespace

std::optional<Route> dpp_route(const Chip& chip, std::uint64_t control) {
  if (control < dpp::kRowShiftLeft) return within_quads(chip, static_cast<Word>(control));
  const auto low = static_cast<Word>(control % 16);
  const std::uint64_t family = control - low;
  const int count = static_cast<int>(low);
  if (family == dpp::kRowShiftLeft && count != 0) return shift(chip, 16, count);
  if (family == dpp::kRowShiftRight && count != 0) return shift(chip, 16, -count);
  if (family == dpp::kRowRotateRight && count != 0) return rotation(chip, 16, -count);
  if (control == dpp::kRowMirror) return exchange(chip, 15);
  if (control == dpp::kRowHalfMirror) return exchange(chip, 7);
  if (family == dpp::kRowShare && has_row_share(chip))
    return Route::of(chip.wave_size, [&](Word lane) { return (lane & ~15U) | low; });
  if (chip.generation == Generation::gcn) return across_rows(chip, control);
  if (family == dpp::kRowXor) return exchange(chip, low);
  return std::nullopt;
}

Lanes dpp_enabled_lanes(std::uint64_t row_mask, std::uint64_t bank_mask) {
  Lanes enabled = 0;
  for (Word lane = 0; lane < kMostLanes; ++lane)
    enabled |= (row_mask >> lane / 16 & bank_mask >> lane / 4 % 4 & 1) << lane;
  return enabled;
}

std::optional<Route> swizzle_route(const Chip& chip, std::uint32_t offset) {
  const Word mask = offset & 31;
  const Word middle = offset >> 5 & 31;
  if (offset < 0x8000) {
    return Route::of(chip.wave_size, [&](Word lane) {
      return (lane & 32) | (((lane & mask) | middle) ^ offset >> 10);
    });
  }
  if (offset < 0xC000 || chip.name.starts_with("gfx8")) return within_quads(chip, offset);
  if (offset >= 0xE000) {  // the order of a fast Fourier transform
    return Route::of(chip.wave_size, [&](Word lane) {
      return (lane & (32 | mask)) | reverse_five_bits(lane) >> std::popcount(mask);
    });
  }
  if (mask != 0) return std::nullopt;
  const int count = static_cast<int>(middle);
  return rotation(chip, 32, (offset & 0x400) != 0 ? -count : count);
}

}  // namespace gfxgen::runtime::sim

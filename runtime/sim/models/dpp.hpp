#pragma once

#include <cstdint>
#include <optional>

#include "sim/chip.hpp"
#include "sim/engine/registers.hpp"

// The fixed patterns in which lanes read each other: DPP's controls and ds_swizzle's offsets.
namespace gfxgen::runtime::sim {

/// The lane that each lane reads.
struct Route {
  std::array<std::uint8_t, kMostLanes> from{};
  Lanes sourceless = 0;  ///< Shifted in from beyond the end of a row or of the wave.

  /// `source` may give any number for a lane: only the bits that count lanes are kept.
  template <class Source>
  static Route of(std::uint32_t wave_size, Source source) {
    Route route;
    for (std::uint32_t lane = 0; lane < wave_size; ++lane)
      route.from[lane] = static_cast<std::uint8_t>(source(lane) & (wave_size - 1));
    return route;
  }
};

/// DPP's controls. Those that take a count or a lane add it to the value here.
namespace dpp {
inline constexpr std::uint32_t kRowShiftLeft = 0x100;
inline constexpr std::uint32_t kRowShiftRight = 0x110;
inline constexpr std::uint32_t kRowRotateRight = 0x120;
inline constexpr std::uint32_t kWaveShiftLeft = 0x130;
inline constexpr std::uint32_t kWaveRotateLeft = 0x134;
inline constexpr std::uint32_t kWaveShiftRight = 0x138;
inline constexpr std::uint32_t kWaveRotateRight = 0x13C;
inline constexpr std::uint32_t kRowMirror = 0x140;
inline constexpr std::uint32_t kRowHalfMirror = 0x141;
inline constexpr std::uint32_t kRowBroadcast15 = 0x142;
inline constexpr std::uint32_t kRowBroadcast31 = 0x143;
inline constexpr std::uint32_t kRowShare = 0x150;
inline constexpr std::uint32_t kRowXor = 0x160;
}  // namespace dpp

/// Empty if the chip has no such control.
std::optional<Route> dpp_route(const Chip& chip, std::uint64_t control);

/// The lanes that DPP's two masks let be written.
Lanes dpp_enabled_lanes(std::uint64_t row_mask, std::uint64_t bank_mask);

/// Empty for a rotation with a mask, on which the ISA guides contradict themselves.
std::optional<Route> swizzle_route(const Chip& chip, std::uint32_t offset);

}  // namespace gfxgen::runtime::sim

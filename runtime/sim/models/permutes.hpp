#pragma once

#include "sim/models/model.hpp"

namespace gfxgen::runtime::sim {

/// Stands for an inactive lane's register, where valid code reads one and drops it. It is a NaN in
/// f16, bf16, f32 and f64.
inline constexpr std::uint32_t kStaleRegister = 0x7FFB7FFB;

/// The fault of an instruction that would give `reader` what an inactive lane's register holds.
[[noreturn]] void fail_inactive_source(std::string_view what, std::uint32_t reader,
                                       std::uint32_t source);

/// The part of lane_models() in which each lane reads a lane of its own.
std::span<const Model> permute_models();

}  // namespace gfxgen::runtime::sim

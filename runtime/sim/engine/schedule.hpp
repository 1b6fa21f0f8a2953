#pragma once

#include "sim/engine/state.hpp"

namespace gfxgen::runtime::sim {

inline constexpr std::size_t kMostResidentBlocks = 1024;

/// Runs every block of a launch, and throws the first fault. What happens depends on the seed
/// alone. `check_interrupt` is called now and then on this thread, and may throw to end the launch.
void run_grid(Grid& grid, const std::function<void()>& check_interrupt);

}  // namespace gfxgen::runtime::sim

#pragma once

#include <cstddef>
#include <vector>

namespace gfxgen::runtime::sim {

/// The order in which a wave whose lanes have diverged runs a function's basic blocks: each after
/// all that lead to it, and each loop to its end before anything that follows it.
/// Block 0 is the entry.
std::vector<std::size_t> order_blocks(const std::vector<std::vector<std::size_t>>& successors);

}  // namespace gfxgen::runtime::sim

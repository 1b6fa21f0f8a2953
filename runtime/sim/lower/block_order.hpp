#pragma once

#include <cstddef>
#include <set>
#include <vector>

namespace gfxgen::runtime::sim {

/// The order in which a wave whose lanes have diverged runs a function's basic blocks: each after
/// all that lead to it, and each loop to its end before anything that follows it.
struct BlockOrder {
  std::vector<std::size_t> blocks;
  /// For each block, the loop that it heads, or an empty set.
  std::vector<std::set<std::size_t>> loops;
};

/// Block 0 is the entry.
BlockOrder order_blocks(const std::vector<std::vector<std::size_t>>& successors);

}  // namespace gfxgen::runtime::sim

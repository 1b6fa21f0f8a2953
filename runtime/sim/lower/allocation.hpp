#pragma once

#include <vector>

#include "sim/engine/code.hpp"

namespace gfxgen::runtime::sim {

/// The steps from `first` to `last` may be run again. Loops nest or lie apart.
struct Loop {
  std::size_t first;
  std::size_t last;
};

/// Drops the steps that nothing needs, keeps what lanes take out of a loop, and lets values share
/// rows where their lives do not overlap. `loops` has each after those within it. Gives each
/// step's new place.
std::vector<std::size_t> allocate_rows(Code& code, std::vector<Loop> loops);

}  // namespace gfxgen::runtime::sim

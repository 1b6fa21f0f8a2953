#pragma once

#include <functional>
#include <string>
#include <vector>

#include "sim/engine/registers.hpp"
#include "sim/ir/records.hpp"

namespace gfxgen::runtime::sim {

struct Wave;

/// The rows that a step can name: the running function's, and the launch's constants.
struct Registers {
  std::array<Row*, 2> bases{};
  std::uint32_t lanes = kMostLanes;

  Row& operator[](RowId id) const { return bases[id >> 31][id & ~kShared]; }
};

/// Works out every lane, active or not, from the step's rows alone.
using Compute = void (*)(const Registers&, const RowId* rows);
using Effect = std::function<void(Wave&)>;

/// What a wave does at once. It has one of the two functions.
struct Step {
  Compute compute = nullptr;
  std::vector<RowId> rows = {};  ///< Its results, then the rest.
  std::uint32_t results = 0;
  Location location = kNowhere;
  Effect effect = nullptr;
};

/// A function's steps, in the order that lanes which have parted run them.
struct Code {
  std::string name;
  std::vector<Step> steps;
  std::uint32_t rows = 0;  ///< The parameters' come first, then the result's.
  std::uint32_t parameter_rows = 0;
  std::uint32_t result_rows = 0;
};

}  // namespace gfxgen::runtime::sim

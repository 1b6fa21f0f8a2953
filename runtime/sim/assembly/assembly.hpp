#pragma once

#include <string>
#include <vector>

#include "sim/chip.hpp"
#include "sim/ir/records.hpp"

namespace gfxgen::runtime::sim {

/// Turns one piece of inline assembly into straight-line IR, whose temporaries' names begin with
/// `prefix`. The last instruction defines the call's result, if it has one. Throws NotModelled.
std::vector<ir::Instruction> translate_assembly(const ir::Instruction& call, const Chip& chip,
                                                const std::string& prefix);

}  // namespace gfxgen::runtime::sim

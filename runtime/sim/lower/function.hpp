#pragma once

#include "sim/lower/symbols.hpp"

namespace gfxgen::runtime::sim {

/// `given` has the value of each parameter of a kernel. Any other function gets them in its rows.
Code lower_function(ir::Function function, Symbols& symbols, std::optional<Values> given);

}  // namespace gfxgen::runtime::sim

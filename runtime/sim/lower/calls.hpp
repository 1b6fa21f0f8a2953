#pragma once

#include "sim/lower/symbols.hpp"

namespace gfxgen::runtime::sim {

/// Calls the function that `pointer` gives in each lane.
Value lower_call(Builder& builder, const Type& result, const Value& pointer, Values arguments);

/// Calls a function of the source, an intrinsic or a model.
Value lower_call(Builder& builder, Symbols& symbols, const Type& result, const std::string& name,
                 Values arguments);

}  // namespace gfxgen::runtime::sim

#pragma once

#include "sim/ir/tokens.hpp"
#include "sim/ir/type.hpp"

namespace gfxgen::runtime::sim::ir {

/// The bytes of a number, the lowest first. A NaN's payload is taken from `rest`.
std::string bytes_of_literal(std::string_view word, const Type& type, Tokens& rest);

}  // namespace gfxgen::runtime::sim::ir

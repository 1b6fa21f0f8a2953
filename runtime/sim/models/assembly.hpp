#pragma once

#include "sim/models/model.hpp"

namespace gfxgen::runtime::sim {

/// What inline assembly last put in m0, unless it told the compiler that it changes m0.
std::optional<std::uint32_t> hidden_m0(const Call& call);

}  // namespace gfxgen::runtime::sim

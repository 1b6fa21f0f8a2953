#pragma once

#include "sim/models/model.hpp"

namespace gfxgen::runtime::sim {

/// v_prng_b32, a step of a shift register. It gives each further element its random bits.
inline std::uint32_t next_random(std::uint32_t state) { return state << 1 ^ (state >> 31) * 197; }

/// For the intrinsics that are named cvt.[form.]to.from, where both are floats. Empty for others.
Action bind_float_conversion(const Site& site);

}  // namespace gfxgen::runtime::sim

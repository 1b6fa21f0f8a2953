#pragma once

#include "sim/models/model.hpp"

namespace gfxgen::runtime::sim {

/// For the intrinsics that are named cvt.[form.]to.from, where both are floats. Empty for others.
Action bind_float_conversion(const Site& site);

}  // namespace gfxgen::runtime::sim

#pragma once

#include "sim/ir/records.hpp"

namespace gfxgen::runtime::sim {

/// Makes an llvm.fmuladd of each product and sum that the back end would take together.
void fuse_multiply_adds(ir::Function& function);

}  // namespace gfxgen::runtime::sim

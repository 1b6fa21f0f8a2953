#pragma once

#include "sim/engine/program.hpp"

namespace gfxgen::runtime::sim {

/// Makes a kernel of optimised LLVM IR ready to run. Throws if the IR is damaged or unknown.
std::unique_ptr<const Program> load_program(std::string text, const std::string& symbol,
                                            const Chip& chip);

}  // namespace gfxgen::runtime::sim

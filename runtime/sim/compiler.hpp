#pragma once

#include "compilers/clang.hpp"

namespace gfxgen::runtime::sim {

/// Compiles for the gfx target as far as optimised IR, retargets that, and builds it for the host.
std::unique_ptr<Compiler> make_compiler(Clang clang);

}  // namespace gfxgen::runtime::sim

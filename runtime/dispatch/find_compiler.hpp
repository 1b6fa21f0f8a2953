#pragma once

#include <memory>

#include "compilers/compiler.hpp"

namespace gfxgen::runtime {

/// NVRTC for NVIDIA. For gfx, clang, or hipRTC where there is none. Throws what to install.
std::unique_ptr<Compiler> find_compiler(const Job& job);

}  // namespace gfxgen::runtime

#pragma once

#include "compilers/compiler.hpp"

namespace gfxgen::runtime {

std::unique_ptr<Compiler> open_nvrtc();

/// Throws if it does not know the chip, which would otherwise crash it.
std::unique_ptr<Compiler> open_hiprtc(const TargetId& target);

}  // namespace gfxgen::runtime

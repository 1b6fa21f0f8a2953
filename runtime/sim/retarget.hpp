#pragma once

#include <string>
#include <string_view>

namespace gfxgen::runtime::sim {

/// Turns the optimised IR of a gfx compile into host IR for the library that abi.hpp describes.
/// Each amdgcn intrinsic becomes a call to the simulator, and each access is checked first.
std::string retarget(std::string_view device_ir, const std::string& entry);

}  // namespace gfxgen::runtime::sim

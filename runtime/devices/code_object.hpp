#pragma once

#include <optional>
#include <string>
#include <vector>

namespace gfxgen::runtime {

/// The sizes of a kernel's own parameters, from an AMDGPU code object or a cubin.
std::optional<std::vector<std::size_t>> parameter_sizes_in(const std::string& binary,
                                                           const std::string& entry);

/// Whether an AMDGPU code object is for a target such as gfx11-generic.
bool is_for_generic_target(const std::string& binary);

}  // namespace gfxgen::runtime

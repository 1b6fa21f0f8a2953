#pragma once

#include <optional>
#include <string>
#include <vector>

namespace gfxgen::runtime {

/// The sizes of a kernel's own parameters, from an AMDGPU code object's metadata.
std::optional<std::vector<std::size_t>> code_object_parameters(const std::string& binary,
                                                               const std::string& entry);

}  // namespace gfxgen::runtime

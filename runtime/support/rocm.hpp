#pragma once

#include <string>
#include <vector>

#include "support/shared_library.hpp"

// Where ROCm may be installed. A "root" is a folder that holds ROCm's "lib".
namespace gfxgen::runtime {

/// Names the roots inside Python packages, best first. Call it before anything looks for ROCm.
/// No library is ever loaded from `header_roots`.
void set_rocm_wheels(std::vector<std::string> roots, std::vector<std::string> header_roots);

/// A wheel's copy comes before the system's: its package loads that copy when it is imported,
/// and two HIP runtimes in one process do not know each other's memory or streams.
SharedLibrary open_rocm_library(const char* override, const std::vector<std::string>& names);

/// Where to look for what a compile needs, best first. Some may be empty.
std::vector<std::string> rocm_roots();

/// The folders that may hold ROCm's own clang, best first.
std::vector<std::string> rocm_compiler_folders();

}  // namespace gfxgen::runtime

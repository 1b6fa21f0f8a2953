#pragma once

#include <string>
#include <vector>

#include "compilers/compiler.hpp"
#include "compilers/hip_files.hpp"

namespace gfxgen::runtime {

/// Writes into `folder` what must come before a source that uses HIP's headers, and returns the
/// flags with which clang reads it. They stand in for the job's defines.
std::vector<std::string> write_hip_prelude(const Job& job, const HipFiles& hip,
                                           bool with_runtime_header, const fs::path& folder);

}  // namespace gfxgen::runtime

#pragma once

#include <string>
#include <vector>

#include "compilers/compiler.hpp"
#include "gfxgen/runtime/dispatcher.hpp"

namespace gfxgen::runtime {

/// Checks the job's name, source and defines, and adds `options` with their paths made absolute.
Job own_job(Job job, const CompileOptions& options);

}  // namespace gfxgen::runtime

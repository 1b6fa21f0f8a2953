#pragma once

#include <string>

#include "compilers/compiler.hpp"

namespace gfxgen::runtime {

/// The lanes of a wave, for the job's chip and flags.
int wave_size_of(const Job& job);

int code_object_version_of(const Job& job);

/// LLVM IR that goes with ocml and ockl. It has the constants that tell them of the chip and the
/// flags, which ROCm keeps in a file each and Triton leaves out. For a simulation it also hands
/// printf and assert to the simulator, in place of ockl's calls to the host.
std::string device_library_settings(const Job& job);

}  // namespace gfxgen::runtime

#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "compilers/compiler.hpp"

// What a cache entry depends on beyond its key: the files that the compiler read.
namespace gfxgen::runtime {

/// What to store with the entry. It is empty if the job alone decides all, symbol included.
/// There is none if the files are unknown, or if one has changed since the compile `started`.
std::optional<std::string> record_inputs(const Job& job, const Compiled& compiled,
                                         std::chrono::system_clock::time_point started);

struct InputsCheck {
  std::string symbol;
  std::string change;  ///< Why the entry no longer serves the job. Empty if it does.
};

/// A machine with no compiler may lack HIP's and the system's headers, or have others, so it
/// leaves them out with `with_toolchain`.
InputsCheck check_inputs(const Job& job, const std::string& record, bool with_toolchain);

}  // namespace gfxgen::runtime

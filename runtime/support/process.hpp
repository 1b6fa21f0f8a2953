#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "support/files.hpp"

namespace gfxgen::runtime {

struct ProcessResult {
  bool succeeded = false;
  std::string output;  ///< Standard output and error together.
};

/// Runs a program in `folder`, with no shell. Kills it and its children, and throws, at `timeout`.
ProcessResult run_process(const std::vector<std::string>& command, const fs::path& folder,
                          std::chrono::seconds timeout);

}  // namespace gfxgen::runtime

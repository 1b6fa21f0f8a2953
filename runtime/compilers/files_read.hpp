#pragma once

#include <optional>
#include <string>
#include <vector>

#include "support/files.hpp"

// Asks clang, or the clang inside hipRTC, which files it read.
namespace gfxgen::runtime {

/// The flags that make it list them in a file in `folder`.
std::vector<std::string> flags_to_list_files(const fs::path& folder);

/// Those of that list that lie outside `folder`, or nothing if no list was written.
std::optional<std::vector<fs::path>> files_read_outside(const fs::path& folder);

}  // namespace gfxgen::runtime

#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "support/files.hpp"

namespace gfxgen::runtime {

/// HIP's own headers, and the device libraries that they call.
struct HipFiles {
  fs::path root;     ///< It holds "include/hip".
  fs::path bitcode;  ///< It holds "ocml.bc" and "ockl.bc".
  int major = 0;
  int minor = 0;
  bool is_complete = false;  ///< Triton from 3.6 on has hip_runtime.h, but not hip_fp16.h.

  /// The first that is complete, or else the first. docs/hip.md lists where it looks.
  static std::optional<HipFiles> find();

  /// Why `find` finds nothing, and what to install.
  static std::string advice();
  /// What to add to a failure to compile with these files. Empty unless they may be its cause.
  [[nodiscard]] std::string advice_on(std::string_view failure) const;
};

}  // namespace gfxgen::runtime

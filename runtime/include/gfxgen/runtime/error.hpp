#pragma once

#include <stdexcept>

namespace gfxgen::runtime {

/// Bad input, a missing tool, or a fault that a device reported. The message names the cause.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace gfxgen::runtime

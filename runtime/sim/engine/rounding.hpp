#pragma once

#include <cfenv>

namespace gfxgen::runtime::sim {

/// The caller may have asked its CPU to flush subnormals, as PyTorch can. New threads inherit this.
class DefaultRounding {
 public:
  DefaultRounding() {
    std::fegetenv(&saved_);
    std::fesetenv(FE_DFL_ENV);
  }
  ~DefaultRounding() { std::fesetenv(&saved_); }
  DefaultRounding(const DefaultRounding&) = delete;
  DefaultRounding& operator=(const DefaultRounding&) = delete;

 private:
  std::fenv_t saved_{};
};

}  // namespace gfxgen::runtime::sim

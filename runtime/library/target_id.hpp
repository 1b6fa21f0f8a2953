#pragma once

#include <string>
#include <string_view>

namespace gfxgen::runtime {

/// A chip and its features, as in "gfx90a:sramecc+:xnack-".
struct TargetId {
  std::string chip;
  std::string features;  ///< Sorted, each with its colon.

  /// Takes any letter case, and the features in any order.
  static TargetId parse(std::string_view text);

  [[nodiscard]] std::string str() const { return chip + features; }
  [[nodiscard]] bool is_nvidia() const { return chip.starts_with("sm_"); }
};

}  // namespace gfxgen::runtime

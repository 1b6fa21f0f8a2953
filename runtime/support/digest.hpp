#pragma once

#include <string>
#include <string_view>

namespace gfxgen::runtime {

/// A 128-bit hash of a list of fields. Each is prefixed with its length, so none can run into the
/// next.
class Digest {
 public:
  Digest& add(std::string_view field);
  [[nodiscard]] std::string hex() const;

 private:
  std::string fields_;
};

}  // namespace gfxgen::runtime

#pragma once

#include <map>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "sim/ir_text.hpp"

namespace gfxgen::runtime::sim {

/// Writes the IR through which a retargeted kernel calls the simulator.
class HostCalls {
 public:
  /// The text of a call to `intrinsic`, from "call" on.
  std::string call(const std::string& intrinsic, std::string_view result_type,
                   const std::vector<Typed>& arguments, std::size_t site);

  static std::string check(const Typed& pointer, const std::string& bytes, Access access,
                           std::uint64_t alignment);

  /// The functions and the table that those calls need.
  [[nodiscard]] std::string definitions() const;
  [[nodiscard]] const nlohmann::json& intrinsics() const { return intrinsics_; }

 private:
  std::map<std::string, std::size_t> numbers_;
  nlohmann::json intrinsics_ = nlohmann::json::array();
  std::string wrappers_;
};

}  // namespace gfxgen::runtime::sim

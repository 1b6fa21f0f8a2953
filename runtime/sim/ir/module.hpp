#pragma once

#include <map>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "sim/ir/records.hpp"

namespace gfxgen::runtime::sim::ir {

/// The text of a module. A part is parsed only when it is asked for, so a kernel does not pay for
/// the others in its source. Each error quotes the line that caused it.
class Module {
 public:
  explicit Module(std::string text);
  Module(const Module&) = delete;
  Module& operator=(const Module&) = delete;

  [[nodiscard]] bool defines_function(const std::string& name) const;
  [[nodiscard]] bool has_variable(const std::string& name) const;
  [[nodiscard]] Function function(const std::string& name);
  [[nodiscard]] Variable variable(const std::string& name);
  /// `depth` counts the types that it lies within.
  [[nodiscard]] Type named_type(const std::string& name, int depth);
  /// The text after "!number = ", or nothing.
  [[nodiscard]] std::string_view metadata(std::uint64_t number) const;

 private:
  void index(std::size_t line);
  void read_header(std::string_view line, Function& function);
  void read_attributes(std::string_view group, Function& function) const;
  template <class Reader>
  auto reading(std::size_t line, Reader reader) const;

  std::string text_;
  std::vector<std::string_view> lines_;
  std::map<std::string, std::size_t> functions_;
  std::map<std::string, std::size_t> variables_;
  std::map<std::string, std::size_t> type_lines_;
  std::map<std::string_view, std::string_view> attributes_;
  std::unordered_map<std::uint64_t, std::string_view> metadata_;
  std::map<std::string, Type> types_;
};

}  // namespace gfxgen::runtime::sim::ir

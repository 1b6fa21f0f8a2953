#pragma once

#include <deque>
#include <map>

#include "sim/lower/builder.hpp"

namespace gfxgen::runtime::sim {

/// What the functions of one kernel share. A function or a variable joins the program when
/// something first names it.
class Symbols {
 public:
  Symbols(Program& loading, const std::string& kernel);

  Program& program;
  Constants constants;

  /// Any value but a local.
  Value constant(const ir::Value& value);
  Value function_pointer(const std::string& name);
  /// A record that the launch passes by value.
  Value pointer_to_argument(std::size_t argument, const std::string& name, const Type& record);

  /// What a load gives, if it is from a known place in such a record.
  std::optional<Value> read_argument(const Value& pointer, const Type& type);

  /// The symbols of program.functions.
  [[nodiscard]] const std::vector<std::string>& functions() const { return functions_; }
  /// Gives the variables named so far their first values, which may name more.
  void initialise_variables();

 private:
  std::uint64_t address_of(const std::string& name);
  std::uint64_t add_function(const std::string& name);
  std::uint64_t add_variable(Variable variable);
  std::uint64_t add_lds_array(const std::string& name, const ir::Variable& variable);
  void store(const ir::Value& value, std::byte* place);

  Builder folder_;
  std::map<std::string, std::uint64_t> addresses_;
  std::vector<std::string> functions_;
  std::deque<std::pair<ir::Value, std::byte*>> uninitialised_;
  int open_aliases_ = 0;
};

/// A local's name in the source. clang adds endings after a dot.
inline std::string source_name(const std::string& local) {
  return local.substr(0, local.find('.'));
}

}  // namespace gfxgen::runtime::sim

#pragma once

#include <map>
#include <optional>

#include "sim/assembly/emitter.hpp"
#include "sim/assembly/statement.hpp"

namespace gfxgen::runtime::sim::isa {

/// What the registers of one asm statement hold, line by line: its operands, and those it names.
class Operands {
 public:
  Operands(const ir::Instruction& call, const Chip& chip, Emitter& emitter);

  /// With each immediate operand's value in its place, and each other operand as `$3`.
  [[nodiscard]] std::string substitute(std::string_view line) const;

  /// Refuses an argument that has a sign or a bar.
  Value read(const Argument& argument, const Type& type);
  /// Registers, however many they are.
  Value read_whole(const Argument& argument);
  /// For a destination of which some bits or lanes stay as they were. It need not have a value.
  Value read_old(const Argument& argument, const Type& type);
  void write(const Argument& argument, const Value& value);
  void forget(const std::string& file) { named_.erase({file, 0}); }

  /// Defines the call's result.
  void finish();
  /// After a line is refused, later ones are not blamed for what it failed to write.
  void forgive_unwritten() { forgives_ = true; }

 private:
  struct Operand {
    std::string constraint;
    Type type;
    std::optional<Value> value;
    std::optional<std::size_t> tied_to;
    bool needs_uniform = false;
  };

  void add_operand(std::string_view constraint, std::size_t& arguments);
  Operand& operand(const Argument& argument);
  Value read_registers(const Argument& argument, bool must_be_written);
  Value read_named(const std::string& file, std::uint32_t index, bool must_be_written);
  Value stale(const Type& type);
  Value literal(const Argument& argument, const Type& type);

  const ir::Instruction& call_;
  const Chip& chip_;
  Emitter& ir_;
  std::vector<Operand> operands_;
  std::vector<std::size_t> results_;
  std::map<std::pair<std::string, std::uint32_t>, Value> named_;
  bool forgives_ = false;
};

inline Argument named(const std::string& file) {
  return {.kind = Argument::Kind::named, .named = {file}};
}

}  // namespace gfxgen::runtime::sim::isa

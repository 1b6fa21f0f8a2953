#pragma once

#include <unordered_map>

#include "sim/lower/symbols.hpp"

namespace gfxgen::runtime::sim {

/// One function's local values, and the instructions that make them.
class Locals {
 public:
  Locals(Builder& builder, Symbols& symbols) : builder_(builder), symbols_(symbols) {}

  void define(const std::string& name, Value value);
  Value value_of(const ir::Value& operand);

  /// Lowers any instruction but a phi or the last of a block. One that is not modelled is noted in
  /// the program, and becomes a fault.
  void lower(const ir::Instruction& instruction);

 private:
  std::vector<Value> values_of(std::span<const ir::Value> operands);
  Value result_of(const ir::Instruction& instruction);
  void refuse(const std::string& what);

  Builder& builder_;
  Symbols& symbols_;
  std::unordered_map<std::string, Value> values_;
  std::size_t assemblies_ = 0;
};

}  // namespace gfxgen::runtime::sim

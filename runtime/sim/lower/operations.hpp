#pragma once

#include "sim/lower/builder.hpp"

namespace gfxgen::runtime::sim {

/// Lowers an instruction that only works out a value: one from add to insertvalue, but for phi.
Value lower_operation(Builder& builder, const ir::Instruction& instruction, Values operands);

/// Lowers an intrinsic that every LLVM target has and that only works out a value. `name` has no
/// "llvm." and no type suffixes. Gives nothing for any other.
std::optional<Value> lower_intrinsic(Builder& builder, std::string_view name, const Type& result,
                                     Values arguments);

Value member_of(const Value& aggregate, std::uint64_t k);
Value aggregate_of(const Type& type, Values members);

}  // namespace gfxgen::runtime::sim

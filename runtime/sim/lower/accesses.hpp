#pragma once

#include "sim/lower/builder.hpp"

namespace gfxgen::runtime::sim {

/// Lowers an instruction from alloca to fence.
Value lower_access(Builder& builder, const ir::Instruction& instruction, Values operands);

/// Lowers memcpy and its kin, and the intrinsics that save and restore the stack. `name` has no
/// "llvm." and no type suffixes. Gives nothing for any other.
std::optional<Value> lower_memory_intrinsic(Builder& builder, std::string_view name,
                                            const Type& result, Values arguments);

}  // namespace gfxgen::runtime::sim

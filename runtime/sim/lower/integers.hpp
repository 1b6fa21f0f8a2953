#pragma once

#include "sim/lower/builder.hpp"

// Arithmetic on scalar integers and pointers.
namespace gfxgen::runtime::sim {

/// `opcode` is one of those from add to bit_xor. Those on bits alone also take vectors and floats.
Value integer_operation(Builder& builder, ir::Opcode opcode, const Value& a, const Value& b);
/// `predicate` is as in `icmp`.
Value compare_integers(Builder& builder, std::string_view predicate, const Value& a,
                       const Value& b);
Value resize(Builder& builder, const Value& value, std::size_t bits, bool is_signed = false);
/// Takes values of any type.
Value choose(Builder& builder, const Value& condition, const Value& yes, const Value& no);
/// A pointer, `index` times `step` bytes further on.
Value advance(Builder& builder, const Value& pointer, const Value& index, std::uint64_t step);

}  // namespace gfxgen::runtime::sim

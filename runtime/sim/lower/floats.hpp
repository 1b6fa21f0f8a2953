#pragma once

#include "sim/lower/builder.hpp"

// Arithmetic on scalar floats.
namespace gfxgen::runtime::sim {

/// Whether it names an instruction, such as "fadd", or an intrinsic, such as "sqrt", whose operands
/// and result are floats of one type.
bool is_float_operation(std::string_view name);
Value float_operation(Builder& builder, std::string_view name, Values operands);
/// `predicate` is as in `fcmp`.
Value compare_floats(Builder& builder, std::string_view predicate, const Value& a, const Value& b);
/// `classes` is as in llvm.is.fpclass.
Value is_in_class(Builder& builder, const Value& x, const Value& classes);

Value convert_float(Builder& builder, const Value& x, const Type& to);
/// Gives 32 bits, or 64 if `bits` needs them. It saturates and gives zero for NaN, as the chip
/// does.
Value float_to_integer(Builder& builder, const Value& x, std::size_t bits, bool is_signed);
Value integer_to_float(Builder& builder, const Value& x, const Type& to, bool is_signed);

Value scale_by_power_of_two(Builder& builder, const Value& x, const Value& exponent);
/// What frexp gives, in 32 bits.
Value exponent_of(Builder& builder, const Value& x);

}  // namespace gfxgen::runtime::sim

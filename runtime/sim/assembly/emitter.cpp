#include "sim/assembly/emitter.hpp"

#include "sim/assembly/statement.hpp"

namespace gfxgen::runtime::sim::isa {
namespace {

bool is_pointer(const Type& type) { return type.kind == Type::Kind::pointer && type.length == 0; }

Type integer_for(const Type& type) {
  if (type.bits() == 0) refuse("an operand is ", type.str());
  return Type::integer(bits_in(type));
}

}  // namespace

Value constant(std::uint32_t bits, std::uint64_t value) {
  Value result{Value::Kind::bytes, Type::integer(bits)};
  value &= low_bits(bits);
  for (std::uint32_t bit = 0; bit < bits; bit += 8, value >>= 8)
    result.text += static_cast<char>(value);
  return result;
}

Value Emitter::emit(Opcode opcode, const Type& type, std::vector<Value> operands) {
  ir::Instruction& instruction = code.emplace_back();
  instruction.opcode = opcode;
  if (type.kind != Type::Kind::none) instruction.name = concat(prefix_, code.size());
  instruction.type = type;
  instruction.operands = std::move(operands);
  instruction.location = location_;
  return {Value::Kind::local, type, instruction.name};
}

Value Emitter::apply(Opcode opcode, const Value& a, const Value& b) {
  return emit(opcode, a.type, {a, b});
}

Value Emitter::choose(const Value& condition, const Value& yes, const Value& no) {
  return emit(Opcode::select, yes.type, {condition, yes, no});
}

Value Emitter::call(std::string_view name, const Type& result, std::vector<Value> arguments) {
  arguments.push_back({Value::Kind::global, Type::pointer(Space::generic), concat("llvm.", name)});
  return emit(Opcode::call, result, std::move(arguments));
}

Value Emitter::as(const Value& value, const Type& type) {
  if (value.type == type) return value;
  const Type from = integer_for(value.type);
  const Type to = integer_for(type);
  Value bits = value;
  if (from != value.type)
    bits = emit(is_pointer(value.type) ? Opcode::ptrtoint : Opcode::bitcast, from, {bits});
  if (to != from) bits = emit(to.bits() < from.bits() ? Opcode::trunc : Opcode::zext, to, {bits});
  if (to != type) bits = emit(is_pointer(type) ? Opcode::inttoptr : Opcode::bitcast, type, {bits});
  return bits;
}

Value Emitter::sign_extend(const Value& value, std::uint32_t bits) {
  if (value.type.bits() >= bits) return as(value, Type::integer(bits));
  return emit(Opcode::sext, Type::integer(bits), {as(value, integer_for(value.type))});
}

Value Emitter::field(const Value& value, std::uint32_t first, const Type& type) {
  if (first == 0) return as(value, type);
  const Type whole = Type::integer(std::max(bits_in(value.type), first + bits_in(type)));
  return as(apply(Opcode::lshr, as(value, whole), constant(bits_in(whole), first)), type);
}

Value Emitter::with_field(const Value& whole, std::uint32_t first, const Value& part) {
  const Value rest = apply(Opcode::bit_and, whole, word(~(low_bits(part.type.bits()) << first)));
  return apply(Opcode::bit_or, rest, apply(Opcode::shl, as(part, words(1)), word(first)));
}

Value Emitter::join(std::span<const Value> parts) {
  if (parts.size() == 1) return parts[0];
  const Type element = integer_for(parts[0].type);
  Value all{.type = Type::vector(element, static_cast<std::uint32_t>(parts.size()))};
  for (std::size_t k = 0; k < parts.size(); ++k)
    all = emit(Opcode::insertelement, all.type, {all, as(parts[k], element), word(k)});
  return all;
}

}  // namespace gfxgen::runtime::sim::isa

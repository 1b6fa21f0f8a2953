#include "sim/lower/operations.hpp"

#include <algorithm>

#include "sim/lower/floats.hpp"
#include "sim/lower/integers.hpp"

namespace gfxgen::runtime::sim {
namespace {

using enum ir::Opcode;

/// A null pointer into LDS or scratch memory is all ones, since zero is an address there.
Value cast_space(Builder& builder, const Value& pointer, const Type& to) {
  Value result{to, pointer.rows, pointer.argument};
  if (to.bits() == 64 && pointer.type.bits() == 32) {
    const U32 aperture = pointer.type.space == Space::lds ? kLdsAperture : kScratchAperture;
    result.rows = builder.compute(lanewise<U32, U32>([](U32 low, U32 high) {
                                    return Pair{low == ~0U ? 0 : low, low == ~0U ? 0 : high};
                                  }),
                                  {pointer.rows, builder.word(aperture)});
  } else if (to.bits() == 32) {
    result = {to, builder.compute(
                      lanewise<Pair>([](Pair p) { return (p.low | p.high) == 0 ? ~0U : p.low; }),
                      {pointer.rows})};
  }
  return result;
}

Value cast(Builder& builder, ir::Opcode opcode, const Value& x, const Type& to) {
  if (opcode == addrspacecast) return cast_space(builder, x, to);
  if (opcode == fptrunc || opcode == fpext) return convert_float(builder, x, to);
  if (opcode == uitofp || opcode == sitofp)
    return integer_to_float(builder, x, to, opcode == sitofp);
  const Value bits = opcode == fptoui || opcode == fptosi
                         ? float_to_integer(builder, x, to.bits(), opcode == fptosi)
                         : x;
  return {to, resize(builder, bits, to.bits(), opcode == sext).rows};
}

Value address_of_member(Builder& builder, const Type& pointee, Values operands) {
  Value pointer = operands[0];
  require_types(pointer.type.kind == Type::Kind::pointer && pointer.type.bits() <= 64);
  Type type = pointee;
  U64 fixed = 0;
  for (std::size_t k = 1; k < operands.size(); ++k) {
    const std::optional<U64> index = builder.known(resize(builder, operands[k], 64, true).rows);
    if (k > 1 && type.kind == Type::Kind::record) {
      require_types(index.has_value());
      fixed += type.member_offset(index.value_or(0));
      type = Type(type.member(index.value_or(0)));
      continue;
    }
    if (k > 1) type = type.is_aggregate() ? Type(type.members->types[0]) : type.element();
    if (index) {
      fixed += *index * type.bytes();
    } else {
      pointer = advance(builder, pointer, operands[k], type.bytes());
    }
  }
  return advance(builder, pointer, builder.constant(Type::integer(64), fixed), 1);
}

Value is_index(Builder& builder, const Value& index, std::size_t k) {
  const Value narrow = resize(builder, index, 32);
  return compare_integers(builder, "eq", narrow, builder.constant(narrow.type, k));
}

Value extract(Builder& builder, const Value& vector, const Value& index) {
  Value chosen = builder.constant(vector.type.element());
  if (const auto k = builder.known(index.rows))
    return *k < vector.type.length ? builder.element(vector, *k) : chosen;
  for (std::size_t k = 0; k < vector.type.length; ++k)
    chosen = choose(builder, is_index(builder, index, k), builder.element(vector, k), chosen);
  return chosen;
}

Value insert(Builder& builder, Value vector, const Value& element, const Value& index) {
  require_types(element.type == vector.type.element());
  const std::size_t bits = vector.type.element_bits;
  if (const auto k = builder.known(index.rows)) {
    if (*k < vector.type.length) builder.replace(vector.rows, *k * bits, bits, element.rows);
    return vector;
  }
  std::vector<Value> elements;
  elements.reserve(vector.type.elements());
  for (std::size_t k = 0; k < vector.type.elements(); ++k)
    elements.push_back(
        choose(builder, is_index(builder, index, k), element, builder.element(vector, k)));
  return builder.vector_of(elements);
}

/// A run of neighbours moves as one piece, so that whole registers need no step.
Value shuffle(Builder& builder, const Value& a, const Value& b, const Value& mask) {
  require_types(a.type == b.type && a.type.length != 0 && mask.type.element_bits == 32);
  Value result = builder.constant(Type::vector(a.type.element(), mask.type.length));
  const std::size_t length = a.type.length;
  const std::size_t bits = a.type.element_bits;
  const auto source = [&](std::size_t k) { return builder.known({mask.rows[k]}).value_or(0); };
  for (std::size_t k = 0, run = 1; k < mask.type.length; k += run) {
    const std::size_t first = source(k) % length;
    for (run = 1; k + run < mask.type.length && first + run < length; ++run) {
      if (source(k + run) != source(k) + run) break;
    }
    builder.replace(result.rows, k * bits, run * bits,
                    builder.slice((source(k) < length ? a : b).rows, first * bits, run * bits));
  }
  return result;
}

Value with_member(Value aggregate, const Value& member, std::span<const std::uint32_t> indices) {
  Type type = aggregate.type;
  std::uint64_t first = 0;
  for (const std::uint32_t k : indices) {
    first += type.member_register(k);
    type = Type(type.member(k));
  }
  require_types(type == member.type);
  std::ranges::copy(member.rows, aggregate.rows.begin() + static_cast<std::ptrdiff_t>(first));
  return aggregate;
}

Value on_scalars(Builder& builder, const ir::Instruction& instruction, Values operands) {
  const ir::Opcode opcode = instruction.opcode;
  if (opcode <= bit_xor) return integer_operation(builder, opcode, operands[0], operands[1]);
  if (opcode <= fneg) {
    constexpr std::array kNames = {"fadd", "fsub", "fmul", "fdiv", "frem", "fneg"};
    const auto name = static_cast<std::size_t>(opcode) - static_cast<std::size_t>(fadd);
    return float_operation(builder, kNames[name], operands);
  }
  if (opcode == icmp)
    return compare_integers(builder, instruction.detail, operands[0], operands[1]);
  if (opcode == fcmp) return compare_floats(builder, instruction.detail, operands[0], operands[1]);
  if (opcode == select) return choose(builder, operands[0], operands[1], operands[2]);
  if (opcode == getelementptr) return address_of_member(builder, instruction.type, operands);
  return cast(builder, opcode, operands[0], instruction.type.element());
}

std::size_t least_operands(ir::Opcode opcode) {
  if (opcode == select || opcode == insertelement || opcode == shufflevector) return 3;
  return (opcode <= fcmp && opcode != fneg) || opcode == extractelement || opcode == insertvalue
             ? 2
             : 1;
}

}  // namespace

Value member_of(const Value& aggregate, std::uint64_t k) {
  const Type& type = aggregate.type.member(k);
  const auto rows =
      std::span(aggregate.rows).subspan(aggregate.type.member_register(k), type.registers());
  return {type, {rows.begin(), rows.end()}};
}

Value aggregate_of(const Type& type, Values members) {
  Value all{type, {}};
  for (const Value& member : members)
    all.rows.insert(all.rows.end(), member.rows.begin(), member.rows.end());
  return all;
}

Value lower_operation(Builder& builder, const ir::Instruction& instruction, Values operands) {
  const ir::Opcode opcode = instruction.opcode;
  require_types(operands.size() >= least_operands(opcode));
  switch (opcode) {
    case freeze:
      return operands[0];
    case bitcast:
      require_types(instruction.type.bits() == operands[0].type.bits());
      return {instruction.type, operands[0].rows};
    case bit_and:
    case bit_or:
    case bit_xor:
      return integer_operation(builder, opcode, operands[0], operands[1]);
    case extractelement:
      return extract(builder, operands[0], operands[1]);
    case insertelement:
      return insert(builder, operands[0], operands[1], operands[2]);
    case shufflevector:
      return shuffle(builder, operands[0], operands[1], operands[2]);
    case insertvalue:
      return with_member(operands[0], operands[1], instruction.indices);
    case extractvalue: {
      Value member = operands[0];
      for (const std::uint32_t k : instruction.indices) member = member_of(member, k);
      return member;
    }
    default:
      if (opcode == select && operands[0].type.length == 0)
        return on_scalars(builder, instruction, operands);
      return builder.each_element(
          operands, [&](Values scalars) { return on_scalars(builder, instruction, scalars); });
  }
}

}  // namespace gfxgen::runtime::sim

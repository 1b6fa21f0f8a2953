// Gives a formula of arithmetic_table.cpp its operands, and stores its results.
#include <algorithm>

#include "sim/assembly/arithmetic_table.hpp"
#include "sim/assembly/formula.hpp"
#include "sim/assembly/selection.hpp"

namespace gfxgen::runtime::sim::isa {
namespace {

/// What a packed instruction's modifiers say of one half of its result, with a bit for each source.
struct Half {
  std::uint32_t index;
  std::uint64_t reads_high;
  std::uint64_t is_negated;
};

Half take_half(Line& line, std::uint32_t index) {
  const auto take = [&](const char* name, std::uint64_t otherwise) {
    return line.modifiers.take_number(name).value_or(otherwise);
  };
  return index == 0 ? Half{0, take("op_sel", 0), take("neg_lo", 0)}
                    : Half{1, take("op_sel_hi", 7), take("neg_hi", 0)};
}

Value read_half(Line& line, const Argument& source, bool is_high, const Type& type) {
  if (!source.is_constant())
    return line.ir.field(line.operands.read_whole(source), is_high ? bits_in(type) : 0, type);
  if (is_high && (source.number != 0 || source.real != 0))
    refuse("the high half of a constant has no model");
  return line.operands.read(source, type);
}

/// Works out an instruction's formulas, for its whole result or for a half.
class Computation {
 public:
  Computation(Line& line, std::size_t destinations, std::optional<Half> half = std::nullopt)
      : line_(line), ir_(line.ir), destinations_(destinations), half_(half), lanes_(line) {}

  Value compute(std::string_view formula) {
    const Type usual =
        type_named(std::string_view(line_.mnemonic).substr(line_.mnemonic.rfind('_') + 1));
    return evaluate(formula, usual, line_, [this](std::string_view name, const Type& type) {
      auto known = values_.find(name);
      if (known == values_.end()) known = values_.emplace(name, input(name, type)).first;
      return known->second;
    });
  }

  Value result(std::string_view formula) {
    const Value value = compute(formula);
    line_.require_arguments(destinations_ + sources_);
    return values_["r"] = value;
  }

  [[nodiscard]] const LaneSelection& lanes() const { return lanes_; }

 private:
  Value input(std::string_view name, const Type& type) {
    if (name == "scc") return line_.operands.read(named("scc"), type);
    if (name != "d") return source(static_cast<std::size_t>(name[0] - 'a'), type);
    const Argument& destination = line_.arguments[0];
    if (half_) return read_half(line_, destination, half_->index == 1, type);
    // A sum needs its old value. Other instructions only keep a part of it.
    const bool adds = contains(line_.mnemonic, "fmac") || contains(line_.mnemonic, "dot");
    return adds ? line_.operands.read(destination, type)
                : line_.operands.read_old(destination, type);
  }

  Value source(std::size_t k, const Type& type) {
    sources_ = std::max(sources_, k + 1);
    if (destinations_ + k >= line_.arguments.size()) refuse("it has too few operands");
    const Argument& given = line_.arguments[destinations_ + k];
    if (half_) {
      const Value value = read_half(line_, given, (half_->reads_high >> k & 1) != 0, type);
      return with_signs(value, false, (half_->is_negated >> k & 1) != 0);
    }
    if (type.bits() == 1) {
      const Value mask = line_.operands.read(given, Type::integer(line_.chip.wave_size));
      return ir_.call("amdgcn.inverse.ballot", type, {mask});
    }
    const Value value = read_selected_bytes(line_, given, k, type);
    return with_signs(k == 0 ? lanes_.moved(value) : value, given.is_absolute, given.is_negated);
  }

  Value with_signs(Value value, bool is_absolute, bool is_negated) {
    if ((is_absolute || is_negated) && !value.type.is_float())
      refuse("the sign of an operand that is no float has no model");
    if (is_absolute) value = ir_.call("fabs", value.type, {value});
    return is_negated ? ir_.emit(Opcode::fneg, value.type, {value}) : value;
  }

  Line& line_;
  Emitter& ir_;
  std::size_t destinations_;
  std::optional<Half> half_;
  LaneSelection lanes_;
  std::size_t sources_ = 0;
  std::map<std::string_view, Value> values_;
};

/// To [0, 1], with 0 for a NaN.
Value clamped(Line& line, const Value& value) {
  if (!value.type.is_float()) refuse("the clamp of an integer has no model");
  const Value one = line.operands.read({.kind = Argument::Kind::real, .real = 1}, value.type);
  const Value positive = line.ir.call("maxnum", value.type, {value, {.type = value.type}});
  return line.ir.call("minnum", value.type, {positive, one});
}

/// A 16-bit result clears the rest of its register on gfx8, and on gfx9 if it has up to two
/// sources.
Value in_whole_register(Line& line, const Value& result) {
  if (result.type.bits() != 16) return result;
  const bool clears = line.chip.generation == Generation::gcn &&
                      (line.chip.name.starts_with("gfx8") || line.arguments.size() <= 3);
  if (clears) return line.ir.as(result, words(1));
  return line.ir.with_field(line.operands.read_old(line.arguments[0], words(1)), 0, result);
}

void write_vector(Line& line, const Argument& destination, Value value) {
  if (value.type.bits() == 1)
    value = line.ir.call("amdgcn.ballot", Type::integer(line.chip.wave_size), {value});
  line.operands.write(destination, value);
}

void translate_vector(Line& line, const Arithmetic& arithmetic) {
  const bool carries = !arithmetic.flag.empty();
  Computation computation(line, carries ? 2 : 1);
  Value result = computation.result(arithmetic.result);
  const auto carry = carries ? std::optional(computation.compute(arithmetic.flag)) : std::nullopt;
  if (line.modifiers.take_flag("clamp")) result = clamped(line, result);
  result = in_whole_register(line, place_in_selected_bytes(line, result));
  write_vector(line, line.arguments[0], computation.lanes().merged(result));
  if (carry) write_vector(line, line.arguments[1], computation.lanes().merged(*carry));
}

void translate_scalar(Line& line, const Arithmetic& arithmetic) {
  const bool compares = line.mnemonic.starts_with("s_cmp_");
  Computation computation(line, compares ? 0 : 1);
  const Value result = computation.result(arithmetic.result);
  if (arithmetic.flag == kUnknownFlag) {
    line.operands.forget("scc");
  } else if (!arithmetic.flag.empty()) {
    line.operands.write(named("scc"), computation.compute(arithmetic.flag));
  }
  line.operands.write(compares ? named("scc") : line.arguments[0], result);
}

void translate_packed(Line& line, const Arithmetic& arithmetic) {
  const bool clamps = line.modifiers.take_flag("clamp");
  std::vector<Value> halves;
  for (const std::uint32_t index : {0U, 1U}) {
    const Value half = Computation(line, 1, take_half(line, index)).result(arithmetic.result);
    halves.push_back(clamps ? clamped(line, half) : half);
  }
  line.operands.write(line.arguments[0], line.ir.join(halves));
}

/// Each half comes from a source of its own, and op_sel alone picks which.
void translate_packed_move(Line& line) {
  line.require_arguments(3);
  line.modifiers.take_flag("op_sel_hi");
  std::vector<Value> halves;
  for (const std::uint32_t k : {0U, 1U}) {
    const bool is_high = line.modifiers.take_entries("op_sel", k, 1) != 0;
    halves.push_back(read_half(line, line.arguments[1 + k], is_high, words(1)));
  }
  line.operands.write(line.arguments[0], line.ir.join(halves));
}

}  // namespace

bool translate_arithmetic(Line& line) {
  std::string_view name = line.mnemonic;
  // From gfx11 on, the assembler reads these as the forms that are unsigned unless neg_lo is set.
  if (line.chip.generation >= Generation::gfx11 && is_among(name, "v_dot4_i32_i8 v_dot8_i32_i4"))
    name = line.mnemonic = concat(name.substr(0, name.size() - 1), 'u', name.back());
  if (name == "v_pk_mov_b32") {
    translate_packed_move(line);
    return true;
  }
  const bool is_packed = remove_prefix(name, "v_pk_");
  const auto arithmetic = arithmetic_named(concat(is_packed ? "v_" : "", name));
  if (!arithmetic) return false;
  if (line.arguments.empty()) refuse("it has too few operands");
  (is_packed                ? translate_packed
   : name.starts_with("s_") ? translate_scalar
                            : translate_vector)(line, *arithmetic);
  return true;
}

}  // namespace gfxgen::runtime::sim::isa

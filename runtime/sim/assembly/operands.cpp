#include "sim/assembly/operands.hpp"

#include <bit>
#include <utility>

#include "sim/models/permutes.hpp"
#include "sim/models/small_float.hpp"

namespace gfxgen::runtime::sim::isa {
namespace {

/// Kernels keep values in these from one asm statement to the next. The compiler reuses the rest.
bool is_kept(std::string_view file) { return is_among(file, "v a m"); }

bool is_in_registers(std::string_view constraint) {
  return is_among(constraint, "v a s r ^VA va av");
}

/// As the compiler prints it: sign-extended, unless it is a bool.
std::optional<std::int64_t> immediate(const std::optional<Value>& value) {
  if (!value || value->type.bits() == 0 || value->type.bits() > 64) return std::nullopt;
  if (value->kind == Value::Kind::zero) return 0;
  if (value->kind != Value::Kind::bytes || value->text.size() > 8) return std::nullopt;
  std::uint64_t bits = 0;
  std::memcpy(&bits, value->text.data(), value->text.size());
  const std::size_t spare = value->type.bits() == 1 ? 0 : 64 - value->type.bits();
  return static_cast<std::int64_t>(bits << spare) >> spare;
}

}  // namespace

Operands::Operands(const ir::Instruction& call, const Chip& chip, Emitter& emitter)
    : call_(call), chip_(chip), ir_(emitter) {
  std::size_t arguments = 0;
  for (const std::string_view constraint : split(call.constraints, ',')) {
    if (!constraint.empty() && !constraint.starts_with('~')) add_operand(constraint, arguments);
  }
  const bool has_several = results_.size() > 1;
  if (arguments != call.operands.size() ||
      (has_several ? results_.size() != call.type.member_count()
                   : results_.empty() != (call.type.kind == Type::Kind::none))) {
    refuse("its constraints do not fit its operands");
  }
  for (std::size_t k = 0; k < results_.size(); ++k)
    operands_[results_[k]].type = has_several ? call.type.member(k) : call.type;
}

void Operands::add_operand(std::string_view constraint, std::size_t& arguments) {
  const bool is_output = remove_prefix(constraint, "=");
  if (!remove_prefix(constraint, "&")) remove_prefix(constraint, "%");
  if (contains(constraint, "{") || contains(constraint, "*"))
    refuse("its constraint '", constraint, "' has no model");
  Operand added;
  added.constraint = constraint;
  if (is_output) {
    results_.push_back(operands_.size());
  } else if (arguments++ < call_.operands.size()) {
    added.value = call_.operands[arguments - 1];
    added.type = added.value->type;
    added.tied_to = parse_number(constraint);
  }
  if (added.tied_to) {
    if (*added.tied_to >= operands_.size()) refuse("an operand is tied to none");
    operands_[*added.tied_to].value = added.value;
  }
  added.needs_uniform = is_among(constraint, "s r");
  operands_.push_back(std::move(added));
}

std::string Operands::substitute(std::string_view line) const {
  std::string text;
  for (std::size_t at = 0; (at = line.find('$')) != std::string_view::npos;) {
    text += line.substr(0, at);
    line.remove_prefix(at + 1);
    if (line.starts_with('|')) continue;  // clang escapes a bar
    const bool has_braces = remove_prefix(line, "{");
    const std::string_view digits = line.substr(0, line.find_first_not_of("0123456789"));
    line.remove_prefix(digits.size());
    const std::uint64_t k = parse_number(digits).value_or(operands_.size());
    if (k >= operands_.size() ||
        (has_braces && !remove_prefix(line, "}") && !remove_prefix(line, ":c}"))) {
      refuse("it refers to an operand in a way that has no model");
    }
    const Operand& given = operands_[k];
    const bool may_be_immediate = !is_in_registers(given.constraint) &&
                                  given.constraint.find_first_of("inIJABC") != std::string::npos;
    const auto value = may_be_immediate ? immediate(given.value) : std::nullopt;
    text += value ? concat(*value) : concat("$", given.tied_to.value_or(k));
  }
  return text.append(line);
}

Operands::Operand& Operands::operand(const Argument& argument) {
  if (argument.kind != Argument::Kind::operand || argument.number >= operands_.size())
    refuse("an operand must be a register");
  Operand& found = operands_[argument.number];
  if (found.constraint.find_first_of("vasrV") == std::string::npos)
    refuse("the constraint '", found.constraint, "' of $", argument.number, " has no model");
  if (found.type.element_bits == 1) refuse("$", argument.number, " is a bool");
  return found;
}

Value Operands::stale(const Type& type) {
  if (type.bits() == 0) refuse("an operand is ", type.str());
  return ir_.as(ir_.join(std::vector(type.registers(), word(kStaleRegister))), type);
}

Value Operands::read_named(const std::string& file, std::uint32_t index, bool must_be_written) {
  if (file == "null") return word(0);
  if (file == "exec") {
    const Value active =
        ir_.call("amdgcn.ballot", Type::integer(chip_.wave_size), {constant(1, 1)});
    return ir_.field(active, 32 * index, words(1));
  }
  if (const auto found = named_.find({file, index}); found != named_.end()) return found->second;
  if (is_kept(file)) {
    return ir_.call("amdgcn.assembly.read", words(1),
                    {constant(8, static_cast<std::uint64_t>(file[0])), word(index),
                     constant(1, must_be_written ? 1 : 0)});
  }
  if (!must_be_written) return word(kStaleRegister);
  refuse("it reads ", file, file.ends_with("cc") ? "" : concat(index),
         ", whose value this asm statement has not made known");
}

Value Operands::read_registers(const Argument& argument, bool must_be_written) {
  if (argument.is_modified()) refuse("a modifier of an operand has no model here");
  must_be_written = must_be_written && !forgives_;
  if (argument.kind == Argument::Kind::named) {
    std::vector<Value> parts(argument.named.count);
    for (std::uint32_t k = 0; k < parts.size(); ++k)
      parts[k] = read_named(argument.named.file, argument.named.first + k, must_be_written);
    return ir_.join(parts);
  }
  Operand& found = operand(argument);
  if (!found.value) {
    if (must_be_written) refuse("it reads the output $", argument.number, " before it has a value");
    return stale(found.type);
  }
  if (std::exchange(found.needs_uniform, false) && found.value->kind == Value::Kind::local)
    found.value = ir_.call("amdgcn.readfirstlane", found.value->type, {*found.value});
  return *found.value;
}

/// An integer is the operand's bits, even for a float. A float is an f32 to an integer of 32 bits.
Value Operands::literal(const Argument& argument, const Type& type) {
  const std::uint32_t bits = bits_in(type);
  const bool is_f64 = type.kind == Type::Kind::f64;
  std::uint64_t code = argument.number;
  if (argument.kind == Argument::Kind::integer) {
    // The instruction has 32 bits for it, and chips widen them differently.
    const auto value = static_cast<std::int64_t>(code);
    if (bits > 32 && (value < -16 || value > (is_f64 ? 64 : INT32_MAX) || type.length != 0))
      refuse("the constant ", value, " has no model in ", bits, " bits");
  } else if (type.length == 0 && bits == 32) {
    code = std::bit_cast<std::uint32_t>(static_cast<float>(argument.real));
  } else if (type == Type::floating(Type::Kind::f16)) {
    code = kF16.encode(argument.real);
  } else if (code = std::bit_cast<std::uint64_t>(argument.real); !is_f64 || code << 32 != 0) {
    refuse("the constant ", argument.real, " has no model as ", type.str());
  }
  return ir_.as(constant(bits, code), type);
}

Value Operands::read(const Argument& argument, const Type& type) {
  return argument.is_constant() ? literal(argument, type) : ir_.as(read_whole(argument), type);
}

Value Operands::read_whole(const Argument& argument) { return read_registers(argument, true); }

Value Operands::read_old(const Argument& argument, const Type& type) {
  return ir_.as(read_registers(argument, false), type);
}

void Operands::write(const Argument& argument, const Value& value) {
  if (argument.kind != Argument::Kind::named) {
    Operand& found = operand(argument);
    // A 16-bit operand still has a whole register, which later lines may read.
    found.value = found.type.bits() < 32 ? value : ir_.as(value, found.type);
    found.needs_uniform = false;
    return;
  }
  const auto& [file, first, count] = argument.named;
  if (file == "exec") refuse("it changes exec");
  for (std::uint32_t k = 0; k < count; ++k) {
    const Value part = ir_.field(value, 32 * k, words(1));
    named_[{file, first + k}] = part;
    if (is_kept(file)) {
      ir_.call("amdgcn.assembly.write", {},
               {constant(8, static_cast<std::uint64_t>(file[0])), word(first + k), part,
                constant(1, contains(call_.constraints, "~{m0}") ? 1 : 0)});
    }
  }
}

void Operands::finish() {
  if (results_.empty()) return;
  Value all{.type = call_.type};
  for (std::uint32_t k = 0; k < results_.size(); ++k) {
    const Operand& result = operands_[results_[k]];
    const Value value = result.value ? ir_.as(*result.value, result.type) : stale(result.type);
    if (results_.size() == 1) {
      ir_.emit(Opcode::freeze, value.type, {value});
    } else {
      all = ir_.emit(Opcode::insertvalue, all.type, {all, value});
      ir_.code.back().indices = {k};
    }
  }
  ir_.code.back().name = call_.name;
}

}  // namespace gfxgen::runtime::sim::isa

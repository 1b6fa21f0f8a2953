#include "sim/assembly/formula.hpp"

#include "sim/ir/parser.hpp"

namespace gfxgen::runtime::sim::isa {
namespace {

class Formula {
 public:
  Formula(std::string_view text, const Type& usual, Line& line, const Inputs& inputs)
      : tokens_(text), usual_(usual), line_(line), ir_(line.ir), inputs_(inputs) {}

  Value term() {
    std::string_view name = tokens_.take();
    const std::string_view given = tokens_.take_if(":") ? tokens_.take() : std::string_view();
    const auto type_or = [&](const Type& otherwise) {
      return given.empty() ? otherwise : type_named(given);
    };
    if (remove_prefix(name, "#")) return entries(name, type_or(words(1)));
    if (const auto number = parse_number(name)) return constant(bits_in(type_or(usual_)), *number);
    if (!tokens_.take_if("(")) return inputs_(name, type_or(usual_));
    std::vector<Value> arguments;
    do {
      arguments.push_back(term());
    } while (tokens_.take_if(","));
    tokens_.expect(")");
    return apply(name, type_or(arguments[0].type), arguments);
  }

 private:
  Value entries(std::string_view modifier, const Type& type) {
    tokens_.expect("(");
    const std::uint64_t first = tokens_.number();
    tokens_.expect(",");
    const std::uint64_t count = tokens_.number();
    tokens_.expect(")");
    return constant(bits_in(type),
                    line_.modifiers.take_entries(std::string(modifier), first, count));
  }

  Value apply(std::string_view name, const Type& type, std::vector<Value>& arguments) {
    if (name == "pack") return ir_.join(arguments);
    if (name == "own") return ir_.call(intrinsic_like(line_.mnemonic), type, arguments);
    if (name.starts_with("amdgcn.") || remove_prefix(name, "llvm."))
      return ir_.call(name, type, arguments);
    const std::size_t dot = name.find('.');
    const std::optional<Opcode> opcode = ir::opcode_named(name.substr(0, dot));
    if (!opcode) fail("a formula of the simulator has no function '", name, "'");
    if (opcode == Opcode::select) return ir_.choose(arguments[0], arguments[1], arguments[2]);
    if (opcode >= Opcode::shl && opcode <= Opcode::ashr) {
      const std::uint32_t bits = bits_in(type);
      arguments[1] =
          ir_.apply(Opcode::bit_and, ir_.as(arguments[1], type), constant(bits, bits - 1));
    }
    if (dot == std::string_view::npos) return ir_.emit(*opcode, type, arguments);
    const Value holds = ir_.emit(*opcode, Type::integer(1), arguments);
    ir_.code.back().detail = name.substr(dot + 1);
    return holds;
  }

  ir::Tokens tokens_;
  const Type& usual_;
  Line& line_;
  Emitter& ir_;
  const Inputs& inputs_;
};

}  // namespace

Type type_named(std::string_view name) {
  using Kind = Type::Kind;
  if (remove_prefix(name, "v2")) return Type::vector(type_named(name), 2);
  if (name == "f16") return Type::floating(Kind::f16);
  if (name == "bf16") return Type::floating(Kind::bf16);
  if (name == "f32") return Type::floating(Kind::f32);
  if (name == "f64") return Type::floating(Kind::f64);
  if (name == "i1") return Type::integer(1);
  if (is_among(name, "i16 u16 b16")) return Type::integer(16);
  if (is_among(name, "i32 u32 b32")) return words(1);
  if (is_among(name, "i64 u64 b64")) return words(2);
  return Type::vector(Type::integer(16), 2);
}

Value evaluate(std::string_view formula, const Type& usual, Line& line, const Inputs& inputs) {
  return Formula(formula, usual, line, inputs).term();
}

}  // namespace gfxgen::runtime::sim::isa

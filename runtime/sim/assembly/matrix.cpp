// MFMA and WMMA, as calls of their intrinsics.
#include "sim/assembly/line.hpp"
#include "sim/models/matrix_table.hpp"

namespace gfxgen::runtime::sim::isa {
namespace {

/// gfx942 renamed `32x32x4bf16_1k` to `32x32x4_2b_bf16`, and the intrinsics kept the old names.
const MatrixInstruction* instruction_named(const Line& line) {
  std::vector<std::string> parts;
  for (const std::string_view part : split(line.mnemonic, '_')) {
    if (!is_among(part, "v scale 2b 4b 16b")) parts.emplace_back(part);
  }
  if (parts.size() < 3) return nullptr;
  if (parts.back() == "f8f6f4") parts[0] += ".scale";
  const std::string apart = join(parts, ".");
  if (parts.size() > 3) {
    parts[2] += parts[3];
    parts.erase(parts.begin() + 3);
  }
  const std::string together = join(parts, ".");
  const bool has_old_bf16 = line.chip.name.starts_with("gfx90");
  for (const std::string& name : {has_old_bf16 ? apart : together + ".1k", apart, together}) {
    const MatrixInstruction* found = find_matrix_instruction(name);
    if (found != nullptr && found->name == name) return found;
  }
  return nullptr;
}

Value accumulator(Line& line, const MatrixInstruction& instruction) {
  const Argument& given = line.arguments[3];
  if (!given.is_constant()) return line.operands.read_whole(given);
  if (given.number != 0 || given.real != 0) refuse("a constant C other than 0 has no model");
  const std::uint32_t elements = instruction.blocks * instruction.size * instruction.size;
  return {.type =
              Type::vector(words(1), elements / line.chip.wave_size * bits_of(instruction.d) / 32)};
}

Value take_word(Line& line, const char* modifier) {
  return word(line.modifiers.take_number(modifier).value_or(0));
}

/// The intrinsic reads two constant zeros as no scales, so a byte that does not count is set.
void add_scale(Line& line, std::uint32_t k, std::vector<Value>& arguments) {
  const std::uint64_t byte = line.modifiers.take_entries("op_sel", k, 1) |
                             line.modifiers.take_entries("op_sel_hi", k, 1) << 1;
  const Value scales = line.ir.as(line.operands.read_whole(line.arguments[4 + k]), words(1));
  arguments.push_back(word(byte));
  arguments.push_back(line.ir.apply(Opcode::bit_or, scales, word(1U << 8 * (byte ^ 1))));
}

/// `arguments` has A, B and C.
void add_modifiers(Line& line, const MatrixInstruction& instruction,
                   std::vector<Value>& arguments) {
  if (instruction.name.starts_with("mfma.scale.")) {
    arguments.insert(arguments.end(), {take_word(line, "cbsz"), take_word(line, "blgp")});
    if (line.arguments.size() == 4) return arguments.resize(9, word(0));
    for (const std::uint32_t k : {0U, 1U}) add_scale(line, k, arguments);
  } else if (instruction.name.starts_with("mfma.")) {
    for (const char* modifier : {"cbsz", "abid", "blgp"})
      arguments.push_back(take_word(line, modifier));
  } else if (instruction.d == Element::i32) {
    const auto flag = [&](const char* name, std::uint64_t k) {
      return constant(1, line.modifiers.take_entries(name, k, 1));
    };
    arguments = {flag("neg_lo", 0), arguments[0], flag("neg_lo", 1),
                 arguments[1],      arguments[2], flag("clamp", 0)};
  } else if (instruction.d != Element::f32) {
    refuse("a WMMA with a 16-bit result has a model only as a builtin");
  }
}

}  // namespace

bool translate_matrix(Line& line) {
  if (!line.mnemonic.starts_with("v_mfma_") && !line.mnemonic.starts_with("v_wmma_")) return false;
  const MatrixInstruction* instruction = instruction_named(line);
  if (instruction == nullptr) return false;
  line.require_arguments(line.mnemonic.starts_with("v_mfma_scale_") ? 6 : 4);
  std::vector<Value> arguments = {line.operands.read_whole(line.arguments[1]),
                                  line.operands.read_whole(line.arguments[2]),
                                  accumulator(line, *instruction)};
  const Type result = arguments[2].type;
  add_modifiers(line, *instruction, arguments);
  line.operands.write(line.arguments[0],
                      line.ir.call(concat("amdgcn.", instruction->name), result, arguments));
  return true;
}

}  // namespace gfxgen::runtime::sim::isa

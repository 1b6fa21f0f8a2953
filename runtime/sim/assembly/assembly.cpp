#include "sim/assembly/assembly.hpp"

#include <algorithm>

#include "sim/assembly/line.hpp"

namespace gfxgen::runtime::sim {
namespace {

constexpr std::size_t kMostReasons = 8;

std::string reason(std::string_view text, const NotModelled& error) {
  constexpr std::size_t kLongest = 120;
  return concat("inline assembly '", text.substr(0, std::min(text.find('\n'), kLongest)), "' (",
                error.what(), ")");
}

void translate(isa::Line line) {
  if (!translate_control(line) && !translate_memory(line) && !translate_exchange(line) &&
      !translate_matrix(line) && !translate_arithmetic(line)) {
    isa::refuse("the instruction has no model");
  }
  line.modifiers.require_all_taken();
}

}  // namespace

std::string isa::intrinsic_like(std::string_view mnemonic) {
  remove_prefix(mnemonic, "v_");
  std::string name = concat("amdgcn.", mnemonic);
  std::ranges::replace(name, '_', '.');
  return name;
}

std::vector<ir::Instruction> translate_assembly(const ir::Instruction& call, const Chip& chip,
                                                const std::string& prefix) {
  isa::Emitter emitter(prefix, call.location);
  std::vector<std::string> reasons;
  try {
    isa::Operands operands(call, chip, emitter);
    for (const std::string& text : isa::lines_of(call.detail)) {
      try {
        if (!isa::is_hint(isa::mnemonic_of(text)))
          translate({isa::parse_statement(operands.substitute(text)), chip, emitter, operands});
      } catch (const NotModelled& error) {
        if (reasons.size() < kMostReasons) reasons.push_back(reason(text, error));
        operands.forgive_unwritten();
      }
    }
    operands.finish();
  } catch (const NotModelled& error) {
    reasons.push_back(reason(trim(call.detail), error));
  }
  if (!reasons.empty()) throw NotModelled(join(reasons, ", "));
  return std::move(emitter.code);
}

}  // namespace gfxgen::runtime::sim

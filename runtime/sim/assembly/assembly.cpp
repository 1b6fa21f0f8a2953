#include "sim/assembly/assembly.hpp"

#include "sim/models/model.hpp"
#include "support/text.hpp"

namespace gfxgen::runtime::sim {

std::vector<ir::Instruction> translate_assembly(const ir::Instruction& call, const Chip& chip,
                                                ir::Module& /*module*/,
                                                const std::string& /*prefix*/) {
  std::vector<ir::Instruction> code;
  const auto emit = [&](ir::Opcode opcode, std::vector<ir::Value> operands) {
    code.emplace_back().opcode = opcode;
    code.back().operands = std::move(operands);
    code.back().location = call.location;
  };
  const auto intrinsic = [](const char* name) {
    return ir::Value{ir::Value::Kind::global, Type::pointer(Space::generic), name};
  };
  for (const std::string_view line : split(call.detail, '\n')) {
    const std::string_view text = trim(line.substr(0, line.find(';')));
    if (text == "s_barrier") {
      emit(ir::Opcode::call, {intrinsic("llvm.amdgcn.s.barrier")});
    } else if (text.starts_with("s_waitcnt ") && contains(text, "vmcnt(0)")) {
      emit(ir::Opcode::call, {{.type = Type::integer(32)}, intrinsic("llvm.amdgcn.s.waitcnt")});
    } else if (!text.empty() && !text.starts_with("s_nop ") && !text.starts_with("s_setprio ") &&
               text != "s_waitcnt lgkmcnt(0)") {
      throw NotModelled(concat("inline assembly '", text, "' on ", chip.name));
    }
  }
  if (call.type.kind == Type::Kind::none) return code;
  if (call.operands.size() != 1 || call.operands[0].type != call.type)
    throw NotModelled("inline assembly with several operands");
  emit(ir::Opcode::freeze, call.operands);
  code.back().name = call.name;
  return code;
}

}  // namespace gfxgen::runtime::sim

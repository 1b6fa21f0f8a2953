// Instructions that write two registers, and those that permute lanes through the LDS crossbar.
#include "sim/assembly/line.hpp"

namespace gfxgen::runtime::sim::isa {
namespace {

Value read_word(Line& line, std::size_t k) {
  return line.operands.read(line.arguments[k], words(1));
}

void swap_registers(Line& line) {
  line.require_arguments(2);
  const Value first = read_word(line, 0);
  line.operands.write(line.arguments[0], read_word(line, 1));
  line.operands.write(line.arguments[1], first);
}

void swap_lanes(Line& line, std::string_view intrinsic) {
  line.require_arguments(2);
  const auto flag = [&](const char* name) {
    return constant(1, line.modifiers.take_number(name).value_or(0));
  };
  const Value both =
      line.ir.call(intrinsic, Type::record({words(1), words(1)}),
                   {read_word(line, 0), read_word(line, 1), flag("fi"), flag("bound_ctrl")});
  for (const std::uint32_t k : {0U, 1U}) {
    const Value part = line.ir.emit(Opcode::extractvalue, words(1), {both});
    line.ir.code.back().indices = {k};
    line.operands.write(line.arguments[k], part);
  }
}

Value take_offset(Line& line) { return word(line.modifiers.take_number("offset").value_or(0)); }

void permute(Line& line, std::string_view intrinsic) {
  line.require_arguments(3);
  const Value address = line.ir.apply(Opcode::add, read_word(line, 1), take_offset(line));
  line.operands.write(line.arguments[0],
                      line.ir.call(intrinsic, words(1), {address, read_word(line, 2)}));
}

void swizzle(Line& line, std::string_view intrinsic) {
  line.require_arguments(2);
  line.operands.write(line.arguments[0],
                      line.ir.call(intrinsic, words(1), {read_word(line, 1), take_offset(line)}));
}

}  // namespace

bool translate_exchange(Line& line) {
  if (!line.mnemonic.ends_with("_b32")) return false;
  const std::string name = line.mnemonic.substr(0, line.mnemonic.rfind('_'));
  if (name == "v_swap") {
    swap_registers(line);
  } else if (is_among(name, "v_permlane16_swap v_permlane32_swap")) {
    swap_lanes(line, intrinsic_like(name));
  } else if (is_among(name, "ds_permute ds_bpermute")) {
    permute(line, intrinsic_like(name));
  } else if (name == "ds_swizzle") {
    swizzle(line, intrinsic_like(name));
  } else {
    return false;
  }
  return true;
}

}  // namespace gfxgen::runtime::sim::isa

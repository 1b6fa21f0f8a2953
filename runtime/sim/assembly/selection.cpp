#include "sim/assembly/selection.hpp"

#include "sim/models/dpp.hpp"

namespace gfxgen::runtime::sim::isa {
namespace {

constexpr std::uint64_t kSameLane = 0b11'10'01'00;

/// Its control is `base` plus its number, which is 1 if it has none.
struct Control {
  const char* name;
  std::uint64_t base;
};

constexpr auto kControls = std::to_array<Control>({
    {"quad_perm", 0},
    {"row_shl", dpp::kRowShiftLeft},
    {"row_shr", dpp::kRowShiftRight},
    {"row_ror", dpp::kRowRotateRight},
    {"wave_shl", dpp::kWaveShiftLeft - 1},
    {"wave_rol", dpp::kWaveRotateLeft - 1},
    {"wave_shr", dpp::kWaveShiftRight - 1},
    {"wave_ror", dpp::kWaveRotateRight - 1},
    {"row_mirror", dpp::kRowMirror - 1},
    {"row_half_mirror", dpp::kRowHalfMirror - 1},
    {"row_share", dpp::kRowShare},
    {"row_newbcast", dpp::kRowShare},
    {"row_xmask", dpp::kRowXor},
});

std::optional<std::uint64_t> take_control(Modifiers& modifiers) {
  for (const Control& control : kControls) {
    if (const auto number = modifiers.take_number(control.name, 2)) return control.base + *number;
  }
  const auto lane = modifiers.take_number("row_bcast");
  if (!lane) return std::nullopt;
  return lane == 15U ? dpp::kRowBroadcast15 : dpp::kRowBroadcast31;
}

struct Bytes {
  std::string_view name;
  std::uint32_t first_bit;
  std::uint32_t bits;
};

constexpr auto kBytes = std::to_array<Bytes>({{"BYTE_0", 0, 8},
                                              {"BYTE_1", 8, 8},
                                              {"BYTE_2", 16, 8},
                                              {"BYTE_3", 24, 8},
                                              {"WORD_0", 0, 16},
                                              {"WORD_1", 16, 16}});

/// Null for the whole register.
const Bytes* take_bytes(Line& line, const std::string& modifier) {
  const std::string name = line.modifiers.take_word(modifier).value_or("DWORD");
  for (const Bytes& bytes : kBytes) {
    if (bytes.name == name) return &bytes;
  }
  if (name != "DWORD") refuse("the value of ", modifier, " is unknown");
  return nullptr;
}

}  // namespace

LaneSelection::LaneSelection(Line& line)
    : line_(line),
      control_(take_control(line.modifiers)),
      picks_(line.modifiers.take_number("dpp8", 3)) {
  if (!control_) return;
  row_mask_ = line.modifiers.take_number("row_mask").value_or(15);
  bank_mask_ = line.modifiers.take_number("bank_mask").value_or(15);
  // The assembler sets the bit for bound_ctrl:0 too.
  reads_zero_ = line.modifiers.take_flag("bound_ctrl");
}

/// A lane that is not written gets zero.
Value LaneSelection::update(const Value& value, std::uint64_t control, bool is_masked) const {
  return line_.ir.call("amdgcn.update.dpp", value.type,
                       {{.type = value.type},
                        value,
                        word(control),
                        word(is_masked ? row_mask_ : 15),
                        word(is_masked ? bank_mask_ : 15),
                        constant(1, 0)});
}

Value LaneSelection::moved(const Value& source) const {
  if (picks_) return line_.ir.call("amdgcn.mov.dpp8", source.type, {source, word(*picks_)});
  return control_ ? update(source, *control_, false) : source;
}

Value LaneSelection::merged(const Value& result) const {
  if (!control_ || (reads_zero_ && row_mask_ == 15 && bank_mask_ == 15)) return result;
  if (result.type.bits() == 1) refuse("a lane that DPP skips has no model in a mask");
  const Value is_written = update(word(1), reads_zero_ ? kSameLane : *control_, true);
  return line_.ir.choose(line_.ir.as(is_written, Type::integer(1)), result,
                         line_.operands.read_old(line_.arguments[0], result.type));
}

Value read_selected_bytes(Line& line, Argument source, std::size_t k, const Type& type) {
  const bool is_signed = source.is_sign_extended;
  source.is_negated = source.is_absolute = source.is_sign_extended = false;
  const Bytes* bytes = take_bytes(line, concat("src", k, "_sel"));
  if (bytes == nullptr) return line.operands.read(source, type);
  const Value part =
      line.ir.field(line.operands.read_whole(source), bytes->first_bit, Type::integer(bytes->bits));
  return line.ir.as(is_signed ? line.ir.sign_extend(part, 32) : part, type);
}

Value place_in_selected_bytes(Line& line, const Value& result) {
  Emitter& ir = line.ir;
  const Bytes* bytes = take_bytes(line, "dst_sel");
  const std::string rest = line.modifiers.take_word("dst_unused").value_or("UNUSED_PRESERVE");
  if (bytes == nullptr) return result;
  const Value part = ir.as(result, Type::integer(bytes->bits));
  if (rest == "UNUSED_SEXT")
    return ir.apply(Opcode::shl, ir.sign_extend(part, 32), word(bytes->first_bit));
  const Value whole =
      rest == "UNUSED_PAD" ? word(0) : line.operands.read_old(line.arguments[0], words(1));
  return ir.with_field(whole, bytes->first_bit, part);
}

}  // namespace gfxgen::runtime::sim::isa

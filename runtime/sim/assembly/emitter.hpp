#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sim/ir/records.hpp"

namespace gfxgen::runtime::sim::isa {

using ir::Opcode;
using ir::Value;

/// An integer.
Value constant(std::uint32_t bits, std::uint64_t value);
inline Value word(std::uint64_t value) { return constant(32, value); }
inline Type words(std::uint32_t count) { return Type::integer(32 * count); }
inline std::uint32_t bits_in(const Type& type) { return static_cast<std::uint32_t>(type.bits()); }

/// Writes the IR that stands for one asm statement.
class Emitter {
 public:
  Emitter(std::string prefix, Location location)
      : prefix_(std::move(prefix)), location_(location) {}

  std::vector<ir::Instruction> code;

  /// `type` is that of the result. The caller may fill in the rest of code.back().
  Value emit(Opcode opcode, const Type& type, std::vector<Value> operands);
  Value apply(Opcode opcode, const Value& a, const Value& b);
  Value choose(const Value& condition, const Value& yes, const Value& no);
  /// `name` follows "llvm.".
  Value call(std::string_view name, const Type& result, std::vector<Value> arguments = {});

  /// The same bits as another type: cut short, or with zeros added.
  Value as(const Value& value, const Type& type);
  Value sign_extend(const Value& value, std::uint32_t bits);
  /// The bits from `first` on.
  Value field(const Value& value, std::uint32_t first, const Type& type);
  /// A word with `part` in place of its bits from `first` on.
  Value with_field(const Value& whole, std::uint32_t first, const Value& part);
  /// Parts of one size, the first lowest.
  Value join(std::span<const Value> parts);

 private:
  std::string prefix_;
  Location location_;
};

}  // namespace gfxgen::runtime::sim::isa

#pragma once

#include "sim/assembly/line.hpp"

// The modifiers that choose which lane (DPP) or which bytes (SDWA) an instruction reads and writes.
namespace gfxgen::runtime::sim::isa {

class LaneSelection {
 public:
  /// Takes the line's DPP modifiers, if it has any.
  explicit LaneSelection(Line& line);

  /// What each lane gets as its first source.
  [[nodiscard]] Value moved(const Value& source) const;
  /// With the destination's old value in each lane that is not written.
  [[nodiscard]] Value merged(const Value& result) const;

 private:
  [[nodiscard]] Value update(const Value& value, std::uint64_t control, bool is_masked) const;

  Line& line_;
  std::optional<std::uint64_t> control_;
  std::optional<std::uint64_t> picks_;  ///< Of DPP8.
  std::uint64_t row_mask_ = 15;
  std::uint64_t bank_mask_ = 15;
  bool reads_zero_ = false;
};

/// Source `k`, without its sign and bars, from the bytes that the line's modifiers choose.
Value read_selected_bytes(Line& line, Argument source, std::size_t k, const Type& type);
/// The whole register, if the line's modifiers put the result in a part of it.
Value place_in_selected_bytes(Line& line, const Value& result);

}  // namespace gfxgen::runtime::sim::isa

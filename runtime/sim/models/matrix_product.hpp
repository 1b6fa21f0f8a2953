#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "sim/models/matrix_table.hpp"
#include "sim/models/model.hpp"

namespace gfxgen::runtime::sim {

/// One of A, B and C, as an instruction reads it.
struct MatrixOperand {
  /// Each lane gives the scale of one run of 32 elements along the depth.
  struct Scale {
    std::size_t argument;
    std::uint32_t byte;
  };

  MatrixOperand(std::size_t position, Element type, const MatrixLayout& places, const Chip& chip);

  /// What each lane's value must have.
  [[nodiscard]] std::size_t bits() const { return std::size_t{layout.slots} * slot_bits; }

  std::size_t argument;
  Element element;
  MatrixLayout layout;
  std::uint32_t slot_bits;                        ///< More than the element's for gfx11's halves.
  std::uint32_t first_bit = 0;                    ///< Of the element in its slot.
  std::array<std::uint8_t, kMostLanes> source{};  ///< The lane that is read in place of each.
  bool is_negated = false;
  std::optional<Scale> scale;
  std::vector<double> values;  ///< Of each code, if the elements have up to 8 bits.
};

/// A matrix instruction with its modifiers. It is the action of every one.
struct MatrixProduct {
  void operator()(const Call& call) const;

  MatrixInstruction instruction;
  MatrixOperand a;
  MatrixOperand b;
  MatrixOperand c;  ///< D lies in the same way.
  bool flushes_subnormals = false;
  bool saturates = false;
  bool keeps_other_halves = false;
};

}  // namespace gfxgen::runtime::sim

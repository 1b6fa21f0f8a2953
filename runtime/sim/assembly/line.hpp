#pragma once

#include "sim/assembly/operands.hpp"

namespace gfxgen::runtime::sim::isa {

/// One instruction, with what its translation needs.
struct Line : Statement {
  const Chip& chip;
  Emitter& ir;
  Operands& operands;
};

/// Whether the instruction changes only timing, so that its operands need not be read.
bool is_hint(std::string_view mnemonic);

// Each is false, and does nothing, if the instruction is of another kind.
bool translate_control(Line& line);     // control.cpp: waits, barriers and caches
bool translate_memory(Line& line);      // memory.cpp: loads, stores and atomics
bool translate_exchange(Line& line);    // exchange.cpp: swaps, and permutes through LDS
bool translate_matrix(Line& line);      // matrix.cpp
bool translate_arithmetic(Line& line);  // arithmetic.cpp

/// The intrinsic that is spelt as the instruction is, as `amdgcn.s.barrier` for `s_barrier`.
std::string intrinsic_like(std::string_view mnemonic);

}  // namespace gfxgen::runtime::sim::isa

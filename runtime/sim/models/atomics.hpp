#pragma once

#include "sim/engine/memory.hpp"

namespace gfxgen::runtime::sim {

/// One kind of atomic update.
class Atomic {
 public:
  /// `operation` is as in `atomicrmw`, or "cmpswap". Throws NotModelled for one that it lacks.
  Atomic(std::string_view operation, const Type& type);

  /// The lanes go one by one, from one that the seed picks. `expected` matters to "cmpswap" alone.
  void apply(Wave& wave, const Access& access, Lanes lanes, const Addresses& addresses,
             const Operand& operand, const Operand& expected, const Operand& old) const;

  struct Inputs;

 private:
  std::uint64_t (*function_)(const Inputs&) = nullptr;
  Type type_;
};

}  // namespace gfxgen::runtime::sim

#pragma once

#include <functional>

#include "sim/assembly/line.hpp"

// The language in which arithmetic_table.cpp says what an instruction computes.
//
//   a, b, c              the sources
//   d, r, scc            the destination's old value, the result, and the scalar condition
//   add, icmp.ult, zext  instructions of LLVM. A shift takes its count's low bits alone.
//   llvm.x, amdgcn.x     intrinsics, of which `own` is the one that is spelt as the instruction
//   pack(x, y)           x in the low half, and y in the high
//   #op_sel(2, 1)        that modifier's entries: the first, and how many
//
// A name or a number has the type that the instruction's name ends in, and a function that of its
// first argument, unless another follows, as in `a:f32` or `zext:i64(a)`.
namespace gfxgen::runtime::sim::isa {

/// Such as `f16`, `u32` and `v2bf16`. A register of narrower elements, as `fp8`, is `pk`.
Type type_named(std::string_view name);

using Inputs = std::function<Value(std::string_view name, const Type& type)>;

Value evaluate(std::string_view formula, const Type& usual, Line& line, const Inputs& inputs);

}  // namespace gfxgen::runtime::sim::isa

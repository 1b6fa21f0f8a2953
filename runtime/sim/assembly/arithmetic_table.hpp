#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gfxgen::runtime::sim::isa {

/// What an instruction computes, in the language of formula.hpp.
struct Arithmetic {
  std::string result;
  /// A scalar instruction's scc, or a vector instruction's carry. Empty if it writes neither.
  std::string_view flag;
};

/// Stands for an scc on which the chips' guides differ.
inline constexpr std::string_view kUnknownFlag = "?";

std::optional<Arithmetic> arithmetic_named(std::string_view mnemonic);

}  // namespace gfxgen::runtime::sim::isa

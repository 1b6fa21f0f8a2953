#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "sim/abi.hpp"

// Just enough of LLVM's textual IR to rewrite what clang prints. The runtime links no LLVM, so
// that it builds where there is none and works with whichever clang the user has.
namespace gfxgen::runtime::sim {

/// Splits at commas outside brackets and quotes, and trims the parts.
std::vector<std::string_view> split_operands(std::string_view text);

/// What stands between the bracket at `open` and its partner.
std::string_view bracketed(std::string_view text, std::size_t open);

/// Removes leading flags and attributes, such as `noundef` and `range(i32 0, 4)`.
std::string_view skip_attributes(std::string_view text);

/// An operand or parameter: `ptr addrspace(1) noundef %3`.
struct Typed {
  std::string_view type;
  std::string_view value;

  static Typed parse(std::string_view text);
  [[nodiscard]] Space space() const;
  [[nodiscard]] std::string str() const;
};

/// The name that follows the `@` at `at`, with the `@` and any quotes.
std::string_view global_name(std::string_view text, std::size_t at);

/// Bytes that a store of this scalar or vector type writes; zero for any other type.
std::size_t scalar_bytes(std::string_view type);

/// An i64 constant expression for the size of any type.
std::string size_expression(std::string_view type);

/// The same text with one flat address space, and buffer resources as plain integers.
std::string flatten_spaces(std::string text);

}  // namespace gfxgen::runtime::sim

#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "support/text.hpp"

namespace gfxgen::runtime::sim::ir {

/// The tokens of one line of LLVM IR. A name keeps its `%`, `@`, `!` or `#`, and a string its
/// quotes.
class Tokens {
 public:
  explicit Tokens(std::string_view text) : rest_(text) { advance(); }

  /// Empty at the end.
  [[nodiscard]] std::string_view peek() const { return token_; }
  [[nodiscard]] bool at_end() const { return token_.empty(); }
  /// Whether the next token is a keyword.
  [[nodiscard]] bool at_word() const;

  std::string_view take();
  bool take_if(std::string_view token);
  void expect(std::string_view token);
  std::uint64_t number();
  /// Without its sigil, its quotes and its escapes.
  std::string name(char sigil);
  std::string string() { return name('"'); }
  /// Skips one token, or if that opens a bracket, all that the bracket holds.
  void skip();

  [[noreturn]] void fail_expecting(std::string_view what) const;

 private:
  void advance();

  std::string_view token_;
  std::string_view rest_;
};

}  // namespace gfxgen::runtime::sim::ir

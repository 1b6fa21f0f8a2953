#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace gfxgen::runtime::sim::isa {

/// Reads the words and numbers of a line of assembly. Each function first skips any spaces.
class Scanner {
 public:
  explicit Scanner(std::string_view line) : rest_(line) {}

  [[nodiscard]] bool at_end();
  bool take_if(std::string_view symbol);
  void expect(std::string_view symbol);
  /// Empty unless a letter is next.
  std::string_view word();
  std::uint64_t literal();
  /// Empty unless a number with a point or an exponent is next.
  std::optional<double> real();
  /// Works out an expression of integers, with the assembler's order of operators.
  std::uint64_t expression();

  [[noreturn]] void refuse_rest() const;

 private:
  void skip_spaces();
  std::uint64_t sum(int depth);
  std::uint64_t bitwise(int depth);
  std::uint64_t product(int depth);
  std::uint64_t factor(int depth);
  /// False for the sign of a register, which may follow a number with no comma between.
  bool take_operator(std::string_view symbol);

  std::string_view rest_;
};

}  // namespace gfxgen::runtime::sim::isa

#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/models/model.hpp"
#include "support/text.hpp"

// The syntax of one line of assembly.
namespace gfxgen::runtime::sim::isa {

/// translate_assembly adds the line.
template <class... Parts>
[[noreturn]] void refuse(const Parts&... why) {
  throw NotModelled(concat(why...));
}

/// Registers that the text names, as in `v[4:7]`. `vcc` and `exec` are files of two.
struct RegisterRange {
  std::string file;
  std::uint32_t first = 0;
  std::uint32_t count = 1;
};

struct Argument {
  enum class Kind : std::uint8_t { operand, named, integer, real, off };

  Kind kind = Kind::off;
  std::uint64_t number = 0;  ///< Which operand of the asm statement, or an integer's bits.
  double real = 0;
  RegisterRange named = {};
  bool is_negated = false;
  bool is_absolute = false;
  bool is_sign_extended = false;

  [[nodiscard]] bool is_constant() const { return kind == Kind::integer || kind == Kind::real; }
  [[nodiscard]] bool is_modified() const { return is_negated || is_absolute || is_sign_extended; }
};

/// What follows the arguments. Each is taken out as it is used, so that none is overlooked.
class Modifiers {
 public:
  struct Setting {
    std::vector<std::uint64_t> numbers;  ///< A lone name has a 1.
    std::string word;
  };

  void add(const std::string& name, Setting setting);

  bool take_flag(const std::string& name) { return settings_.erase(name) != 0; }
  /// A list gives a number with `bits` for each entry, the first entry lowest.
  std::optional<std::uint64_t> take_number(const std::string& name, std::uint32_t bits = 1);
  /// Some entries of a list of bits. The others stay, unless they are all zero.
  std::uint64_t take_entries(const std::string& name, std::uint64_t first, std::uint64_t count);
  std::optional<std::string> take_word(const std::string& name);
  void require_all_taken() const;

 private:
  std::map<std::string, Setting> settings_;
};

struct Statement {
  std::string mnemonic;  ///< In lower case, and without the suffix that picks an encoding.
  std::vector<Argument> arguments;
  Modifiers modifiers;

  void require_arguments(std::size_t count) const;
  /// Refuses unless that argument is an integer.
  [[nodiscard]] std::uint64_t integer(std::size_t k) const;
};

/// Without comments and empty lines.
std::vector<std::string> lines_of(std::string_view text);
std::string mnemonic_of(std::string_view line);
/// `$3` stands for an operand that is in registers.
Statement parse_statement(std::string_view line);

inline bool remove_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

/// Whether `word` is one of the words in `list`, which spaces separate.
bool is_among(std::string_view word, std::string_view list);

}  // namespace gfxgen::runtime::sim::isa

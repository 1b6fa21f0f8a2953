#include "sim/assembly/statement.hpp"

#include <algorithm>

#include "sim/assembly/scanner.hpp"

namespace gfxgen::runtime::sim::isa {
namespace {

constexpr std::uint64_t kMostRegisters = 1024;
constexpr std::uint64_t kWidestRange = 32;

std::optional<RegisterRange> special_register(std::string_view word) {
  static const std::map<std::string_view, RegisterRange> kNames = {{"vcc", {"vcc", 0, 2}},
                                                                   {"vcc_lo", {"vcc", 0}},
                                                                   {"vcc_hi", {"vcc", 1}},
                                                                   {"exec", {"exec", 0, 2}},
                                                                   {"exec_lo", {"exec", 0}},
                                                                   {"exec_hi", {"exec", 1}},
                                                                   {"m0", {"m"}},
                                                                   {"scc", {"scc"}},
                                                                   {"null", {"null"}}};
  const auto found = kNames.find(word);
  return found == kNames.end() ? std::nullopt : std::optional(found->second);
}

/// `word` has been read, and a range in brackets may follow it.
std::optional<RegisterRange> register_named(std::string_view word, Scanner& in) {
  if (auto special = special_register(word)) return special;
  const std::string_view file = word.substr(0, word.find_first_of("0123456789"));
  if (!is_among(file, "v a acc s ttmp")) return std::nullopt;
  std::uint64_t first = parse_number(word.substr(file.size())).value_or(kMostRegisters);
  std::uint64_t last = first;
  if (word == file) {
    in.expect("[");
    first = in.expression();
    last = in.take_if(":") ? in.expression() : first;
    in.expect("]");
  }
  if (last >= kMostRegisters || first > last || last - first >= kWidestRange)
    refuse("it names registers that no chip has");
  return RegisterRange{std::string(file == "acc" ? "a" : file), static_cast<std::uint32_t>(first),
                       static_cast<std::uint32_t>(last - first + 1)};
}

/// Reads nothing unless a register is next.
std::optional<Argument> read_register(Scanner& in) {
  if (in.take_if("$")) return Argument{Argument::Kind::operand, in.literal()};
  Scanner ahead = in;
  const auto range = register_named(ahead.word(), ahead);
  if (!range) return std::nullopt;
  in = ahead;
  return Argument{.kind = Argument::Kind::named, .named = *range};
}

/// Reads nothing if a modifier is next.
std::optional<Argument> read_argument(Scanner& in) {
  const Scanner start = in;
  std::vector<std::string_view> closers;
  const auto opens = [&](std::string_view opener, std::string_view closer) {
    if (!in.take_if(opener)) return false;
    closers.push_back(closer);
    return true;
  };
  const bool is_negated = in.take_if("-") || opens("neg(", ")");
  const bool is_absolute = opens("|", "|") || opens("abs(", ")");
  const bool is_sign_extended = opens("sext(", ")");
  if (auto argument = read_register(in)) {
    for (; !closers.empty(); closers.pop_back()) in.expect(closers.back());
    argument->is_negated = is_negated;
    argument->is_absolute = is_absolute;
    argument->is_sign_extended = is_sign_extended;
    return argument;
  }
  if (!closers.empty()) start.refuse_rest();
  if (const auto real = in.real())
    return Argument{Argument::Kind::real, 0, is_negated ? -*real : *real};
  in = start;
  const std::string_view word = in.word();
  if (word.empty()) return Argument{Argument::Kind::integer, in.expression()};
  if (word == "off") return Argument{};
  in = start;
  return std::nullopt;
}

Modifiers::Setting read_setting(Scanner& in) {
  Modifiers::Setting setting;
  if (in.take_if("(")) {  // a counter of s_waitcnt
    setting.numbers = {in.expression()};
    in.expect(")");
    in.take_if("&");
  } else if (!in.take_if(":")) {
    setting.numbers = {1};
  } else if (in.take_if("[")) {
    do {
      setting.numbers.push_back(in.expression());
    } while (in.take_if(","));
    in.expect("]");
  } else if (setting.word = in.word(); setting.word.empty()) {
    setting.numbers = {in.expression()};
  }
  return setting;
}

}  // namespace

bool is_among(std::string_view word, std::string_view list) {
  for (std::size_t start = 0; start < list.size();) {
    const std::size_t end = std::min(list.find(' ', start), list.size());
    if (list.substr(start, end - start) == word) return true;
    start = end + 1;
  }
  return false;
}

void Modifiers::add(const std::string& name, Setting setting) {
  if (!settings_.emplace(name, std::move(setting)).second) refuse("it has ", name, " twice");
}

std::optional<std::uint64_t> Modifiers::take_number(const std::string& name, std::uint32_t bits) {
  const auto node = settings_.extract(name);
  if (!node) return std::nullopt;
  const std::vector<std::uint64_t>& numbers = node.mapped().numbers;
  if (numbers.empty() || numbers.size() * bits > 64) refuse("the value of ", name, " is unknown");
  std::uint64_t all = 0;
  for (std::size_t k = 0; k < numbers.size(); ++k) all |= numbers[k] << k * bits;
  return all;
}

std::uint64_t Modifiers::take_entries(const std::string& name, std::uint64_t first,
                                      std::uint64_t count) {
  const std::uint64_t all = take_number(name).value_or(0);
  const std::uint64_t taken = all & low_bits(count) << first;
  if (taken != all) add(name, {{all - taken}, {}});
  return taken >> first;
}

std::optional<std::string> Modifiers::take_word(const std::string& name) {
  const auto node = settings_.extract(name);
  return node ? std::optional(node.mapped().word) : std::nullopt;
}

void Modifiers::require_all_taken() const {
  if (!settings_.empty()) refuse("its modifier ", settings_.begin()->first, " has no model");
}

void Statement::require_arguments(std::size_t count) const {
  if (arguments.size() != count)
    refuse("it has ", arguments.size(), " operands, and the form that is modelled has ", count);
}

std::uint64_t Statement::integer(std::size_t k) const {
  if (k >= arguments.size() || arguments[k].kind != Argument::Kind::integer)
    refuse("its operand ", k + 1, " must be a constant integer");
  return arguments[k].number;
}

std::vector<std::string> lines_of(std::string_view text) {
  std::vector<std::string> lines(1);
  const auto skip_to = [&](std::string_view end) {
    text.remove_prefix(std::min(text.find(end), text.size()));
  };
  while (!text.empty()) {
    if (remove_prefix(text, "/*")) {
      skip_to("*/");
      remove_prefix(text, "*/");
      lines.back() += ' ';
    } else if (text.starts_with(';') || text.starts_with("//") ||
               (text.starts_with('#') && trim(lines.back()).empty())) {
      skip_to("\n");
    } else if (remove_prefix(text, "\n") || remove_prefix(text, "\r")) {
      lines.emplace_back();
    } else {
      lines.back() += text[0];
      text.remove_prefix(1);
    }
  }
  for (std::string& line : lines) line = std::string(trim(line));
  std::erase(lines, "");
  return lines;
}

std::string mnemonic_of(std::string_view line) {
  std::string mnemonic = lower_case(Scanner(line).word());
  for (const std::string_view suffix : {"_dpp", "_sdwa", "_e32", "_e64"}) {
    if (mnemonic.ends_with(suffix)) mnemonic.resize(mnemonic.size() - suffix.size());
  }
  return mnemonic;
}

Statement parse_statement(std::string_view line) {
  Statement statement{mnemonic_of(line), {}, {}};
  Scanner in(line);
  if (in.word().empty() || in.take_if(":")) refuse("labels and directives have no model");
  // The assembler does not insist on commas.
  for (; !in.at_end(); in.take_if(",")) {
    if (auto argument = read_argument(in)) {
      statement.arguments.push_back(std::move(*argument));
    } else {
      const std::string name(in.word());
      statement.modifiers.add(name, read_setting(in));
    }
  }
  return statement;
}

}  // namespace gfxgen::runtime::sim::isa

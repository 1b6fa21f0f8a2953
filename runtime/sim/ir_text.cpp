#include "sim/ir_text.hpp"

#include <algorithm>
#include <set>

#include "support/text.hpp"

namespace gfxgen::runtime::sim {
namespace {

constexpr auto kNone = std::string_view::npos;

/// The first character from `start` that is one of `stops` and outside brackets and quotes.
std::size_t find_outside(std::string_view text, std::size_t start, std::string_view stops) {
  int depth = 0;
  bool quoted = false;
  for (std::size_t k = start; k < text.size(); ++k) {
    const char c = text[k];
    if (c == '"') quoted = !quoted;
    if (quoted) continue;
    if (depth == 0 && stops.find(c) != kNone) return k;
    if (c == '(' || c == '[' || c == '{' || c == '<') ++depth;
    if (c == ')' || c == ']' || c == '}' || c == '>') --depth;
  }
  return text.size();
}

void replace_all(std::string& text, std::string_view from, std::string_view to) {
  std::string result;
  std::size_t done = 0;
  for (auto at = text.find(from); at != kNone; at = text.find(from, done)) {
    result.append(text, done, at - done).append(to);
    done = at + from.size();
  }
  text = result.append(text, done);
}

}  // namespace

std::vector<std::string_view> split_operands(std::string_view text) {
  std::vector<std::string_view> parts;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = find_outside(text, start, ",");
    parts.push_back(trim(text.substr(start, end - start)));
    start = end + 1;
  }
  return parts;
}

std::string_view bracketed(std::string_view text, std::size_t open) {
  return text.substr(open + 1, find_outside(text, open + 1, ")]}>") - open - 1);
}

std::string_view skip_attributes(std::string_view text) {
  static const std::set<std::string_view> attributes = {"afn",
                                                        "align",
                                                        "arcp",
                                                        "atomic",
                                                        "byref",
                                                        "byval",
                                                        "captures",
                                                        "contract",
                                                        "dead_on_return",
                                                        "dead_on_unwind",
                                                        "dereferenceable",
                                                        "dereferenceable_or_null",
                                                        "dso_local",
                                                        "exact",
                                                        "extern_weak",
                                                        "fast",
                                                        "hidden",
                                                        "immarg",
                                                        "initializes",
                                                        "inreg",
                                                        "ninf",
                                                        "nnan",
                                                        "noalias",
                                                        "nocapture",
                                                        "nofpclass",
                                                        "nofree",
                                                        "nonnull",
                                                        "noundef",
                                                        "nsz",
                                                        "protected",
                                                        "range",
                                                        "readnone",
                                                        "readonly",
                                                        "reassoc",
                                                        "returned",
                                                        "signext",
                                                        "volatile",
                                                        "weak",
                                                        "writable",
                                                        "writeonly",
                                                        "zeroext"};
  for (text = trim(text);;) {
    const std::string_view word = text.substr(0, text.find_first_of(" ("));
    if (!attributes.contains(word)) return text;
    text = trim(text.substr(find_outside(text, word == "align" ? word.size() + 1 : 0, " ")));
  }
}

Typed Typed::parse(std::string_view text) {
  text = skip_attributes(text);
  std::size_t end = find_outside(text, 0, " ");
  if (text.substr(end).starts_with(" addrspace(")) end = find_outside(text, end + 1, " ");
  return {text.substr(0, end), skip_attributes(text.substr(end))};
}

Space Typed::space() const {
  const auto open = type.find('(');
  return static_cast<Space>(open == kNone ? 0 : parse_number(bracketed(type, open)).value_or(0));
}

std::string Typed::str() const { return concat(type, " ", value); }

std::string_view global_name(std::string_view text, std::size_t at) {
  return text.substr(at, find_outside(text, at, " (,") - at);
}

std::size_t scalar_bytes(std::string_view type) {
  std::size_t lanes = 1;
  if (const auto times = type.find(" x ");
      type.starts_with('<') && !type.starts_with("<{") && times != kNone) {
    lanes = parse_number(type.substr(1, times - 1)).value_or(0);
    type = type.substr(times + 3, type.size() - times - 4);
  }
  std::size_t bits = 0;
  if (type == "half" || type == "bfloat") bits = 16;
  if (type == "float") bits = 32;
  if (type == "double" || type.starts_with("ptr")) bits = type == "ptr addrspace(8)" ? 128 : 64;
  if (type.starts_with('i')) bits = parse_number(type.substr(1)).value_or(0);
  return (lanes * bits + 7) / 8;
}

std::string size_expression(std::string_view type) {
  if (const std::size_t bytes = scalar_bytes(type)) return std::to_string(bytes);
  return concat("ptrtoint (ptr getelementptr (", type, ", ptr null, i32 1) to i64)");
}

std::string flatten_spaces(std::string text) {
  replace_all(text, "ptr addrspace(8)", "i128");
  for (const char space : std::string_view("1345")) {
    replace_all(text, concat(", addrspace(", space, ")"), "");  // an alloca's
    replace_all(text, concat(" addrspace(", space, ")"), "");
  }
  replace_all(text, "addrspacecast", "bitcast");
  return text;
}

}  // namespace gfxgen::runtime::sim

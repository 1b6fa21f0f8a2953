#include "sim/ir/tokens.hpp"

#include <algorithm>

namespace gfxgen::runtime::sim::ir {
namespace {

bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; }

bool is_in_word(char c) {
  return is_letter(c) || (c >= '0' && c <= '9') || c == '.' || c == '-' || c == '+' || c == '$';
}

std::string unescape(std::string_view text) {
  std::string plain;
  for (std::size_t k = 0; k < text.size(); ++k) {
    if (text[k] != '\\') {
      plain += text[k];
    } else if (text.substr(k + 1).starts_with('\\')) {
      plain += text[++k];
    } else {
      const std::string_view digits = text.substr(k + 1, 2);
      std::uint8_t code = 0;
      if (std::from_chars(digits.data(), digits.data() + digits.size(), code, 16).ptr -
              digits.data() !=
          2) {
        fail("a string has a bad escape");
      }
      plain += static_cast<char>(code);
      k += 2;
    }
  }
  return plain;
}

}  // namespace

void Tokens::advance() {
  for (;;) {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size()));
    if (!rest_.starts_with("/*")) break;  // clang 23 explains some constant arguments
    const auto close = rest_.find("*/", 2);
    if (close == std::string_view::npos) fail("a comment has no end");
    rest_.remove_prefix(close + 2);
  }
  if (rest_.starts_with(';')) rest_ = {};
  std::size_t end = !rest_.empty() && contains("%@!#", rest_.substr(0, 1)) ? 1 : 0;
  if (rest_.substr(end).starts_with('"')) {
    end = rest_.find('"', end + 1) + 1;
    if (end == 0) fail("a string has no end");
  } else {
    while (end < rest_.size() && is_in_word(rest_[end])) ++end;
  }
  token_ = rest_.substr(0, std::max<std::size_t>(end, 1));
  rest_.remove_prefix(token_.size());
}

bool Tokens::at_word() const { return !at_end() && is_letter(token_[0]); }

std::string_view Tokens::take() {
  if (at_end()) fail_expecting("more");
  const std::string_view token = token_;
  advance();
  return token;
}

bool Tokens::take_if(std::string_view token) {
  if (token_ != token) return false;
  advance();
  return true;
}

void Tokens::expect(std::string_view token) {
  if (!take_if(token)) fail_expecting(concat("'", token, "'"));
}

std::uint64_t Tokens::number() {
  const auto value = parse_number(token_);
  if (!value) fail_expecting("a number");
  advance();
  return *value;
}

std::string Tokens::name(char sigil) {
  if (token_.size() < 2 || token_[0] != sigil)
    fail_expecting(sigil == '"' ? "a string" : concat("a name with ", sigil));
  const std::string_view text = take().substr(sigil == '"' ? 0 : 1);
  return text[0] == '"' ? unescape(text.substr(1, text.size() - 2)) : std::string(text);
}

void Tokens::skip() {
  int depth = 0;
  do {
    const std::string_view token = take();
    depth += static_cast<int>(contains("([{", token)) - static_cast<int>(contains(")]}", token));
  } while (depth > 0);
}

void Tokens::fail_expecting(std::string_view what) const {
  if (at_end()) fail("expected ", what, " before the end of the line");
  fail("expected ", what, ", not '", token_.substr(0, 60), "'");
}

}  // namespace gfxgen::runtime::sim::ir

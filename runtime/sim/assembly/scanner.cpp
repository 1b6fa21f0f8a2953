#include "sim/assembly/scanner.hpp"

#include <algorithm>
#include <charconv>

#include "sim/assembly/statement.hpp"

namespace gfxgen::runtime::sim::isa {
namespace {

constexpr int kMostDepth = 64;

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; }

std::uint64_t quotient(std::uint64_t a, std::uint64_t b) {
  if (b == 0) refuse("it divides by zero");
  if (b == ~std::uint64_t{0}) return -a;  // the host traps on the lowest number over -1
  return static_cast<std::uint64_t>(static_cast<std::int64_t>(a) / static_cast<std::int64_t>(b));
}

std::uint64_t shift_count(std::uint64_t count) {
  if (count >= 64) refuse("it shifts a constant by ", count);
  return count;
}

}  // namespace

void Scanner::skip_spaces() {
  rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t"), rest_.size()));
}

bool Scanner::at_end() {
  skip_spaces();
  return rest_.empty();
}

bool Scanner::take_if(std::string_view symbol) {
  skip_spaces();
  return remove_prefix(rest_, symbol);
}

void Scanner::expect(std::string_view symbol) {
  if (!take_if(symbol)) refuse_rest();
}

void Scanner::refuse_rest() const {
  if (rest_.empty()) refuse("it ends too soon");
  refuse("the syntax of '", rest_.substr(0, 40), "' is unknown");
}

std::string_view Scanner::word() {
  if (at_end() || !is_letter(rest_[0])) return {};
  std::size_t end = 1;
  while (end < rest_.size() && (is_letter(rest_[end]) || is_digit(rest_[end]))) ++end;
  const std::string_view found = rest_.substr(0, end);
  rest_.remove_prefix(end);
  return found;
}

std::uint64_t Scanner::literal() {
  const int base = take_if("0x") || take_if("0X") ? 16
                   : take_if("0b")                ? 2
                   : rest_.starts_with('0')       ? 8
                                                  : 10;
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value, base);
  if (error != std::errc()) refuse_rest();
  rest_.remove_prefix(static_cast<std::size_t>(end - rest_.data()));
  if (!rest_.empty() && (is_letter(rest_[0]) || is_digit(rest_[0]))) refuse_rest();
  return value;
}

std::optional<double> Scanner::real() {
  skip_spaces();
  const std::size_t digits = rest_.find_first_not_of("0123456789");
  if (digits == 0 || digits == std::string_view::npos || !contains(".eE", rest_.substr(digits, 1)))
    return std::nullopt;
  double value = 0;
  const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
  if (error != std::errc()) refuse_rest();
  rest_.remove_prefix(static_cast<std::size_t>(end - rest_.data()));
  return value;
}

bool Scanner::take_operator(std::string_view symbol) {
  Scanner ahead = *this;
  if (!ahead.take_if(symbol) || Scanner(ahead).take_if("$")) return false;
  *this = ahead;
  return true;
}

std::uint64_t Scanner::expression() { return sum(0); }

std::uint64_t Scanner::sum(int depth) {
  for (std::uint64_t value = bitwise(depth);;) {
    if (take_operator("+")) {
      value += bitwise(depth);
    } else if (take_operator("-")) {
      value -= bitwise(depth);
    } else {
      return value;
    }
  }
}

std::uint64_t Scanner::bitwise(int depth) {
  for (std::uint64_t value = product(depth);;) {
    if (take_operator("|")) {
      value |= product(depth);
    } else if (take_operator("&")) {
      value &= product(depth);
    } else if (take_operator("^")) {
      value ^= product(depth);
    } else {
      return value;
    }
  }
}

std::uint64_t Scanner::product(int depth) {
  for (std::uint64_t value = factor(depth);;) {
    if (take_operator("*")) {
      value *= factor(depth);
    } else if (take_operator("/")) {
      value = quotient(value, factor(depth));
    } else if (take_operator("<<")) {
      value <<= shift_count(factor(depth));
    } else if (take_operator(">>")) {
      value >>= shift_count(factor(depth));
    } else {
      return value;
    }
  }
}

std::uint64_t Scanner::factor(int depth) {
  if (depth > kMostDepth) refuse("an expression is nested more than ", kMostDepth, " deep");
  if (take_if("-")) return -factor(depth + 1);
  if (take_if("~")) return ~factor(depth + 1);
  if (!take_if("(")) return literal();
  const std::uint64_t value = sum(depth + 1);
  expect(")");
  return value;
}

}  // namespace gfxgen::runtime::sim::isa

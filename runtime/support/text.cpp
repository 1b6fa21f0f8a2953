#include "support/text.hpp"

#include <algorithm>

namespace gfxgen::runtime {

TextStream::TextStream() { stream_.imbue(std::locale::classic()); }
TextStream::~TextStream() = default;
std::string TextStream::text() const { return stream_.str(); }

std::string_view trim(std::string_view text) {
  const auto first = text.find_first_not_of(" \t\r\n");
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(" \t\r\n") - first + 1);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return lower;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t start = 0;;) {
    const auto end = text.find(separator, start);
    parts.push_back(text.substr(start, end - start));
    if (end == std::string_view::npos) return parts;
    start = end + 1;
  }
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) {
    if (&part != parts.data()) text += separator;
    text += part;
  }
  return text;
}

bool is_identifier(std::string_view text) {
  const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
  const auto is_word = [&](char c) {
    return is_digit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  };
  return !text.empty() && !is_digit(text.front()) && std::ranges::all_of(text, is_word);
}

std::optional<std::uint64_t> parse_number(std::string_view text) {
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return number;
}

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::uint64_t environment_number(const char* name, std::uint64_t otherwise) {
  const std::string value = environment(name);
  if (value.empty()) return otherwise;
  const auto number = parse_number(trim(value));
  if (!number || *number > UINT32_MAX) fail(name, " must be a whole number, not '", value, "'");
  return *number;
}

bool environment_flag(const char* name) {
  const std::string value = lower_case(trim(environment(name)));
  return !value.empty() && value != "0" && value != "false" && value != "no" && value != "off";
}

}  // namespace gfxgen::runtime

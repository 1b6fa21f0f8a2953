#pragma once

#include <charconv>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "gfxgen/runtime/error.hpp"

namespace gfxgen::runtime {

/// A stream in the classic locale. Its code is out of line, since every message has one.
class TextStream {
 public:
  TextStream();
  ~TextStream();
  TextStream(const TextStream&) = delete;
  TextStream& operator=(const TextStream&) = delete;

  std::ostream& out() { return stream_; }
  [[nodiscard]] std::string text() const;

 private:
  std::ostringstream stream_;
};

template <class... Parts>
std::string concat(const Parts&... parts) {
  TextStream stream;
  (stream.out() << ... << parts);
  return stream.text();
}

template <class... Parts>
[[noreturn]] void fail(const Parts&... parts) {
  throw Error(concat(parts...));
}

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

std::string_view trim(std::string_view text);
std::string lower_case(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(const std::vector<std::string>& parts, std::string_view separator);
bool is_identifier(std::string_view text);

/// The whole of `text` as a decimal number.
std::optional<std::uint64_t> parse_number(std::string_view text);

/// An environment variable, or an empty string.
std::string environment(const char* name);
std::uint64_t environment_number(const char* name, std::uint64_t otherwise);
/// Set, and not to "0", "false", "no" or "off".
bool environment_flag(const char* name);

}  // namespace gfxgen::runtime

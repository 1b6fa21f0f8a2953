#include "dispatch/includes.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <vector>

#include "support/files.hpp"
#include "support/text.hpp"

namespace gfxgen::runtime {
namespace {

using Source = std::pair<std::string_view, std::string_view>;  // its path and its text

/// Whether the text after a '#' names a directive that reads a file, or hides its name behind a
/// comment or a line splice.
bool may_read_a_file(std::string_view rest) {
  constexpr std::array kStarts = {"include", "import", "embed", "/*"};
  const auto name_end = rest.find_first_not_of("abcdefghijklmnopqrstuvwxyz");
  return (name_end != std::string_view::npos && rest[name_end] == '\\') ||
         std::ranges::any_of(kStarts, [&](const char* start) { return rest.starts_with(start); });
}

/// Each directive that may read a file, from after its '#' to the end of its line.
std::vector<std::string_view> directives_of(std::string_view text) {
  std::vector<std::string_view> found;
  for (const std::string_view mark : {"#", "%:"}) {
    for (auto at = text.find(mark); at != std::string_view::npos; at = text.find(mark, at + 1)) {
      const auto start = std::min(text.find_first_not_of(" \t", at + mark.size()), text.size());
      const auto rest = text.substr(start);
      if (may_read_a_file(rest)) found.push_back(rest.substr(0, rest.find_first_of("#\r\n")));
    }
  }
  return found;
}

/// The source that the compiler takes for a plain `include "x"` or `include <x>` in `includer`.
std::optional<Source> resolve(std::string_view directive, const fs::path& includer,
                              const Library::Files& sources) {
  const auto open = directive.find_first_of("\"<");
  if (open == std::string_view::npos || trim(directive.substr(0, open)) != "include") return {};
  const bool quoted = directive[open] == '"';
  const std::string_view name = split(directive.substr(open + 1), quoted ? '"' : '>')[0];
  std::vector<fs::path> folders = {"include"};
  if (quoted) folders.insert(folders.begin(), includer.parent_path());
  for (const fs::path& folder : folders) {
    const auto source = sources.find((folder / name).lexically_normal().string());
    if (source != sources.end()) return Source(source->first, source->second);
  }
  return {};
}

}  // namespace

std::optional<std::string> outside_include(const Job& job) {
  std::vector<Source> unread = {{"main.hip", job.source}};
  std::set<std::string_view> seen;
  while (!unread.empty()) {
    const auto [path, text] = unread.back();
    unread.pop_back();
    for (const char* test : {"__has_include", "__has_embed"}) {
      if (text.find(test) != std::string_view::npos) return test;
    }
    for (const std::string_view directive : directives_of(text)) {
      const auto source = resolve(directive, path, job.library.sources());
      if (!source) return concat("#", trim(directive));
      if (seen.insert(source->first).second) unread.push_back(*source);
    }
  }
  return {};
}

}  // namespace gfxgen::runtime

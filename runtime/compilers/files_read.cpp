#include "compilers/files_read.hpp"

#include "support/text.hpp"

namespace gfxgen::runtime {
namespace {

constexpr const char* kList = "files-read";

/// The words of a rule for Make, with clang's escapes undone.
std::vector<std::string> words_of(std::string_view rule) {
  std::vector<std::string> words(1);
  for (std::size_t k = 0; k < rule.size(); ++k) {
    const std::string_view pair = rule.substr(k, 2);
    if (pair == "\\ " || pair == "\\#" || pair == "$$") {
      words.back() += rule[++k];
    } else if (pair != "\\\n" && rule[k] != ' ' && rule[k] != '\n') {
      words.back() += rule[k];
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

}  // namespace

std::vector<std::string> flags_to_list_files(const fs::path& folder) {
  // clang 23's driver keeps -MD from the device's compile.
  return {"-Xclang", "-dependency-file", "-Xclang", (folder / kList).string(), "-Xclang", "-MT",
          "-Xclang", "output",           "-Xclang", "-sys-header-deps"};
}

std::optional<std::vector<fs::path>> files_read_outside(const fs::path& folder) {
  std::error_code ignored;
  if (!fs::exists(folder / kList, ignored)) return std::nullopt;
  std::vector<fs::path> files;
  for (const std::string& word : words_of(read_file(folder / kList))) {
    // The folder will be gone, so no path may lead through it.
    const fs::path path = (folder / word).lexically_normal();
    if (path.string().starts_with((folder / "").lexically_normal().string())) continue;
    files.push_back(word.starts_with('/') && !word.starts_with(folder.string()) ? fs::path(word)
                                                                                : path);
  }
  return files;
}

}  // namespace gfxgen::runtime

#include "support/rocm.hpp"

#include "support/text.hpp"

namespace gfxgen::runtime {
namespace {

constexpr const char* kUsualRoot = "/opt/rocm";

std::vector<std::string>& wheels() {
  static std::vector<std::string> roots;
  return roots;
}

std::vector<std::string>& header_wheels() {
  static std::vector<std::string> roots;
  return roots;
}

std::vector<std::string> under(const std::vector<std::string>& roots,
                               const std::vector<std::string>& subfolders) {
  std::vector<std::string> folders;
  for (const std::string& root : roots) {
    if (root.empty()) continue;
    for (const std::string& subfolder : subfolders) folders.push_back(concat(root, "/", subfolder));
  }
  return folders;
}

}  // namespace

void set_rocm_wheels(std::vector<std::string> roots, std::vector<std::string> header_roots) {
  wheels() = std::move(roots);
  header_wheels() = std::move(header_roots);
}

SharedLibrary open_rocm_library(const char* override, const std::vector<std::string>& names) {
  return {override,
          names,
          {.before_loader = under(wheels(), {"lib"}),
           .after_loader = under({environment("ROCM_PATH"), kUsualRoot}, {"lib"})}};
}

std::vector<std::string> rocm_roots() {
  std::vector<std::string> roots = {environment("ROCM_PATH")};
  roots.insert(roots.end(), wheels().begin(), wheels().end());
  roots.emplace_back(kUsualRoot);
  roots.insert(roots.end(), header_wheels().begin(), header_wheels().end());
  return roots;
}

std::vector<std::string> rocm_compiler_folders() {
  return under(rocm_roots(), {"llvm/bin", "lib/llvm/bin"});
}

}  // namespace gfxgen::runtime

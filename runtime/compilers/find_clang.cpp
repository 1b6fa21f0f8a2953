// Which clang to use, and what to tell a user who has none.
#include <unistd.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <set>

#include "compilers/clang.hpp"
#include "support/fork_guard.hpp"
#include "support/process.hpp"
#include "support/rocm.hpp"
#include "support/text.hpp"

namespace gfxgen::runtime {
namespace {

constexpr int kNewestName = 40;  // how far to look for a "clang-N"
constexpr int kNewestInDebian12 = 22;
constexpr int kNewestInUbuntu2404 = 20;

bool is_program(const fs::path& path) {
  std::error_code ignored;
  return access(path.c_str(), X_OK) == 0 && fs::is_regular_file(path, ignored);
}

/// Empty if there is none.
std::string on_path(const std::string& name) {
  if (contains(name, "/")) return is_program(name) ? fs::absolute(name).string() : "";
  const std::string folders = environment("PATH");
  for (const std::string_view folder : split(folders, ':')) {
    const fs::path path = fs::path(folder) / name;
    if (path.is_absolute() && is_program(path)) return path.string();
  }
  return "";
}

std::vector<std::string> candidates() {
  std::vector<std::string> names = {environment("GFXGEN_CLANG")};
  for (const std::string& folder : rocm_compiler_folders())
    names.push_back(concat(folder, is_program(folder + "/clang") ? "/clang" : "/amdclang"));
  for (int major = kNewestName; major >= Clang::kOldest; --major)
    names.push_back(concat("clang-", major));
  names.insert(names.end(), {"amdclang", "clang"});
  return names;
}

/// The first line of `--version`, asked once for each program.
std::string version_of(const std::string& path) {
  static std::mutex mutex;
  static std::map<std::string, std::string> versions;
  const ForkGuard guard;
  const std::scoped_lock lock(mutex);
  if (!versions.contains(path)) {
    const std::string output = run_process({path, "--version"}, "/", compile_timeout()).output;
    versions[path] = output.substr(0, output.find('\n'));
  }
  return versions[path];
}

int oldest_for(const Job& job) {
  const auto targets = job.library.targets();
  const auto target = std::ranges::find(targets, job.target.chip, &TargetInfo::name);
  return std::max(Clang::kOldest, target == targets.end() ? 0 : target->min_clang);
}

std::string need_of(const std::string& purpose, int min_version) {
  return concat(purpose, " needs clang ", min_version, " or later");
}

std::string what_to_install(int min_version) {
  const auto packages = [](int major) { return concat("clang-", major, " and lld-", major); };
  if (min_version > kNewestInDebian12)
    return concat(packages(min_version), " from LLVM's own packages, or a later ROCm");
  return concat(packages(kNewestInDebian12), " on Debian 12, ",
                min_version <= kNewestInUbuntu2404
                    ? packages(kNewestInUbuntu2404) + " on Ubuntu 24.04"
                    : "or from LLVM's own packages on Ubuntu 24.04");
}

}  // namespace

Clang::Clang(std::string path) : path_(std::move(path)), version_(version_of(path_)) {
  constexpr std::string_view label = "clang version ";
  if (const auto start = version_.find(label); start != std::string::npos) {
    const auto numbers = split(std::string_view(version_).substr(start + label.size()), '.');
    major_ = static_cast<int>(parse_number(numbers[0]).value_or(0));
  }
}

std::vector<std::string> Clang::installed() {
  std::vector<std::string> paths;
  std::set<fs::path> files;  // one program often has several names
  for (const std::string& name : candidates()) {
    std::error_code ignored;
    const std::string path = on_path(name);
    if (!path.empty() && files.insert(fs::canonical(path, ignored)).second) paths.push_back(path);
  }
  return paths;
}

Clang Clang::at(const std::string& path, const Job& job) {
  Clang clang(path);
  if (const int oldest = oldest_for(job); clang.major_ < oldest)
    fail(need_of(job.target.chip, oldest), ", and this one says '", clang.version_, "'");
  return clang;
}

Clang Clang::find(int min_version, const std::string& purpose) {
  const std::string need = need_of(purpose, min_version);
  if (const std::string chosen = environment("GFXGEN_CLANG"); !chosen.empty()) {
    const std::string path = on_path(chosen);
    if (path.empty()) fail("the compiler '", chosen, "' that GFXGEN_CLANG names was not found");
    Clang clang(path);
    if (clang.major_ < min_version) fail(need, ", but GFXGEN_CLANG names '", clang.version_, "'");
    return clang;
  }
  std::string passed_over;
  for (const std::string& path : installed()) {
    try {
      Clang clang(path);
      if (clang.major_ >= min_version) return clang;
      passed_over += clang.major_ > 0 ? concat("; ", path, " is clang ", clang.major_)
                                      : concat("; ", path, " says '", clang.version_, "'");
      if (clang.major_ < kOldest && clang.version_.starts_with("AMD clang"))
        passed_over += " (ROCm up to 6.3 ships none newer, but its HIP works with another clang)";
    } catch (const Error& error) {
      passed_over += concat("; ", error.what());
    }
  }
  fail("no compiler was found: ", need, passed_over, ". Install one (",
       what_to_install(min_version), "), or set GFXGEN_CLANG");
}

Clang Clang::find(const Job& job) { return find(oldest_for(job), job.target.chip); }

}  // namespace gfxgen::runtime

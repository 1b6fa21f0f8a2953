#include "compilers/clang.hpp"

#include <unistd.h>

#include <algorithm>
#include <map>
#include <mutex>

#include "support/fork_guard.hpp"
#include "support/process.hpp"
#include "support/shared_library.hpp"
#include "support/text.hpp"

namespace gfxgen::runtime {
namespace {

constexpr int kNewestName = 40;  // how far to look for a "clang-N"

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
  std::vector<std::string> names = rocm_folders("llvm/bin/clang");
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

std::vector<std::string> flags_for(const Job& job) {
  std::vector<std::string> flags = {
      "-x", "hip", "-std=c++17", "-O3", "--offload-device-only", "--no-gpu-bundle-output",
      "-nogpuinc", "-nogpulib", "--offload-arch=" + job.target.str(), "-Iinclude",
      "-fno-gpu-flush-denormals-to-zero",  // gfx803 alone would flush
      "-fuse-cuid=none",                   // the default hashes a path into the output
      // Every ROCm 6 loads version 5; generic targets exist only from 6 on.
      job.target.chip.ends_with("-generic") ? "-mcode-object-version=6"
                                            : "-mcode-object-version=5"};
  if (job.product != Product::binary) flags.emplace_back("-S");
  if (job.product == Product::simulation) {
    flags.emplace_back("-emit-llvm");
    // The optimiser would turn first_lane(x / 64) into first_lane(x) / 64, and the simulator
    // would then blame the kernel for a divergent x.
    flags.emplace_back(
        "-D__builtin_amdgcn_readfirstlane(...)=__builtin_amdgcn_readfirstlane("
        R"(({ int gfxsim_x = (__VA_ARGS__); asm("" : "+v"(gfxsim_x)); gfxsim_x; })))");
    // clang 23 would turn a constant pattern into DPP or a swizzle, which are not modelled.
    flags.emplace_back(
        "-D__builtin_amdgcn_ds_bpermute(gfxsim_at, ...)=__builtin_amdgcn_ds_bpermute("
        R"(({ int gfxsim_x = (gfxsim_at); asm("" : "+v"(gfxsim_x)); gfxsim_x; }), __VA_ARGS__))");
  }
  for (const std::string& define : job.defines) flags.push_back("-D" + define);
  flags.emplace_back("main.hip");
  return flags;
}

}  // namespace

Clang::Clang(std::string path) : path_(std::move(path)), version_(version_of(path_)) {
  constexpr std::string_view label = "clang version ";
  if (const auto at = version_.find(label); at != std::string::npos) {
    const auto numbers = split(std::string_view(version_).substr(at + label.size()), '.');
    major_ = static_cast<int>(parse_number(numbers[0]).value_or(0));
  }
}

Clang Clang::find(int min_version, const std::string& purpose) {
  const std::string need = concat(purpose, " needs clang ", min_version, " or later");
  if (const std::string chosen = environment("GFXGEN_CLANG"); !chosen.empty()) {
    const std::string path = on_path(chosen);
    if (path.empty()) fail("the compiler '", chosen, "' that GFXGEN_CLANG names was not found");
    Clang clang(path);
    if (clang.major_ < min_version) fail(need, ", but GFXGEN_CLANG names '", clang.version_, "'");
    return clang;
  }
  for (const std::string& name : candidates()) {
    if (const std::string path = on_path(name); !path.empty()) {
      if (Clang clang(path); clang.major_ >= min_version) return clang;
    }
  }
  fail("no compiler was found: ", need,
       ". Install one (on Debian, clang-22 and lld-22), or set GFXGEN_CLANG");
}

Clang Clang::find(const Job& job) {
  const auto targets = job.library.targets();
  const auto target = std::ranges::find(targets, job.target.chip, &TargetInfo::name);
  return find(std::max(kOldest, target == targets.end() ? 0 : target->min_clang), job.target.chip);
}

std::string Clang::identity(const Job& job) const {
  return concat(version_, "\n", join(flags_for(job), "\n"));
}

Compiled Clang::compile(const Job& job) const {
  const TemporaryFolder folder;
  for (const auto& [name, text] : job.library.sources()) {
    if (name.ends_with(".hpp") || contains(job.source, name))
      write_file(folder.path() / name, text);
  }
  write_file(folder.path() / "main.hip", job.source);
  return run(job, folder.path(), flags_for(job));
}

Compiled Clang::run(const Job& job, const fs::path& folder, std::vector<std::string> flags) const {
  flags.insert(flags.begin(), path_);
  flags.insert(flags.end(), {"-o", "output"});
  const ProcessResult result = run_process(flags, folder, compile_timeout());
  if (!result.succeeded) fail_to_compile(job, result.output);
  return {read_file(folder / "output"), join(flags, " "), result.output};
}

}  // namespace gfxgen::runtime

#include "compilers/clang.hpp"

#include "support/process.hpp"
#include "support/text.hpp"

namespace gfxgen::runtime {
namespace {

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

/// Debian and Ubuntu package lld apart from clang. The messages are for gfx and for the host.
bool lacks_linker(const std::string& output) {
  return contains(output, "lld\" doesn't exist") || contains(output, "invalid linker name");
}

}  // namespace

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
  if (!result.succeeded && lacks_linker(result.output)) {
    fail("cannot compile ", job.entry, " for ", job.target.str(), ": ", path_,
         " finds no ld.lld; install lld-", major_, "\n", trim(result.output));
  }
  if (!result.succeeded) fail_to_compile(job, result.output);
  return {read_file(folder / "output"), join(flags, " "), result.output};
}

}  // namespace gfxgen::runtime

#include "compilers/clang.hpp"

#include "support/process.hpp"
#include "support/text.hpp"

namespace gfxgen::runtime {
namespace {

/// Every ROCm 6 loads version 5; generic targets exist only from 6 on.
std::string code_object_version(const Job& job) {
  return concat("-mcode-object-version=", job.target.chip.ends_with("-generic") ? 6 : 5);
}

std::vector<std::string> flags_for(const Job& job) {
  std::vector<std::string> flags = {"-x",
                                    "hip",
                                    "-std=c++17",
                                    "-O3",
                                    "--offload-device-only",
                                    "--no-gpu-bundle-output",
                                    "-nogpuinc",
                                    "-nogpulib",
                                    "--offload-arch=" + job.target.str(),
                                    "-Iinclude",
                                    "-fno-gpu-flush-denormals-to-zero",  // gfx803 alone would flush
                                    "-fuse-cuid=none",  // the default hashes a path into the output
                                    code_object_version(job)};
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

Compiled Clang::code_object_for(const Job& job, const std::string& ir) const {
  // flags_for puts assembly before these two, so such IR is not quite what the chip would get.
  if (contains(ir, "llvm.amdgcn.readfirstlane") || contains(ir, "llvm.amdgcn.ds.bpermute")) {
    Job real = job;
    real.product = Product::binary;
    return compile(real);
  }
  const TemporaryFolder folder;
  write_file(folder.path() / "device.ll", ir);
  return run(job, folder.path(),
             {"-x", "ir", "--target=amdgcn-amd-amdhsa", "-mcpu=" + job.target.str(), "-O3",
              "-Xclang", "-disable-llvm-passes", "-nogpulib", code_object_version(job),
              "-Wl,--no-undefined", "-w", "device.ll"});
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

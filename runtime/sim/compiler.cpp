#include "sim/compiler.hpp"

#include <sys/utsname.h>

#include "sim/retarget.hpp"
#include "support/text.hpp"

namespace gfxgen::runtime::sim {
namespace {

// The device's optimiser has run already, and the host's would take longer than most launches.
std::vector<std::string> host_flags() {
  return {"-x", "ir",     "-O0", "-fPIC", "-shared", "-nostdlib", "-fuse-ld=lld", "-Wl,-Bsymbolic",
          "-w", "host.ll"};
}

class SimCompiler final : public Compiler {
 public:
  explicit SimCompiler(Clang clang) : clang_(std::move(clang)) {}

  [[nodiscard]] std::string version() const override { return clang_.version(); }

  [[nodiscard]] std::string identity(const Job& job) const override {
    utsname host{};
    uname(&host);
    // The build passes a hash of the simulator's sources.
    return concat(clang_.identity(job), "\n", join(host_flags(), "\n"), "\n", host.machine, "\n",
                  GFXGEN_SIM_VERSION);
  }

  [[nodiscard]] Compiled compile(const Job& job) const override {
    const Compiled device = clang_.compile(job);
    // The IR alone would hide what the chip's back end and linker refuse.
    const Compiled real = clang_.code_object_for(job, device.bytes);
    const TemporaryFolder folder;
    write_file(folder.path() / "host.ll", retarget(device.bytes, device.symbol));
    Compiled host = clang_.run(job, folder.path(), host_flags());
    return {std::move(host.bytes), join({device.command, real.command, host.command}, "\n"),
            device.log + host.log, device.symbol, device.files_read};
  }

 private:
  Clang clang_;
};

}  // namespace

std::unique_ptr<Compiler> make_compiler(Clang clang) {
  return std::make_unique<SimCompiler>(std::move(clang));
}

}  // namespace gfxgen::runtime::sim

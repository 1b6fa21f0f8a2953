#include "dispatch/find_compiler.hpp"

#include "compilers/clang.hpp"
#include "compilers/rtc.hpp"
#include "sim/compiler.hpp"
#include "support/text.hpp"

namespace gfxgen::runtime {

std::unique_ptr<Compiler> find_compiler(const Job& job) {
  if (job.target.is_nvidia()) return open_nvrtc();
  if (job.product == Product::simulation) return sim::make_compiler(Clang::find(job));
  try {
    return std::make_unique<Clang>(Clang::find(job));
  } catch (const Error& no_clang) {
    if (job.product != Product::binary || !environment("GFXGEN_CLANG").empty()) throw;
    try {
      return open_hiprtc(job.target);
    } catch (const Error& no_hiprtc) {
      fail(no_clang.what(), ". Nor can hipRTC stand in: ", no_hiprtc.what());
    }
  }
}

}  // namespace gfxgen::runtime

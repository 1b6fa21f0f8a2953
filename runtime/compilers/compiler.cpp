#include "compilers/compiler.hpp"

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

std::chrono::seconds compile_timeout() {
  return std::chrono::seconds(environment_number("GFXGEN_COMPILE_TIMEOUT", 600));
}

void fail_to_compile(const Job& job, const std::string& log) {
  // The first line is all that some callers show, so it carries the first error.
  std::string_view first;
  for (const std::string_view line : split(log, '\n')) {
    if (first.empty() && contains(lower_case(line), "error")) first = line;
  }
  if (first.empty()) first = split(trim(log), '\n').front();
  fail("cannot compile ", job.entry, " for ", job.target.str(), ": ", first, "\n", trim(log));
}

Job job_for(const Library& library, const KernelInfo& kernel, TargetId target, Product product) {
  return {library,
          std::move(target),
          product,
          kernel.entry,
          concat("#include \"", kernel.source, "\"\n"),
          {"GFXGEN_ONLY", "GFXGEN_ONLY_" + kernel.entry}};
}

}  // namespace gfxgen::runtime

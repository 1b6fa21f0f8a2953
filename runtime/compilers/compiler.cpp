#include "compilers/compiler.hpp"

#include "support/text.hpp"

namespace gfxgen::runtime {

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

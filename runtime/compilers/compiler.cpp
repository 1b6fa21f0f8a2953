#include "compilers/compiler.hpp"

#include <algorithm>

#include "compilers/hip_files.hpp"
#include "support/text.hpp"

namespace gfxgen::runtime {
namespace {

bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts, [&](std::string_view part) { return contains(text, part); });
}

/// The source shows no need of HIP's headers, and they are broken or take a name of its own.
bool is_hip_to_blame(std::string_view plain, std::string_view with_hip) {
  return !speaks_of_hip(plain) &&
         contains_any(split(with_hip, '\n')[0],
                      {"redefinition", "conflict", "ambiguous", "fatal error", "/include/hip/"});
}

}  // namespace

CompileError with_advice(std::string failure, std::string_view advice) {
  failure.insert(std::min(failure.find('\n'), failure.size()), concat(". ", advice));
  return CompileError(failure);
}

bool speaks_of_hip(std::string_view failure) {
  return contains_any(failure, {"'hip/", "/hip/hip_", "'__global__'", "'__device__'", "'threadIdx'",
                                "'blockIdx'", "__ockl_", "__ocml_", "__host__ function"});
}

std::string Compiler::header_search() const {
  const auto hip = HipFiles::find();
  return join(
      {hip ? hip->root.string() : "", environment("CPATH"), environment("CPLUS_INCLUDE_PATH")},
      "\n");
}

std::chrono::seconds compile_timeout() {
  return std::chrono::seconds(environment_number("GFXGEN_COMPILE_TIMEOUT", 600));
}

void fail_to_compile(const Job& job, const std::string& log) {
  // The first line is all that some callers show, so it carries the first error.
  std::string_view first;
  for (const std::string_view line : split(log, '\n')) {
    if (first.empty() && !line.starts_with("In file included") &&
        contains(lower_case(line), "error"))
      first = line;
  }
  if (first.empty()) first = split(trim(log), '\n').front();
  throw CompileError(concat("cannot compile ", job.entry.empty() ? "the source" : job.entry,
                            " for ", job.target.str(), ": ", first, "\n", trim(log)));
}

Compiled with_hip_if_needed(const std::function<Compiled()>& without_hip,
                            const std::function<Compiled(const std::string&)>& with_hip) {
  try {
    return without_hip();
  } catch (const CompileError& plain) {
    try {
      return with_hip(plain.what());
    } catch (const CompileError& second) {
      if (is_hip_to_blame(plain.what(), second.what())) throw plain;
      throw;
    }
  }
}

std::string define_directive(const std::string& define) {
  const auto equals = define.find('=');
  const std::string value = equals == std::string::npos ? "1" : define.substr(equals + 1);
  // The empty line ends a value whose last character is a backslash.
  return concat("#define ", define.substr(0, equals), " ", value, "\n\n");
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

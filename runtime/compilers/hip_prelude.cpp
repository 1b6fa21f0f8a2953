#include "compilers/hip_prelude.hpp"

#include "compilers/device_libraries.hpp"
#include "support/text.hpp"

namespace gfxgen::runtime {
namespace {

// HIP's older headers leave these declarations to clang's, which dropped many in release 23.
constexpr std::string_view kMathDeclarations = R"(
#if __clang_major__ >= 23 && __has_include(<hip/amd_detail/hip_fp16_math_fwd.h>)
#include <hip/amd_detail/amd_hip_common.h>
#include <hip/amd_detail/host_defines.h>
#undef __CLANG_HIP_RUNTIME_WRAPPER_INCLUDED__
#include <hip/amd_detail/hip_fp16_math_fwd.h>
#include <hip/amd_detail/math_fwd.h>
#define __CLANG_HIP_RUNTIME_WRAPPER_INCLUDED__ 1
#endif
)";

/// Any other macro, such as T, could only break HIP's headers.
bool configures_headers(std::string_view name) {
  return name.starts_with('_') || name == "NDEBUG" || contains(name, "HIP") ||
         contains(name, "ROCM") || contains(name, "AMD");
}

/// For each of HIP's headers, one of the same name that reads it with these macros set aside.
void write_guards(const std::vector<std::string>& macros, const HipFiles& hip,
                  const fs::path& folder) {
  std::string hide;
  std::string restore;
  for (const std::string& macro : macros) {
    hide += concat("#pragma push_macro(\"", macro, "\")\n#undef ", macro, "\n");
    restore += concat("#pragma pop_macro(\"", macro, "\")\n");
  }
  for (const fs::path& header : children(hip.root / "include/hip")) {
    if (header.extension() != ".h") continue;
    const std::string name = "hip/" + header.filename().string();
    write_file(folder / name, concat(hide, "#include_next <", name, ">\n", restore));
  }
}

}  // namespace

std::vector<std::string> write_hip_prelude(const Job& job, const HipFiles& hip,
                                           bool with_runtime_header, const fs::path& folder) {
  std::vector<std::string> flags = {"--rocm-path=" + hip.root.string(),
                                    concat("--hip-version=", hip.major, ".", hip.minor, ".0"),
                                    "-D__HIP_PLATFORM_AMD__",
                                    "-include",
                                    "hip-prelude.h",
                                    "-isystem",
                                    "hip-guards"};
  // clang alone would look there last, after any other HIP in /usr/include.
  if (hip.root != "/usr") flags.insert(flags.end(), {"-isystem", (hip.root / "include").string()});

  std::string prelude = "#pragma clang system_header\n";
  // clang 22 no longer defines these, which HIP 6 and kernels of its time read.
  for (const char* macro : {"__AMDGCN_WAVEFRONT_SIZE", "__AMDGCN_WAVEFRONT_SIZE__"})
    prelude += concat("#ifndef ", macro, "\n#define ", macro, " ", wave_size_of(job), "\n#endif\n");
  prelude += kMathDeclarations;
  if (with_runtime_header) prelude += "#include <hip/hip_runtime.h>\n";

  std::vector<std::string> hidden;
  for (const std::string& define : job.defines) {
    const std::string name(split(define, '=')[0]);
    if (configures_headers(name)) {
      flags.push_back("-D" + define);
    } else {
      hidden.push_back(name);
      prelude += define_directive(define);
    }
  }
  write_file(folder / "hip-prelude.h", prelude);
  if (!hidden.empty()) write_guards(hidden, hip, folder / "hip-guards");
  return flags;
}

}  // namespace gfxgen::runtime

#include "compilers/hip_files.hpp"

#include "support/rocm.hpp"
#include "support/text.hpp"

namespace gfxgen::runtime {
namespace {

constexpr const char* kOverride = "GFXGEN_HIP_ROOT";
constexpr int kOldest = 6;

bool is_file(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

int version_part(std::string_view header, std::string_view part) {
  const std::string label = concat("#define HIP_VERSION_", part, " ");
  for (const std::string_view line : split(header, '\n')) {
    if (line.starts_with(label))
      return static_cast<int>(parse_number(trim(line.substr(label.size()))).value_or(0));
  }
  return 0;
}

std::optional<HipFiles> files_under(const fs::path& root) {
  const fs::path headers = root / "include/hip";
  if (!is_file(headers / "hip_runtime.h") || !is_file(headers / "hip_version.h")) return {};
  const std::string version = read_file(headers / "hip_version.h");
  HipFiles files{fs::absolute(root), "", version_part(version, "MAJOR"),
                 version_part(version, "MINOR"), is_file(headers / "hip_fp16.h")};
  // As ROCm, AMD's wheels, conda-forge, scripts/setup and Triton keep them.
  for (const char* folder :
       {"amdgcn/bitcode", "lib/llvm/amdgcn/bitcode", "lib/amdgcn/bitcode", "bitcode", "lib"}) {
    files.bitcode = files.root / folder;
    if (files.major >= kOldest && is_file(files.bitcode / "ocml.bc") &&
        is_file(files.bitcode / "ockl.bc")) {
      return files;
    }
  }
  return {};
}

}  // namespace

std::optional<HipFiles> HipFiles::find() {
  if (const std::string root = environment(kOverride); !root.empty()) return files_under(root);
  std::vector<std::string> roots = rocm_roots();
#ifdef GFXGEN_FETCHED_HIP
  roots.emplace_back(GFXGEN_FETCHED_HIP);
#endif
  std::optional<HipFiles> first;
  for (const std::string& root : roots) {
    std::optional<HipFiles> files = root.empty() ? std::nullopt : files_under(root);
    if (files && files->is_complete) return files;
    if (!first) first = files;
  }
  return first;
}

std::string HipFiles::advice() {
  if (const std::string root = environment(kOverride); !root.empty()) {
    return concat(kOverride, " names ", root, ", which lacks include/hip of HIP ", kOldest,
                  " or later, or ocml.bc and ockl.bc");
  }
  return concat("HIP's headers were not found: install gfxgen[hip] or ROCm, or set ", kOverride);
}

std::string HipFiles::advice_on(std::string_view failure) const {
  if (!is_complete && contains(failure, "error: 'hip/"))
    return concat(root.string(), " has only some of HIP's headers: install gfxgen[hip] or ROCm");
  const std::string_view first = failure.substr(0, failure.find('\n'));
  for (const char* lacking : {"error: 'hip/", "name '__hip", "name 'hip",
                              "undeclared identifier '__hip", "undeclared identifier 'hip"}) {
    if (contains(first, lacking)) {
      return concat(root.string(), " has HIP ", major, ".", minor,
                    "; if the source needs a later one, set ", kOverride);
    }
  }
  return "";
}

}  // namespace gfxgen::runtime

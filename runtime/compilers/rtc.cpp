// NVRTC and hipRTC, which have one shape and differ in their prefix and options.
#include "compilers/rtc.hpp"

#include <dlfcn.h>

#include <algorithm>
#include <set>

#include "compilers/files_read.hpp"
#include "compilers/hip_files.hpp"
#include "compilers/kernel_name.hpp"
#include "support/files.hpp"
#include "support/rocm.hpp"
#include "support/text.hpp"

namespace gfxgen::runtime {
namespace {

/// An #include line for each of the library's headers that the source names.
std::string our_includes(const Job& job) {
  constexpr std::string_view folder = "include/";
  std::string lines;
  for (const auto& [path, text] : job.library.sources()) {
    if (!path.starts_with(folder)) continue;
    const std::string name = concat("<", path.substr(folder.size()), ">");
    if (contains(job.source, name)) lines += concat("#include ", name, "\n");
  }
  return lines;
}

/// As options, they would also apply to the header that NVRTC reads before the source. And NVRTC
/// cannot set a macro aside, so those with a name that our headers use come after the headers.
std::string with_defines(const Job& job) {
  if (job.defines.empty()) return job.source;
  const Library::Files& sources = job.library.sources();
  const auto hidden = sources.find("include/gfxgen/macros/hide.hpp");
  const std::string includes = our_includes(job);
  const bool reads_ours = hidden != sources.end() && !includes.empty();
  std::string before;
  std::string after;
  for (const std::string& define : job.defines) {
    const std::string_view name = split(define, '=')[0];
    const bool is_ours = reads_ours && contains(hidden->second, concat("#undef ", name, "\n"));
    (is_ours ? after : before) += define_directive(define);
  }
  return concat(before, after.empty() ? "" : includes, after, "#line 1\n", job.source);
}

/// NVRTC does not say what it read. This errs towards "no": the words that can read a file must
/// be absent from the caller's text, but for plain includes of the library's sources.
bool reads_only_the_library(const Job& job) {
  std::string text = job.source;
  const auto drop = [&](const std::string& part) {
    for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at))
      text.erase(at, part.size());
  };
  drop("\\\r\n");
  drop("\\\n");
  for (const auto& [path, source] : job.library.sources()) {
    if (contains(source, "include \"/") || contains(source, "include </")) return false;
    drop(concat("#include \"", path, "\""));
    if (path.starts_with("include/")) drop(concat("#include <", path.substr(8), ">"));
  }
  const auto may_read = [](std::string_view line) {
    line = line.substr(0, line.find("//"));
    return contains(line, "include") || contains(line, "__has_embed") ||
           (contains(line, "#") && (contains(line, "embed") || contains(line, "import")));
  };
  return job.include_dirs.empty() && std::ranges::none_of(job.flags, may_read) &&
         std::ranges::none_of(split(text, '\n'), may_read);
}

class Rtc : public Compiler {
 public:
  Rtc(SharedLibrary library, std::string prefix)
      : library_(std::move(library)), prefix_(std::move(prefix)) {
    library_.bind(version_, prefix_ + "Version");
    library_.bind(create_, prefix_ + "CreateProgram");
    library_.bind(compile_, prefix_ + "CompileProgram");
    library_.bind(destroy_, prefix_ + "DestroyProgram");
    library_.bind(add_name_, prefix_ + "AddNameExpression");
    library_.bind(lowered_name_, prefix_ + "GetLoweredName");
    library_.bind(error_text_, prefix_ + "GetErrorString");
  }

  [[nodiscard]] std::string version() const override {
    const auto [major, minor] = release();
    // The version leaves out the patch level; the file's own name and size do not.
    std::error_code ignored;
    return concat(prefix_, " ", major, ".", minor, " (", file().filename().string(), ", ",
                  fs::file_size(file(), ignored), " bytes)");
  }

  [[nodiscard]] std::string identity(const Job& job) const override {
    return concat(version(), "\n", join(options_for(job), "\n"));
  }

 protected:
  struct Run {
    fs::path folder;                        ///< It is given the library's sources.
    std::string ending = {};                ///< What to append to the source.
    std::vector<std::string> options = {};  ///< Beyond those of `identity`.
    std::string_view left_out = {};         ///< One of those.
    bool asks_for_symbol = false;
  };

  [[nodiscard]] Compiled run(const Job& job, const Run& how) const {
    // Headers in memory are found by their exact spelling, which "../core/x.hpp" defeats.
    for (const auto& [name, text] : job.library.sources()) write_file(how.folder / name, text);
    std::vector<std::string> options = options_for(job);
    std::erase(options, how.left_out);
    const std::string command = concat(prefix_, " ", join(options, " "));
    options.resize(options.size() - job.defines.size());
    options.insert(options.begin(),
                   {"-I" + how.folder.string(), "-I" + (how.folder / "include").string()});
    options.insert(options.end(), how.options.begin(), how.options.end());
    std::vector<const char*> words;
    words.reserve(options.size());
    for (const std::string& option : options) words.push_back(option.c_str());

    const std::string source = with_defines(job) + how.ending;
    void* handle = nullptr;
    check(create_(&handle, source.c_str(), "main.hip", 0, nullptr, nullptr));
    const auto destroy = [this](void* program) { destroy_(&program); };
    const std::unique_ptr<void, decltype(destroy)> program(handle, destroy);
    if (how.asks_for_symbol) check(add_name_(handle, job.entry.c_str()));
    const int status = compile_(handle, static_cast<int>(words.size()), words.data());
    std::string log = fetch(handle, "ProgramLog");
    log.erase(log.find_last_not_of('\0') + 1);
    if (status != 0) fail_to_compile(job, concat(log, "\nerror: ", error_text_(status)));
    std::string bytes = fetch(handle, product_name(job));
    if (job.product == Product::assembly && bytes.ends_with('\0')) bytes.pop_back();
    if (!how.asks_for_symbol) return {bytes, command, log, symbol_of(job, bytes)};
    const char* symbol = "";
    check(lowered_name_(handle, job.entry.c_str(), &symbol));
    return {bytes, command, log, symbol};
  }

  [[nodiscard]] std::pair<int, int> release() const {
    std::pair<int, int> numbers;
    check(version_(&numbers.first, &numbers.second));
    return numbers;
  }

  [[nodiscard]] fs::path file() const {
    std::error_code ignored;
    return fs::canonical(library_.path(), ignored);
  }

  [[nodiscard]] virtual std::vector<std::string> target_options(const Job& job) const = 0;
  [[nodiscard]] virtual std::string product_name(const Job& job) const = 0;

 private:
  /// The defines come last.
  [[nodiscard]] std::vector<std::string> options_for(const Job& job) const {
    std::vector<std::string> options = target_options(job);
    // NVRTC takes only one.
    const auto is_standard = [](const std::string& flag) {
      return flag.starts_with("-std=") || flag.starts_with("--std=");
    };
    if (std::ranges::none_of(job.flags, is_standard)) options.emplace_back("-std=c++17");
    for (const fs::path& folder : job.include_dirs) options.push_back("-I" + folder.string());
    options.insert(options.end(), job.flags.begin(), job.flags.end());
    for (const std::string& define : job.defines) options.push_back("-D" + define);
    return options;
  }

  void check(int status) const {
    if (status != 0) fail(prefix_, ": ", error_text_(status));
  }

  std::string fetch(void* program, const std::string& what) const {
    int (*get_size)(void*, std::size_t*) = nullptr;
    int (*get)(void*, char*) = nullptr;
    library_.bind(get_size, concat(prefix_, "Get", what, "Size"));
    library_.bind(get, concat(prefix_, "Get", what));
    std::size_t size = 0;
    check(get_size(program, &size));
    std::string bytes(size, '\0');
    if (size > 0) check(get(program, bytes.data()));
    return bytes;
  }

  SharedLibrary library_;
  std::string prefix_;
  int (*version_)(int*, int*) = nullptr;
  int (*create_)(void**, const char*, const char*, int, const char* const*,
                 const char* const*) = nullptr;
  int (*compile_)(void*, int, const char* const*) = nullptr;
  int (*destroy_)(void**) = nullptr;
  int (*add_name_)(void*, const char*) = nullptr;
  int (*lowered_name_)(void*, const char*, const char**) = nullptr;
  const char* (*error_text_)(int) = nullptr;
};

class Nvrtc final : public Rtc {
 public:
  Nvrtc()
      : Rtc({"GFXGEN_NVRTC_LIBRARY",
             {"libnvrtc.so.13", "libnvrtc.so.12", "libnvrtc.so"},
             {.after_loader = folders()}},
            "nvrtc") {
    // It opens this by name alone, which fails where the loader does not look, as in a wheel.
    const auto [major, minor] = release();
    const std::string builtins = concat("libnvrtc-builtins.so.", major, ".", minor);
    dlopen((file().parent_path() / builtins).c_str(), RTLD_NOW);
  }

  [[nodiscard]] Compiled compile(const Job& job) const override {
    const TemporaryFolder folder;
    try {
      Compiled compiled =
          run(job, {.folder = folder.path(), .asks_for_symbol = has_template_arguments(job.entry)});
      if (reads_only_the_library(job)) compiled.files_read.emplace();
      return compiled;
    } catch (const CompileError& error) {
      if (!contains(error.what(), "source file \"hip/")) throw;
      throw with_advice(error.what(), "HIP's headers serve only AMD chips; test __HIP__ first");
    }
  }

 protected:
  [[nodiscard]] std::vector<std::string> target_options(const Job& job) const override {
    // Without -default-device, NVRTC takes a generic lambda for host code.
    return {"-arch=" + job.target.chip, "-default-device"};
  }
  [[nodiscard]] std::string product_name(const Job& job) const override {
    return job.product == Product::assembly ? "PTX" : "CUBIN";
  }

 private:
  static std::vector<std::string> folders() {
    std::vector<std::string> found;
    for (const std::string& root :
         {environment("CUDA_HOME"), environment("CUDA_PATH"), std::string("/usr/local/cuda")}) {
      if (!root.empty()) found.push_back(root + "/lib64");
    }
    return found;
  }
};

class Hiprtc final : public Rtc {
 public:
  explicit Hiprtc(SharedLibrary library) : Rtc(std::move(library), "hiprtc") {}

  [[nodiscard]] Compiled compile(const Job& job) const override {
    const TemporaryFolder folder;
    Run how{folder.path(), instantiation_of(job.entry), flags_to_list_files(folder.path())};
    const auto with_hip = [&](const std::string& /*failure*/) {
      how.left_out = kNoBuiltInHeader;
      // hipRTC has read its own copy of these two before the source, but finds no such files.
      for (const char* name : {"hip_runtime.h", "hip_fp16.h"})
        write_file(folder.path() / "hip" / name, "");
      if (const auto hip = HipFiles::find())
        how.options.push_back("-I" + (hip->root / "include").string());
      return run(job, how);
    };
    Compiled compiled = with_hip_if_needed([&] { return run(job, how); }, with_hip);
    compiled.files_read = files_read_outside(folder.path());
    // Its own copies of the source and the built-in header are gone by now.
    if (compiled.files_read) {
      std::erase_if(*compiled.files_read, [](const fs::path& file) {
        std::error_code ignored;
        return contains(file.string(), "/comgr-") && !fs::exists(file, ignored);
      });
    }
    return compiled;
  }

 protected:
  [[nodiscard]] std::vector<std::string> target_options(const Job& job) const override {
    return {"--offload-arch=" + job.target.str(), "-O3", "-fno-gpu-flush-denormals-to-zero",
            kNoBuiltInHeader};
  }
  [[nodiscard]] std::string product_name(const Job& /*job*/) const override { return "Code"; }

 private:
  static constexpr const char* kNoBuiltInHeader = "--hiprtc-no-builtin-header";
};

/// The chips that the compiler behind hipRTC knows.
std::set<std::string> chips_known_to(const SharedLibrary& hiprtc) {
  const SharedLibrary comgr("GFXGEN_COMGR_LIBRARY",
                            {"libamd_comgr.so.3", "libamd_comgr.so.2", "libamd_comgr.so"},
                            {.before_loader = {fs::path(hiprtc.path()).parent_path().string()}});
  int (*count_isas)(std::size_t*) = nullptr;
  int (*name_isa)(std::size_t, const char**) = nullptr;
  comgr.bind(count_isas, "amd_comgr_get_isa_count");
  comgr.bind(name_isa, "amd_comgr_get_isa_name");
  std::set<std::string> chips;
  std::size_t count = 0;
  count_isas(&count);
  for (std::size_t k = 0; k < count; ++k) {
    const char* name = "";  // as in "amdgcn-amd-amdhsa--gfx942"
    name_isa(k, &name);
    if (const auto at = std::string_view(name).find("gfx"); at != std::string_view::npos)
      chips.emplace(name + at);
  }
  return chips;
}

}  // namespace

std::unique_ptr<Compiler> open_nvrtc() { return std::make_unique<Nvrtc>(); }

std::unique_ptr<Compiler> open_hiprtc(const TargetId& target) {
  SharedLibrary library = open_rocm_library("GFXGEN_HIPRTC_LIBRARY",
                                            {"libhiprtc.so.7", "libhiprtc.so.6", "libhiprtc.so"});
  if (!chips_known_to(library).contains(target.chip))
    fail(library.path(), " does not know ", target.chip);
  return std::make_unique<Hiprtc>(std::move(library));
}

}  // namespace gfxgen::runtime

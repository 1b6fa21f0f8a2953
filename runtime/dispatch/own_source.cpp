#include "dispatch/own_source.hpp"

#include <algorithm>
#include <array>

#include "compilers/kernel_name.hpp"
#include "support/text.hpp"

namespace gfxgen::runtime {
namespace {

bool is_one_line(std::string_view text) {
  return text.find_first_of(std::string_view("\0\r\n", 3)) == std::string_view::npos;
}

bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

void add_include_dir(Job& job, const fs::path& given) {
  std::error_code error;
  const fs::path folder = fs::canonical(given, error);
  if (error || !is_one_line(given.string()) || !fs::is_directory(folder, error)) {
    fail("the include folder '", given.string(), "' ",
         error ? "cannot be opened: " + error.message() : "is not a folder");
  }
  job.include_dirs.push_back(folder);
}

/// It would change what is written or for which chip, or hide which files are read.
bool is_reserved(std::string_view flag) {
  constexpr std::array kStarts = {
      "-M",       "-x",        "--offload-arch",     "--cuda-gpu-arch",
      "-mcpu=",   "-arch",     "--gpu-architecture", "-mcode-object-version",
      "--output", "-fgpu-rdc", "-save-temps",        "--save-temps"};
  return is_among(flag, {"-o", "-c", "-S", "-E", "-emit-llvm", "-fsyntax-only", "-###"}) ||
         std::ranges::any_of(kStarts, [&](const char* start) { return flag.starts_with(start); });
}

void add_flags(Job& job, const std::vector<std::string>& flags) {
  constexpr std::array<std::string_view, 4> kFolderFlags = {"-I", "-isystem", "-iquote",
                                                            "-idirafter"};
  for (const std::string& flag : flags) {
    if (!is_one_line(flag)) fail("a flag must be on one line, not '", flag, "'");
  }
  for (std::size_t k = 0; k < flags.size(); ++k) {
    const std::string& flag = flags[k];
    const auto value = [&] {
      if (++k == flags.size()) fail("the flag ", flag, " needs a value after it");
      return flags[k];
    };
    if (!flag.starts_with('-')) fail("a flag must start with '-', and '", flag, "' does not");
    if (is_reserved(flag)) fail("the flag ", flag, " cannot be given: gfxgen decides that");
    // The compiler runs in another folder, and the cache must know where it looks.
    const auto* folder_flag = std::ranges::find_if(
        kFolderFlags, [&](std::string_view start) { return flag.starts_with(start); });
    if (folder_flag != kFolderFlags.end()) {
      add_include_dir(job, flag == *folder_flag ? value() : flag.substr(folder_flag->size()));
    } else if (flag == "-include" || flag == "-imacros") {
      const std::string file = value();
      std::error_code ignored;
      job.flags.insert(job.flags.end(),
                       {flag, fs::exists(file, ignored) ? fs::absolute(file).string() : file});
    } else if (is_among(flag, {"-D", "-U"})) {
      job.flags.push_back(flag + value());
    } else if (is_among(flag, {"-mllvm", "-Xclang", "-Xarch_device", "-Xoffload-linker"})) {
      job.flags.insert(job.flags.end(), {flag, value()});
    } else {
      job.flags.push_back(flag);
    }
  }
}

}  // namespace

Job own_job(Job job, const CompileOptions& options) {
  // The assembly of a whole file needs no name.
  if (!job.entry.empty() || job.product != Product::assembly) check_kernel_name(job.entry);
  if (contains(job.source, std::string_view("\0", 1)))
    fail("the source", job.entry.empty() ? "" : " of ", job.entry, " holds a NUL character");
  for (const std::string& define : job.defines) {
    if (!is_identifier(split(define, '=')[0]) || !is_one_line(define))
      fail("a define must be NAME or NAME=VALUE on one line, not '", define, "'");
  }
  // NVRTC does not take a byte order mark, and no compiler takes one after other text.
  if (job.source.starts_with("\xEF\xBB\xBF")) job.source.erase(0, 3);
  for (const fs::path& folder : options.include_dirs) add_include_dir(job, folder);
  add_flags(job, options.flags);
  return job;
}

}  // namespace gfxgen::runtime

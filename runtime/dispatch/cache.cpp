#include "dispatch/cache.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <thread>

#include "dispatch/inputs.hpp"
#include "support/digest.hpp"
#include "support/text.hpp"

namespace gfxgen::runtime {
namespace {

constexpr std::string_view kFormat = "v1";
constexpr std::size_t kPartDigits = 16;  // for the compiler, and for the inputs
constexpr std::size_t kKeyDigits = 32 + kPartDigits;
constexpr std::array kFiles = {"binary", "source", "command", "log", "inputs"};
using Contents = std::vector<std::string>;  // of kFiles, the last only if the entry has it

void warn_once(const std::string& problem) {
  static std::atomic_flag warned;
  if (warned.test_and_set()) return;
  std::fprintf(stderr, "gfxgen: warning: kernels will not be kept on disk: %s\n", problem.c_str());
}

void warn_of_unknown_inputs(const Job& job) {
  static std::atomic_flag warned;
  if (warned.test_and_set()) return;
  std::fprintf(stderr,
               "gfxgen: warning: %s will not be kept on disk: the compiler cannot say which "
               "headers it depends on, or one changed meanwhile\n",
               job.entry.c_str());
}

std::string key_part(const std::string& text) {
  return Digest().add(text).hex().substr(0, kPartDigits);
}

/// The digits after the kernel's name, or none if it is no entry's name.
std::size_t key_digits(const fs::path& path) {
  const std::string ending = path.extension();
  const bool is_key =
      !ending.empty() && ending.find_first_not_of("0123456789abcdef", 1) == std::string::npos;
  return is_key ? ending.size() - 1 : 0;
}

bool has_inputs(const fs::path& entry) { return key_digits(entry) == kKeyDigits + kPartDigits; }

/// All of the key but the compiler, so that a machine with no compiler can still find an entry.
std::string stem_of(const Job& job) {
  Digest digest;
  digest.add(kFormat).add(job.library.digest()).add(job.target.str());
  digest.add(std::to_string(static_cast<int>(job.product))).add(job.entry).add(job.source);
  for (const std::string& define : job.defines) digest.add(define);
  // No define starts with '-' or '/'. The folders' own paths count as the compiler's.
  for (const std::string& flag : job.flags) digest.add("-").add(flag);
  for (std::size_t k = 0; k < job.include_dirs.size(); ++k) digest.add("/");
  std::string label = job.entry.empty() ? "all" : job.entry.substr(0, 100);
  std::ranges::replace_if(label, [](char c) { return !is_identifier(std::string{'_', c}); }, '_');
  return concat(label, ".", digest.hex());
}

/// It covers the name, so an entry that was copied to another key is damaged too.
std::string checksum_of(const std::string& name, const Contents& contents) {
  Digest digest;
  digest.add(name);
  for (const std::string& bytes : contents) digest.add(bytes);
  return digest.hex();
}

std::optional<Contents> read_entry(const fs::path& entry) {
  try {
    Contents contents(kFiles.size() - (has_inputs(entry) ? 0 : 1));
    for (std::size_t k = 0; k < contents.size(); ++k) contents[k] = read_file(entry / kFiles[k]);
    if (read_file(entry / "checksum") == checksum_of(entry.filename(), contents)) return contents;
  } catch (const Error&) {
    return std::nullopt;  // missing or damaged: a miss either way
  }
  return std::nullopt;
}

/// If it is whole, and the files that it was compiled from are still the same.
std::optional<Built> use_entry(const fs::path& entry, const Job& job, bool with_toolchain,
                               std::string& change) {
  std::optional<Contents> contents = read_entry(entry);
  if (!contents) return std::nullopt;
  if (job.product == Product::simulation && contents->front().starts_with("\177ELF")) {
    change = "the simulator has come to need LLVM IR, where the first release kept host code";
    return std::nullopt;
  }
  if (!has_inputs(entry)) return Built{std::move(contents->front()), job.entry};
  const InputsCheck check = check_inputs(job, contents->back(), with_toolchain);
  if (check.change.empty()) return Built{std::move(contents->front()), check.symbol};
  change = check.change;
  return std::nullopt;
}

std::vector<fs::path> entries_starting(const fs::path& root, const std::string& start) {
  std::vector<fs::path> found = children(root);
  std::erase_if(found,
                [&](const fs::path& p) { return !p.filename().string().starts_with(start); });
  return found;
}

/// Not a lock, a build in progress, or somebody else's file.
bool is_entry(const fs::path& path) { return key_digits(path) == kKeyDigits || has_inputs(path); }

/// Entries are code that will run, so nobody else may be able to put one there.
bool is_private(const fs::path& folder) {
  struct stat status{};
  return stat(folder.c_str(), &status) == 0 && (status.st_uid == geteuid() || status.st_uid == 0) &&
         (status.st_mode & (S_IWGRP | S_IWOTH)) == 0;
}

/// By a rename first, so that no reader meets half an entry.
void remove_entry(const fs::path& entry) {
  std::error_code ignored;
  const TemporaryFolder bin(entry.parent_path());
  fs::rename(entry, bin.path() / "entry", ignored);
}

/// Only saves work: the rename is what makes an entry safe. The lock ends with its process.
class BuildLock {
 public:
  BuildLock(const fs::path& root, const std::string& name)
      : file_(open((root / concat("lock-", Digest().add(name).hex().substr(0, 2))).c_str(),
                   O_RDWR | O_CREAT | O_CLOEXEC, 0600)) {
    const auto deadline = std::chrono::steady_clock::now() + compile_timeout();
    while (flock(file_.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK &&
           std::chrono::steady_clock::now() < deadline) {
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
  }

 private:
  Descriptor file_;
};

}  // namespace

CacheSettings CacheSettings::from_environment() {
  CacheSettings settings;
  const fs::path xdg = environment("XDG_CACHE_HOME");
  const fs::path home = environment("HOME");
  settings.folder = environment("GFXGEN_CACHE_DIR");
  if (settings.folder.empty() && xdg.is_absolute()) settings.folder = xdg / "gfxgen";
  if (settings.folder.empty() && home.is_absolute()) settings.folder = home / ".cache/gfxgen";
  const std::string prebuilt = environment("GFXGEN_PREBUILT_CACHES");
  for (const std::string_view folder : split(prebuilt, ':')) {
    if (!folder.empty()) settings.prebuilt.emplace_back(folder);
  }
  settings.max_bytes = environment_number("GFXGEN_CACHE_MAX_MIB", 1024) << 20;
  settings.may_compile = !environment_flag("GFXGEN_NO_COMPILE");
  return settings;
}

std::vector<fs::path> Cache::readable_roots() const {
  std::vector<fs::path> roots;
  roots.reserve(settings_.prebuilt.size() + 1);
  for (const fs::path& folder : settings_.prebuilt) roots.push_back(folder / kFormat);
  if (!settings_.folder.empty() && is_private(settings_.folder / kFormat))
    roots.push_back(settings_.folder / kFormat);
  return roots;
}

// The folder's time says when it was last used. A read-only cache stays as it is.
void Cache::mark_used(const fs::path& entry) const {
  const fs::path root = entry.parent_path();
  struct stat status{};
  if (root == settings_.folder / kFormat && stat(root.c_str(), &status) == 0 &&
      (status.st_mode & S_IWUSR) != 0) {
    utimensat(AT_FDCWD, entry.c_str(), nullptr, 0);
  }
}

std::optional<Built> Cache::find_entry(const Job& job, const std::string& plain_name,
                                       const std::string& start) const {
  std::string ignored;
  const auto use = [&](const fs::path& entry) {
    std::optional<Built> built = use_entry(entry, job, true, ignored);
    if (built) mark_used(entry);
    return built;
  };
  const std::vector<fs::path> roots = readable_roots();
  for (const fs::path& root : roots) {
    if (auto built = use(root / plain_name)) return built;
  }
  for (const fs::path& root : roots) {
    for (const fs::path& entry : entries_starting(root, start)) {
      if (auto built = use(entry)) return built;
    }
  }
  return std::nullopt;
}

std::optional<Built> Cache::find_from_any_compiler(const Job& job, std::string& change) const {
  const std::string stem = stem_of(job);
  for (const fs::path& root : readable_roots()) {
    for (const fs::path& entry : entries_starting(root, stem)) {
      if (auto built = use_entry(entry, job, false, change)) return built;
    }
  }
  return std::nullopt;
}

Built Cache::fetch_with_no_compiler(const Job& job, const Error& why) const {
  std::string change;
  if (auto built = find_from_any_compiler(job, change)) return *built;
  // Code that names no features runs whatever the device's are.
  Job plain = job;
  plain.target.features.clear();
  if (auto built = find_from_any_compiler(plain, change)) return *built;
  for (const fs::path& folder : settings_.prebuilt) {
    if (access((folder / kFormat).c_str(), R_OK | X_OK) != 0) {
      const std::string cause = system_error_text();
      fail("cannot read the prebuilt cache ", (folder / kFormat).string(), ": ", cause, "; so ",
           why.what());
    }
  }
  if (!change.empty()) fail("since ", job.entry, " was cached, ", change, "; so ", why.what());
  throw why;
}

std::string Cache::prepare_folder() const {
  if (settings_.folder.empty()) return "neither GFXGEN_CACHE_DIR nor HOME is set";
  const fs::path root = settings_.folder / kFormat;
  std::error_code ignored;  // making `root` reports it
  fs::create_directories(settings_.folder, ignored);
  if ((mkdir(root.c_str(), 0700) != 0 && errno != EEXIST) || access(root.c_str(), W_OK) != 0)
    return concat("cannot write ", root.string(), ": ", system_error_text());
  return is_private(root) ? "" : concat("other users can write to ", root.string());
}

void Cache::publish(const std::string& name, const Job& job, const Compiled& compiled,
                    const std::string& inputs) const {
  const fs::path root = settings_.folder / kFormat;
  const TemporaryFolder staging(root);
  const fs::path draft = staging.path() / name;
  Contents contents = {compiled.bytes, job.source, compiled.command, compiled.log};
  if (!inputs.empty()) contents.push_back(inputs);
  for (std::size_t k = 0; k < contents.size(); ++k) write_file(draft / kFiles[k], contents[k]);
  write_file(draft / "checksum", checksum_of(name, contents));
  for (const fs::path& file : children(draft))
    fsync(Descriptor(open(file.c_str(), O_RDONLY | O_CLOEXEC)).get());

  std::error_code lost_race;  // then the winner's entry serves
  if (fs::exists(root / name, lost_race) && !read_entry(root / name)) remove_entry(root / name);
  fs::rename(draft, root / name, lost_race);
}

Built Cache::fetch(const Job& job, const FindCompiler& find) const {
  std::unique_ptr<Compiler> compiler;
  try {
    if (!settings_.may_compile) {
      fail(job.entry, " for ", job.target.str(),
           " is in no cache, and GFXGEN_NO_COMPILE is set; "
           "`gfxgen compile` fills one");
    }
    compiler = find(job);
  } catch (const Error& error) {
    return fetch_with_no_compiler(job, error);
  }

  const std::string stem = stem_of(job);
  const std::string identity = compiler->identity(job);
  const std::string plain_name = stem + key_part(identity);
  const std::string start = stem + key_part(concat(identity, "\n", compiler->header_search()));
  if (auto built = find_entry(job, plain_name, start)) return *built;
  if (const std::string problem = prepare_folder(); !problem.empty()) {
    warn_once(problem);
    Compiled compiled = compiler->compile(job);
    return {std::move(compiled.bytes), std::move(compiled.symbol)};
  }

  const BuildLock lock(settings_.folder / kFormat, plain_name);
  if (auto built = find_entry(job, plain_name, start)) return *built;
  const auto started = std::chrono::system_clock::now();
  Compiled compiled = compiler->compile(job);
  try {
    if (const auto inputs = record_inputs(job, compiled, started)) {
      publish(inputs->empty() ? plain_name : start + key_part(*inputs), job, compiled, *inputs);
      trim(settings_.max_bytes);
    } else {
      warn_of_unknown_inputs(job);
    }
  } catch (const Error& error) {
    warn_once(error.what());
  }
  return {std::move(compiled.bytes), std::move(compiled.symbol)};
}

std::vector<CacheEntry> Cache::entries() const {
  std::vector<CacheEntry> found;
  if (settings_.folder.empty()) return found;
  for (const fs::path& path : children(settings_.folder / kFormat)) {
    std::error_code gone;
    if (!is_entry(path)) continue;
    CacheEntry entry{path, 0, fs::last_write_time(path, gone)};
    for (const char* file : kFiles) {
      const auto bytes = fs::file_size(path / file, gone);
      entry.bytes += gone ? 0 : bytes;
    }
    found.push_back(entry);
  }
  std::ranges::stable_sort(found, {}, &CacheEntry::used);
  return found;
}

void Cache::trim(std::uint64_t max_bytes) const {
  const std::vector<CacheEntry> all = entries();
  std::uint64_t total = 0;
  for (const CacheEntry& entry : all) total += entry.bytes;
  for (const CacheEntry& entry : all) {
    if (total <= max_bytes && max_bytes > 0) break;
    remove_entry(entry.path);
    total -= entry.bytes;
  }
  if (settings_.folder.empty()) return;
  const auto abandoned = fs::file_time_type::clock::now() - std::chrono::hours(1);
  for (const fs::path& path : children(settings_.folder / kFormat)) {
    std::error_code gone;
    if (path.filename().string().starts_with(TemporaryFolder::kPrefix) &&
        fs::last_write_time(path, gone) < abandoned) {
      fs::remove_all(path, gone);
    }
  }
}

}  // namespace gfxgen::runtime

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

#include "dispatch/includes.hpp"
#include "support/digest.hpp"
#include "support/text.hpp"

namespace gfxgen::runtime {
namespace {

constexpr std::string_view kFormat = "v1";
constexpr std::size_t kCompilerDigits = 16;
constexpr std::size_t kKeyDigits = 32 + kCompilerDigits;
constexpr std::array kFiles = {"binary", "source", "command", "log"};
using Contents = std::array<std::string, kFiles.size()>;

void warn_once(const std::string& problem) {
  static std::atomic_flag warned;
  if (warned.test_and_set()) return;
  std::fprintf(stderr, "gfxgen: warning: kernels will not be kept on disk: %s\n", problem.c_str());
}

/// The key cannot cover another file, so an entry would outlive an edit to it.
bool may_be_kept(const Job& job) {
  static std::atomic_flag warned;
  const auto directive = outside_include(job);
  if (directive && !warned.test_and_set()) {
    std::fprintf(stderr,
                 "gfxgen: warning: %s will not be kept on disk: `%s` names no generated source\n",
                 job.entry.c_str(), directive->c_str());
  }
  return !directive;
}

/// All of the key but the compiler, so that a machine with no compiler can still find an entry.
std::string stem_of(const Job& job) {
  Digest digest;
  digest.add(kFormat).add(job.library.digest()).add(job.target.str());
  digest.add(std::to_string(static_cast<int>(job.product))).add(job.entry).add(job.source);
  for (const std::string& define : job.defines) digest.add(define);
  return concat(job.entry.substr(0, 100), ".", digest.hex());
}

/// It covers the name, so an entry that was copied to another key is damaged too.
std::string checksum_of(const std::string& name, const Contents& contents) {
  Digest digest;
  digest.add(name);
  for (const std::string& bytes : contents) digest.add(bytes);
  return digest.hex();
}

std::optional<std::string> read_entry(const fs::path& entry) {
  try {
    Contents contents;
    for (std::size_t k = 0; k < kFiles.size(); ++k) contents[k] = read_file(entry / kFiles[k]);
    if (read_file(entry / "checksum") == checksum_of(entry.filename(), contents))
      return contents[0];
  } catch (const Error&) {
    return std::nullopt;  // missing or damaged: a miss either way
  }
  return std::nullopt;
}

std::vector<fs::path> children(const fs::path& folder) {
  std::vector<fs::path> paths;
  std::error_code error;
  for (fs::directory_iterator it(folder, error); !error && it != fs::directory_iterator();
       it.increment(error)) {
    paths.push_back(it->path());
  }
  std::ranges::sort(paths);
  return paths;
}

/// Not a lock, a build in progress, or somebody else's file.
bool is_entry(const fs::path& path) {
  const std::string ending = path.extension();
  return ending.size() == 1 + kKeyDigits &&
         ending.find_first_not_of("0123456789abcdef", 1) == std::string::npos;
}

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

std::optional<std::string> Cache::find_entry(const std::string& name) const {
  for (const fs::path& root : readable_roots()) {
    if (auto bytes = read_entry(root / name)) {
      // The folder's time says when it was last used. A read-only cache stays as it is.
      struct stat status{};
      if (root == settings_.folder / kFormat && stat(root.c_str(), &status) == 0 &&
          (status.st_mode & S_IWUSR) != 0) {
        utimensat(AT_FDCWD, (root / name).c_str(), nullptr, 0);
      }
      return bytes;
    }
  }
  return std::nullopt;
}

std::optional<std::string> Cache::find_from_any_compiler(const std::string& stem) const {
  for (const fs::path& root : readable_roots()) {
    for (const fs::path& entry : children(root)) {
      if (!entry.filename().string().starts_with(stem)) continue;
      if (auto bytes = read_entry(entry)) return bytes;
    }
  }
  return std::nullopt;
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

void Cache::publish(const std::string& name, const Job& job, const Compiled& compiled) const {
  const fs::path root = settings_.folder / kFormat;
  const TemporaryFolder staging(root);
  const fs::path draft = staging.path() / name;
  const Contents contents = {compiled.bytes, job.source, compiled.command, compiled.log};
  for (std::size_t k = 0; k < kFiles.size(); ++k) write_file(draft / kFiles[k], contents[k]);
  write_file(draft / "checksum", checksum_of(name, contents));
  for (const fs::path& file : children(draft))
    fsync(Descriptor(open(file.c_str(), O_RDONLY | O_CLOEXEC)).get());

  std::error_code lost_race;  // then the winner's entry serves
  if (fs::exists(root / name, lost_race) && !read_entry(root / name)) remove_entry(root / name);
  fs::rename(draft, root / name, lost_race);
}

std::string Cache::fetch(const Job& job, const FindCompiler& find) const {
  const std::string stem = stem_of(job);
  std::unique_ptr<Compiler> compiler;
  try {
    if (!settings_.may_compile) {
      fail(job.entry, " for ", job.target.str(),
           " is in no cache, and GFXGEN_NO_COMPILE is set; "
           "`gfxgen compile` fills one");
    }
    compiler = find(job);
  } catch (const Error& error) {
    if (auto bytes = find_from_any_compiler(stem)) return *bytes;
    // Code that names no features runs whatever the device's are.
    Job plain = job;
    plain.target.features.clear();
    if (auto bytes = find_from_any_compiler(stem_of(plain))) return *bytes;
    for (const fs::path& folder : settings_.prebuilt) {
      if (access((folder / kFormat).c_str(), R_OK | X_OK) != 0) {
        const std::string cause = system_error_text();
        fail("cannot read the prebuilt cache ", (folder / kFormat).string(), ": ", cause, "; so ",
             error.what());
      }
    }
    throw;
  }

  const std::string name =
      stem + Digest().add(compiler->identity(job)).hex().substr(0, kCompilerDigits);
  if (auto bytes = find_entry(name)) return *bytes;
  if (!may_be_kept(job)) return compiler->compile(job).bytes;
  if (const std::string problem = prepare_folder(); !problem.empty()) {
    warn_once(problem);
    return compiler->compile(job).bytes;
  }

  const BuildLock lock(settings_.folder / kFormat, name);
  if (auto bytes = find_entry(name)) return *bytes;
  Compiled compiled = compiler->compile(job);
  try {
    publish(name, job, compiled);
    trim(settings_.max_bytes);
  } catch (const Error& error) {
    warn_once(error.what());
  }
  return std::move(compiled.bytes);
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

#include "dispatch/cache.hpp"

#include <sys/resource.h>

#include <atomic>
#include <csignal>
#include <thread>

#include "helpers.hpp"

namespace gfxgen::runtime {
namespace {

class CountingCompiler final : public Compiler {
 public:
  CountingCompiler(std::atomic<int>& count, std::string version)
      : count_(count), version_(std::move(version)) {}

  [[nodiscard]] std::string version() const override { return version_; }
  [[nodiscard]] std::string identity(const Job& /*job*/) const override { return version_; }
  [[nodiscard]] Compiled compile(const Job& job) const override {
    ++count_;
    return {job.source.starts_with("\177ELF") ? job.source : "code of " + job.source, "command",
            "log", job.entry, std::vector<fs::path>()};
  }

 private:
  std::atomic<int>& count_;
  std::string version_;
};

class CacheTest : public testing::Test {
 protected:
  static Job job(const std::string& source = "a",
                 std::string_view target = "gfx90a:sramecc+:xnack-") {
    return {*test_library(), TargetId::parse(target), Product::binary, "k", source, {}};
  }

  /// Whether it had to compile.
  bool misses(const Job& wanted, const std::string& version = "1") {
    const int before = compiles;
    const auto find = [&](const Job&) {
      return std::make_unique<CountingCompiler>(compiles, version);
    };
    EXPECT_EQ(Cache(settings).fetch(wanted, find).bytes, "code of " + wanted.source);
    return compiles > before;
  }

  TemporaryFolder folder;
  CacheSettings settings{folder.path() / "cache", {}, 1 << 20, true};
  std::atomic<int> compiles = 0;
};

TEST_F(CacheTest, TheSimulatorIsNotGivenTheFirstReleasesHostCode) {
  Job simulated = job("\177ELF");
  simulated.product = Product::simulation;
  const auto fetch = [&] {
    return Cache(settings).fetch(
        simulated, [&](const Job&) { return std::make_unique<CountingCompiler>(compiles, "1"); });
  };
  (void)fetch();
  settings.may_compile = false;
  EXPECT_TRUE(fails_with("need LLVM IR", fetch));
}

TEST_F(CacheTest, TheKeyCoversAllThatChangesTheCode) {
  EXPECT_TRUE(misses(job()));
  EXPECT_FALSE(misses(job("a", "gfx90a:xnack-:sramecc+")));
  EXPECT_TRUE(misses(job("a", "gfx90a:sramecc+:xnack+")));
  EXPECT_TRUE(misses(job("b")));
  EXPECT_TRUE(misses(job(), "2"));
  Job defined = job();
  defined.defines = {"A", "B"};
  EXPECT_TRUE(misses(defined));
  defined.defines = {"AB"};
  EXPECT_TRUE(misses(defined));
  defined.flags = {"-ffast-math"};
  EXPECT_TRUE(misses(defined));

  Library::Files files = test_library()->sources();
  files["manifest.json"] = read_file(fs::path(TEST_SOURCES) / "manifest.json");
  const auto with = [&] {
    const auto library = Library::from_files(files);
    return misses({*library, job().target, Product::binary, "k", "a", {}});
  };
  EXPECT_FALSE(with());  // the same text, from another place
  files["include/gfxgen/core/descriptor.hpp"] += " ";
  EXPECT_TRUE(with());
}

TEST_F(CacheTest, AnyDamagedFileIsRebuiltOnce) {
  misses(job());
  const fs::path entry = Cache(settings).entries().at(0).path;
  const std::vector<fs::path> files(fs::directory_iterator(entry), {});
  ASSERT_EQ(files.size(), 5);
  for (const fs::path& file : files) {
    const std::string whole = read_file(file);
    std::string flipped = whole;
    flipped.back() ^= 1;
    for (const std::string& bytes : {std::string(), whole.substr(0, whole.size() - 1), flipped}) {
      write_file(file, bytes);
      EXPECT_TRUE(misses(job())) << file;
      EXPECT_FALSE(misses(job())) << file;
    }
    fs::remove(file);
    EXPECT_TRUE(misses(job())) << file;
  }
}

TEST_F(CacheTest, ThreadsCompileOnce) {
  {
    std::vector<std::jthread> threads(8);
    for (std::jthread& thread : threads) thread = std::jthread([&] { misses(job()); });
  }
  EXPECT_EQ(compiles, 1);
}

TEST_F(CacheTest, TheLeastRecentlyUsedGoFirst) {
  settings.max_bytes = 5000;
  const auto large = [](char c) { return job(std::string(1000, c)); };
  for (const char c : {'a', 'b', 'a', 'c'}) {
    for (const CacheEntry& entry : Cache(settings).entries())
      fs::last_write_time(entry.path, entry.used - std::chrono::minutes(1));
    misses(large(c));
  }
  EXPECT_EQ(Cache(settings).entries().size(), 2);
  EXPECT_FALSE(misses(large('a')));
  EXPECT_TRUE(misses(large('b')));
}

TEST_F(CacheTest, ItIsPrivateAndAFolderThatOthersCanWriteIsNotRead) {
  misses(job());
  EXPECT_EQ(fs::status(settings.folder / "v1").permissions(), fs::perms::owner_all);
  fs::permissions(settings.folder / "v1", fs::perms::all);
  EXPECT_TRUE(misses(job()));
}

TEST_F(CacheTest, APrebuiltRootIsNeverWritten) {
  misses(job("a", "gfx90a"));
  const CacheSettings prebuilt = settings;
  const auto used = Cache(prebuilt).entries().at(0).used;
  settings = {folder.path() / "own", {prebuilt.folder}, 1 << 20, false};
  EXPECT_FALSE(misses(job()));
  EXPECT_TRUE(fails_with("GFXGEN_NO_COMPILE", [&] { misses(job("b")); }));
  EXPECT_EQ(Cache(prebuilt).entries().at(0).used, used);
  EXPECT_FALSE(fs::exists(settings.folder));
}

TEST_F(CacheTest, AMissNamesAPrebuiltRootThatCannotBeRead) {
  settings = {{}, {folder.path() / "none"}, 1 << 20, false};
  EXPECT_TRUE(fails_with("cannot read the prebuilt cache", [&] { misses(job()); }));
}

TEST_F(CacheTest, ClearingRemovesOnlyEntries) {
  misses(job());
  const fs::path foreign = settings.folder / "v1/notes.backup/file.txt";
  write_file(foreign, "mine");
  Cache(settings).trim(0);
  EXPECT_TRUE(fs::exists(foreign));
  EXPECT_TRUE(misses(job()));
}

TEST_F(CacheTest, AFullDiskIsAnErrorWhileCompilingAndAMissWhileStoring) {
  rlimit limit{};
  getrlimit(RLIMIT_FSIZE, &limit);
  const Job real =
      job_for(*test_library(), test_library()->kernels()[0], job().target, Product::binary);
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  const rlimit full{100, limit.rlim_max};
  setrlimit(RLIMIT_FSIZE, &full);
  const auto compiling = fails_with("cannot write", [&] { (void)Cache(settings).fetch(real); });
  misses(job(std::string(1000, 'x')));
  setrlimit(RLIMIT_FSIZE, &limit);
  std::signal(SIGXFSZ, handler);
  EXPECT_TRUE(compiling);
  EXPECT_TRUE(Cache(settings).entries().empty());
}

TEST_F(CacheTest, AHungCompilerIsStopped) {
  const fs::path script = folder.path() / "clang";
  write_file(script, "#!/bin/sh\n[ $1 = --version ] && echo clang version 22.0 || sleep 600\n");
  fs::permissions(script, fs::perms::owner_all);
  const Setting clang("GFXGEN_CLANG", script);
  const Setting timeout("GFXGEN_COMPILE_TIMEOUT", "1");
  EXPECT_TRUE(fails_with("did not finish in 1 s", [&] { (void)Cache(settings).fetch(job()); }));
}

}  // namespace
}  // namespace gfxgen::runtime

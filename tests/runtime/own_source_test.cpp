// A caller's own source from C++, and the list of files that its cache entry keeps.
#include <array>
#include <cmath>
#include <random>

#include "dispatch/inputs.hpp"
#include "helpers.hpp"

namespace gfxgen::runtime {
namespace {

TEST(OwnSource, ATemplateInHipTakesARecordAndAHeaderOfItsOwn) {
  struct Params {
    float* y;
    int n;
  };
  const TemporaryFolder folder;
  write_file(folder.path() / "params.h", "struct Params { float* y; int n; };");
  Dispatcher dispatcher(test_library(), Device::open("sim:gfx942"));
  const std::string source =
      R"(#include <hip/hip_runtime.h>
         #include "params.h"
         namespace ns {
         template <int N> __global__ void k(Params p) { p.y[threadIdx.x] = expf(p.n * N * M); }
         })";
  const CompileOptions options{.include_dirs = {folder.path()}, .flags = {"-DM=0.25f"}};
  const auto kernel = dispatcher.compile(source, "ns::k<2>", {}, options);
  std::array<float, 2> y{};
  Params params{y.data(), 3};
  std::array<void*, 1> arguments = {&params};
  const std::array regions = {Region{y.data(), sizeof(y)}};
  kernel->launch({{1}, {2}, arguments, regions});
  EXPECT_FLOAT_EQ(y[1], std::exp(1.5F));
}

class Inputs : public testing::Test {
 protected:
  Inputs() {
    write_file(header, "one");
    job.include_dirs = {folder.path()};
  }

  std::optional<std::string> record(std::chrono::seconds from_now) {
    return record_inputs(job, {"", "", "", "symbol", std::vector{header}},
                         std::chrono::system_clock::now() + from_now);
  }

  TemporaryFolder folder;
  fs::path header = folder.path() / "a.h";
  Job job{*test_library(), TargetId::parse("gfx942"), Product::binary, "k", "", {}};
};

TEST_F(Inputs, AFileThatChangedDuringTheCompileIsNotRecorded) {
  EXPECT_FALSE(record(std::chrono::seconds(-5)));
  EXPECT_TRUE(record(std::chrono::seconds(5)));
}

TEST_F(Inputs, ADamagedListNeverVouchesForAChangedFile) {
  const std::string whole = record(std::chrono::seconds(5)).value_or("");
  ASSERT_EQ(check_inputs(job, whole, true).symbol, "symbol");
  write_file(header, "two");
  std::mt19937 random(3);  // NOLINT(bugprone-random-generator-seed): the test must repeat
  for (int k = 0; k < 2000; ++k) {
    std::string bytes = whole.substr(0, k % 2 == 0 ? whole.size() : 1 + random() % whole.size());
    bytes[random() % bytes.size()] = static_cast<char>(random());
    EXPECT_NE(check_inputs(job, bytes, true).change, "");
  }
}

}  // namespace
}  // namespace gfxgen::runtime

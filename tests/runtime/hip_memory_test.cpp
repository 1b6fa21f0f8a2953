// Where the HIP device's memory comes from, and what its calls do to a graph capture.
// Each test opens a device of its own, which has no pool yet.
#include <thread>

#include "devices/gpu.hpp"
#include "hip_fixture.hpp"

namespace gfxgen::runtime {
namespace {

int first_stream;
int second_stream;
const Stream kCapturing = &first_stream;
const Stream kOther = &second_stream;

testing::AssertionResult is_undisturbed(const FakeHip& hip) {
  if (hip.capture.is_void) return testing::AssertionFailure() << "the capture is void";
  if (hip.has_last_error) return testing::AssertionFailure() << "HIP's last error is set";
  if (hip.allocations.live != 0) return testing::AssertionFailure() << "memory has leaked";
  return testing::AssertionSuccess();
}

TEST_F(Hip, ScratchAndBuffersStayOutOfTheVirtualMemoryHeap) {
  Dispatcher dispatcher(test_library(), open_hip(2));
  scatter(dispatcher, {}, ops::Strategy::sorted);
  const int scratch = hip->allocations.pooled;
  EXPECT_GT(scratch, 0);
  const Buffer buffer(dispatcher.device(), 64, nullptr);
  EXPECT_EQ(hip->allocations.pooled, scratch + 1);
  EXPECT_EQ(hip->allocations.in_heap, 0);
}

TEST_F(Hip, AFirstCallInsideACaptureLeavesItIntact) {
  hip->capture.stream = kCapturing;
  Dispatcher dispatcher(test_library(), open_hip(2));
  const auto sort = [&](Stream stream) {
    scatter(dispatcher, {.stream = stream}, ops::Strategy::sorted);
  };
  EXPECT_TRUE(fails_with("prepare first", [&] { sort(kCapturing); }));
  EXPECT_TRUE(is_undisturbed(*hip));

  scatter(dispatcher, {.stream = kOther, .prepare_only = true}, ops::Strategy::sorted);
  sort(kCapturing);
  EXPECT_GT(hip->allocations.in_graph, 0);
  EXPECT_EQ(hip->allocations.plain, 0);
  EXPECT_TRUE(is_undisturbed(*hip));

  hip->capture = {};
  sort(kCapturing);
  EXPECT_GT(hip->allocations.pooled, 0);
  EXPECT_EQ(hip->allocations.in_heap, 0);
}

TEST_F(Hip, WorkBesideAnotherStreamsCaptureLeavesItIntact) {
  for (const bool is_blocking : {false, true}) {
    *hip = {};
    hip->capture = {.stream = kCapturing, .is_blocking = is_blocking};
    Dispatcher dispatcher(test_library(), open_hip(2));
    const auto work = [&] {
      scatter(dispatcher, {.stream = kOther, .check = true}, ops::Strategy::sorted);
    };
    std::thread(work).join();
    EXPECT_GT(hip->allocations.plain, 0);
    EXPECT_EQ(hip->allocations.in_heap, 0);
    EXPECT_TRUE(is_undisturbed(*hip));

    hip->capture = {};
    work();  // which makes the pool
    hip->capture = {.stream = kCapturing, .is_blocking = is_blocking};
    hip->allocations = {};
    work();
    EXPECT_EQ(hip->allocations.plain, 0);
    EXPECT_TRUE(is_undisturbed(*hip));
  }
}

TEST_F(Hip, ACallThatMustWaitIsRefusedBeforeItVoidsTheCapture) {
  hip->capture.stream = kCapturing;
  const auto device = open_hip(0);
  constexpr std::string_view kWhy = "so a graph cannot capture it";
  EXPECT_TRUE(fails_with(kWhy, [&] { device->upload(&data[1], data.data(), 4, kCapturing); }));
  EXPECT_TRUE(fails_with(kWhy, [&] { device->download(&data[1], data.data(), 4, kCapturing); }));
  EXPECT_TRUE(fails_with(kWhy, [&] { device->synchronize(kCapturing); }));
  EXPECT_TRUE(is_undisturbed(*hip));
}

TEST_F(Hip, AKernelThatIsNotInItsSourceLeavesACaptureIntact) {
  hip->capture.stream = kCapturing;
  EXPECT_TRUE(fails_with("named absent", [&] { (void)on(0).compile("", "absent"); }));
  EXPECT_TRUE(is_undisturbed(*hip));
}

TEST_F(Hip, TheThreadKeepsItsCaptureMode) {
  const auto exchange =
      reinterpret_cast<int (*)(int*)>(dlsym(library, "hipThreadExchangeStreamCaptureMode"));
  constexpr int kThreadLocal = 1;
  int mode = kThreadLocal;
  exchange(&mode);
  const auto device = open_hip(0);
  hip->refuses_pools = true;
  EXPECT_THROW(device->allocate(4, kOther), Error);
  device->synchronize(kOther);
  exchange(&mode);
  EXPECT_EQ(mode, kThreadLocal);
}

TEST_F(Hip, AFailureToMakeThePoolIsNotKept) {
  hip->refuses_pools = true;
  const auto device = open_hip(0);
  EXPECT_TRUE(fails_with("cannot create a memory pool", [&] { device->allocate(4, nullptr); }));
  EXPECT_TRUE(is_undisturbed(*hip));
  hip->refuses_pools = false;
  const Buffer buffer(device, 4, nullptr);
  EXPECT_EQ(hip->allocations.pooled, 1);
}

}  // namespace
}  // namespace gfxgen::runtime

// Adds four numbers into three bins, on the device that the first argument names.
#include <kernels_embedded.h>

#include <array>
#include <cstdio>

using namespace gfxgen::runtime;

int main(int count, char** words) try {
  const auto device = Device::open(count > 1 ? words[1] : "sim:gfx942");
  Dispatcher dispatcher(gfxgen::embedded::kernels(), device);

  const std::array<int, 4> index = {2, 0, 2, 7};  // there is no bin 7, so that one is skipped
  const std::array<float, 4> values = {1, 2, 4, 8};
  std::array<float, 3> bins{};
  const Buffer on_index(device, sizeof(index), nullptr);
  const Buffer on_values(device, sizeof(values), nullptr);
  const Buffer on_bins(device, sizeof(bins), nullptr);
  device->upload(on_index.data(), index.data(), sizeof(index), nullptr);
  device->upload(on_values.data(), values.data(), sizeof(values), nullptr);

  const ops::Array dst{on_bins.data(), "f32", 3};
  ops::fill(dispatcher, dst, 0.0);
  ops::scatter(dispatcher, dst, {on_index.data(), "i32", 4}, {on_values.data(), "f32", 4});

  device->download(bins.data(), on_bins.data(), sizeof(bins), nullptr);
  std::printf("%g %g %g\n", bins[0], bins[1], bins[2]);
} catch (const Error& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}

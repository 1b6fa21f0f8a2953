#pragma once

#include <dlfcn.h>

#include <array>

#include "fake_hip.hpp"
#include "helpers.hpp"

namespace gfxgen::runtime {

/// Resets the double that GFXGEN_HIP_LIBRARY names.
class Hip : public testing::Test {
 protected:
  void SetUp() override {
    library = dlopen(environment("GFXGEN_HIP_LIBRARY").c_str(), RTLD_NOW);
    hip = static_cast<FakeHip*>(dlsym(library, "fake_hip"));
    ASSERT_NE(hip, nullptr) << "GFXGEN_HIP_LIBRARY must name libfake_hip6.so or libfake_hip7.so";
    *hip = {};
  }

  static Dispatcher on(int ordinal) {
    return {test_library(), Device::open(concat("hip:", ordinal))};
  }

  void scatter(Dispatcher& dispatcher, const ops::Options& options = {},
               ops::Strategy strategy = ops::Strategy::atomic) {
    ops::scatter(dispatcher, dst, {index.data(), "i32", 2}, {&data[8], "f32", 2, 4, 4},
                 {.strategy = strategy}, options);
  }

  void* library = nullptr;
  FakeHip* hip = nullptr;
  alignas(16) std::array<float, 16> data{};
  std::array<int, 2> index{};
  ops::Array dst{data.data(), "f32", 2, 4, 4};
};

}  // namespace gfxgen::runtime

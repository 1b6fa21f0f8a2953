#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <optional>
#include <string>

#include "gfxgen/runtime.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace gfxgen::runtime {

inline std::shared_ptr<const Library> test_library() {
  static const auto library = Library::from_folder(TEST_SOURCES);
  return library;
}

template <class Action>
testing::AssertionResult fails_with(std::string_view cause, Action action) {
  try {
    action();
  } catch (const Error& error) {
    if (contains(error.what(), cause)) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "it failed with: " << error.what();
  }
  return testing::AssertionFailure() << "it did not fail";
}

/// Sets an environment variable while it lives.
class Setting {
 public:
  Setting(const char* name, const std::string& value) : name_(name) {
    if (const char* old = std::getenv(name)) old_ = old;
    setenv(name, value.c_str(), 1);
  }
  ~Setting() { old_ ? setenv(name_, old_->c_str(), 1) : unsetenv(name_); }
  Setting(const Setting&) = delete;
  Setting& operator=(const Setting&) = delete;

 private:
  const char* name_;
  std::optional<std::string> old_;
};

}  // namespace gfxgen::runtime

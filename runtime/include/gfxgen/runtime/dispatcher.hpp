#pragma once

#include <atomic>
#include <filesystem>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "gfxgen/runtime/device.hpp"
#include "gfxgen/runtime/library.hpp"

namespace gfxgen::runtime {

/// For a caller's own source. A relative path starts from the current directory.
struct CompileOptions {
  std::vector<std::filesystem::path> include_dirs = {};
  std::vector<std::string> flags = {};  ///< For the compiler, a word in each.
};

/// Compiles a library's kernels for one device on first use, and keeps them. Safe under threads.
class Dispatcher {
 public:
  Dispatcher(std::shared_ptr<const Library> library, std::shared_ptr<Device> device);
  Dispatcher(const Dispatcher&) = delete;
  Dispatcher& operator=(const Dispatcher&) = delete;

  [[nodiscard]] const Library& library() const { return *library_; }
  [[nodiscard]] const std::shared_ptr<Device>& device() const { return device_; }
  /// The target id that kernels are compiled for.
  [[nodiscard]] const std::string& target() const { return target_; }

  /// `info` must be one of library().kernels(). Once it is loaded, this takes no lock.
  const Kernel& kernel(const KernelInfo& info, Stream stream = nullptr);

  /// Compiles the caller's own source, which may include gfxgen's headers, HIP's and its own.
  /// `entry` is the kernel's name in C++, such as "ns::norm<float, 8>". Each define is "NAME" or
  /// "NAME=VALUE".
  std::unique_ptr<Kernel> compile(const std::string& source, const std::string& entry,
                                  const std::vector<std::string>& defines = {},
                                  const CompileOptions& options = {});

 private:
  struct Slot {
    std::atomic<const Kernel*> ready = nullptr;
    std::mutex mutex;
    std::unique_ptr<Kernel> kernel;
  };

  std::shared_ptr<const Library> library_;
  std::shared_ptr<Device> device_;
  std::string target_;
  std::vector<Slot> slots_;
};

}  // namespace gfxgen::runtime

#pragma once

#include <array>
#include <memory>
#include <string>

#include "gfxgen/runtime/device.hpp"
#include "support/shared_library.hpp"

namespace gfxgen::runtime {

/// CUmemPoolProps and hipMemPoolProps, which have one layout.
struct PoolProperties {
  int allocation_type = 1;  // pinned
  int handle_types = 0;
  int location_type = 1;  // a device
  int location_id = 0;
  std::array<std::uint64_t, 9> reserved{};
};

inline constexpr int kPoolReleaseThreshold = 4;

/// The calls that CUDA's driver and HIP share but for their names. Each returns 0 on success.
struct DriverCalls {
  int (*load_module)(void** module, const void* image);
  int (*unload_module)(void* module);
  int (*get_function)(void** function, void* module, const char* name);
  int (*launch)(void* function, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned,
                unsigned lds_bytes, Stream, void** arguments, void** extra);
  int (*is_capturing)(Stream, int* status);
  int (*synchronize)(Stream);
  int (*create_pool)(void** pool, const PoolProperties*);
  int (*set_pool_attribute)(void* pool, int attribute, void* value);
  int (*allocate)(void** pointer, std::size_t bytes, void* pool, Stream);
  int (*release)(void* pointer, Stream);
  int (*upload)(void* to, const void* from, std::size_t bytes, Stream);
  int (*download)(void* to, const void* from, std::size_t bytes, Stream);
};

/// A real GPU. Every call leaves the thread's current device as it found it.
class Gpu : public Device, public std::enable_shared_from_this<Gpu> {
 public:
  [[nodiscard]] const std::string& name() const override { return name_; }
  [[nodiscard]] const std::string& target() const override { return target_; }
  [[nodiscard]] bool is_simulated() const override { return false; }

  std::unique_ptr<Kernel> load(const std::string& binary, const std::string& entry) override;
  bool is_capturing(Stream stream) override;
  void* allocate(std::size_t bytes, Stream stream) override;
  void release(void* pointer, Stream stream) noexcept override;
  void upload(void* to, const void* from, std::size_t bytes, Stream stream) override;
  void download(void* to, const void* from, std::size_t bytes, Stream stream) override;
  void synchronize(Stream stream) override;

 protected:
  /// Makes this device current while it lives.
  class Current {
   public:
    explicit Current(Gpu& gpu) : gpu_(gpu), previous_(gpu.enter()) {}
    ~Current() {
      if (previous_) gpu_.leave(*previous_);
    }
    Current(const Current&) = delete;
    Current& operator=(const Current&) = delete;

   private:
    Gpu& gpu_;
    std::optional<std::intptr_t> previous_;
  };

  /// Call last in a subclass's constructor, once enter() works.
  void start(std::string name, std::string target, int ordinal, const DriverCalls& calls);
  void check(int status, std::string_view action) const;

  /// Returns what to restore, unless this device was current already.
  virtual std::optional<std::intptr_t> enter() = 0;
  virtual void leave(std::intptr_t previous) noexcept = 0;
  [[nodiscard]] virtual std::string error_text(int status) const = 0;

 private:
  class GpuKernel;

  std::string name_;
  std::string target_;
  DriverCalls calls_{};
  void* pool_ = nullptr;
  int pool_status_ = 0;
};

int count_cuda_devices();
int count_hip_devices();
std::shared_ptr<Device> open_cuda(int ordinal);
std::shared_ptr<Device> open_hip(int ordinal);

}  // namespace gfxgen::runtime

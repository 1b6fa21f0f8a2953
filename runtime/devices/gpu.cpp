#include "devices/gpu.hpp"

#include "devices/code_object.hpp"
#include "support/text.hpp"

namespace gfxgen::runtime {

class Gpu::GpuKernel final : public Kernel {
 public:
  GpuKernel(std::shared_ptr<Gpu> gpu, const std::string& binary, const std::string& entry)
      : gpu_(std::move(gpu)), binary_(binary), launching_("launch " + entry) {
    const Current current(*gpu_);
    gpu_->check(gpu_->calls_.load_module(&module_, binary_.data()), "load " + entry);
    if (const int status = gpu_->calls_.get_function(&function_, module_, entry.c_str())) {
      gpu_->calls_.unload_module(module_);
      gpu_->check(status, concat("find a GFXGEN_KERNEL named ", entry));
    }
    sizes_ = parameter_sizes_in(binary_, entry);
  }

  // The module stays loaded: a launch in flight or a captured graph may still need it, and
  // unloading would wait for the whole device.
  ~GpuKernel() override = default;

  void launch(const Launch& launch) const override {
    const Current current(*gpu_);
    const auto& [grid, block] = std::tie(launch.grid, launch.block);
    gpu_->check(gpu_->calls_.launch(function_, grid.x, grid.y, grid.z, block.x, block.y, block.z,
                                    launch.dynamic_lds_bytes, launch.stream,
                                    launch.arguments.data(), nullptr),
                launching_);
  }

  [[nodiscard]] std::optional<std::vector<std::size_t>> parameter_sizes() const override {
    return sizes_;
  }

 private:
  std::shared_ptr<Gpu> gpu_;
  std::string binary_;  // HIP may read it again after loading
  std::string launching_;
  void* module_ = nullptr;
  void* function_ = nullptr;
  std::optional<std::vector<std::size_t>> sizes_;
};

void Gpu::start(std::string name, std::string target, int ordinal, const DriverCalls& calls) {
  name_ = std::move(name);
  target_ = std::move(target);
  calls_ = calls;
  // The default pool gives its memory back at each synchronisation, and then must map it again.
  std::uint64_t kept_bytes = environment_number("GFXGEN_POOL_MIB", 2048) << 20;
  const Current current(*this);
  const PoolProperties properties{.location_id = ordinal};
  pool_status_ = calls_.create_pool(&pool_, &properties);  // only matters once memory is needed
  if (pool_status_ == 0) calls_.set_pool_attribute(pool_, kPoolReleaseThreshold, &kept_bytes);
}

void Gpu::check(int status, std::string_view action) const {
  if (status != 0)
    fail(name_, name_.empty() ? "" : ": ", "cannot ", action, ": ", error_text(status));
}

std::unique_ptr<Kernel> Gpu::load(const std::string& binary, const std::string& entry) {
  return std::make_unique<GpuKernel>(shared_from_this(), binary, entry);
}

bool Gpu::is_capturing(Stream stream) {
  const Current current(*this);
  int status = 0;
  check(calls_.is_capturing(stream, &status), "query the stream");
  return status != 0;
}

void* Gpu::allocate(std::size_t bytes, Stream stream) {
  check(pool_status_, "create a memory pool");
  const Current current(*this);
  void* pointer = nullptr;
  // Whole words, since an atomic on the last bytes works on their word.
  if (const int status =
          calls_.allocate(&pointer, std::max<std::size_t>((bytes + 3) / 4 * 4, 4), pool_, stream)) {
    check(status, concat("allocate ", bytes, " bytes"));
  }
  return pointer;
}

void Gpu::release(void* pointer, Stream stream) noexcept {
  try {
    const Current current(*this);
    calls_.release(pointer, stream);
  } catch (const std::exception&) {
    return;  // the driver has shut down, and has freed it
  }
}

void Gpu::upload(void* to, const void* from, std::size_t bytes, Stream stream) {
  const Current current(*this);
  if (bytes > 0) check(calls_.upload(to, from, bytes, stream), "copy to the device");
  synchronize(stream);
}

void Gpu::download(void* to, const void* from, std::size_t bytes, Stream stream) {
  const Current current(*this);
  if (bytes > 0) check(calls_.download(to, from, bytes, stream), "copy from the device");
  synchronize(stream);
}

void Gpu::synchronize(Stream stream) {
  const Current current(*this);
  check(calls_.synchronize(stream), "finish the stream's work");
}

}  // namespace gfxgen::runtime

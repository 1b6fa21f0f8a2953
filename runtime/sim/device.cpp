#include "sim/device.hpp"

#include <cstdlib>
#include <mutex>

#include "library/target_id.hpp"
#include "sim/machine.hpp"
#include "support/fork_guard.hpp"
#include "support/text.hpp"

namespace gfxgen::runtime::sim {
namespace {

class SimKernel final : public Kernel {
 public:
  SimKernel(Settings settings, const std::string& binary, const std::string& entry)
      : settings_(std::move(settings)), program_(binary, entry) {}

  void launch(const Launch& launch) const override {
    const auto [grid, block] = std::tie(launch.grid, launch.block);
    const double threads = 1.0 * block.x * block.y * block.z;
    if (threads < 1 || threads > program_.max_threads) {
      fail("a block of ", program_.name, " must have from 1 to ", program_.max_threads,
           " threads, not ", threads);
    }
    for (const double count :
         {1.0 * grid.x * block.x, 1.0 * grid.y * block.y, 1.0 * grid.z * block.z}) {
      if (count < 1 || count > UINT32_MAX)
        fail("a grid must have from 1 to 2^32 - 1 threads along each axis");
    }
    if (launch.arguments.size() != program_.parameter_sizes.size()) {
      fail(program_.name, " takes ", program_.parameter_sizes.size(), " arguments, not ",
           launch.arguments.size());
    }
    // The library's LDS arrays and its host table serve one launch at a time.
    const ForkGuard guard;
    const std::scoped_lock lock(mutex_);
    Machine(settings_, program_, launch).run();
  }

  [[nodiscard]] std::optional<std::vector<std::size_t>> parameter_sizes() const override {
    return program_.parameter_sizes;
  }

 private:
  Settings settings_;
  Program program_;
  mutable std::mutex mutex_;
};

class Simulator final : public Device {
 public:
  explicit Simulator(std::string_view description) {
    const auto parts = split(description, ',');
    const TargetId id = TargetId::parse(parts[0]);
    settings_.chip = Chip::named(id.chip);
    target_ = id.str();
    name_ = "sim:" + target_;
    for (const std::string_view setting : std::span(parts).subspan(1)) {
      apply(trim(setting));
      name_ += concat(",", trim(setting));
    }
  }

  [[nodiscard]] const std::string& name() const override { return name_; }
  [[nodiscard]] const std::string& target() const override { return target_; }
  [[nodiscard]] bool is_simulated() const override { return true; }

  std::unique_ptr<Kernel> load(const std::string& binary, const std::string& entry) override {
    return std::make_unique<SimKernel>(settings_, binary, entry);
  }

  MemoryKind memory_kind(const void* /*pointer*/) override {
    return is_system_memory_ ? MemoryKind::system : MemoryKind::device;
  }
  bool is_capturing(Stream /*stream*/) override { return false; }

  void* allocate(std::size_t bytes, Stream /*stream*/) override {
    constexpr std::size_t kAlignment = 256;
    void* pointer = bytes > SIZE_MAX / 2
                        ? nullptr
                        : std::aligned_alloc(kAlignment, (bytes / kAlignment + 1) * kAlignment);
    if (pointer == nullptr) fail(name_, ": cannot allocate ", bytes, " bytes");
    return std::memset(pointer, 0xFB, bytes);  // so that reading it unwritten shows
  }

  void release(void* pointer, Stream /*stream*/) noexcept override { std::free(pointer); }
  void upload(void* to, const void* from, std::size_t bytes, Stream /*stream*/) override {
    std::memcpy(to, from, bytes);
  }
  void download(void* to, const void* from, std::size_t bytes, Stream /*stream*/) override {
    std::memcpy(to, from, bytes);
  }
  void synchronize(Stream /*stream*/) override {}

 private:
  void apply(std::string_view setting) {
    const auto choose = [&](std::string_view key, std::string_view yes, std::string_view no,
                            bool& flag) {
      const bool known = setting == concat(key, "=", yes) || setting == concat(key, "=", no);
      if (known) flag = setting == concat(key, "=", yes);
      return known;
    };
    Readings& readings = settings_.chip.readings;
    if (choose("soffset", "checked", "unchecked", readings.soffset_is_checked) ||
        choose("straddle", "lost", "kept", readings.straddling_dword_is_lost) ||
        choose("last", "lost", "kept", readings.last_component_is_lost) ||
        choose("first_lane", "any", "uniform", settings_.allows_divergent_first_lane) ||
        choose("memory", "system", "device", is_system_memory_)) {
      return;
    }
    const auto seed = setting.starts_with("seed=") ? parse_number(setting.substr(5)) : std::nullopt;
    if (!seed || *seed > UINT32_MAX) {
      fail("unknown simulator setting '", setting,
           "'; use seed=N, soffset=checked|unchecked, straddle=lost|kept, ",
           "last=lost|kept, first_lane=uniform|any or memory=device|system");
    }
    settings_.seed = static_cast<std::uint32_t>(*seed);
  }

  std::string name_;
  std::string target_;
  Settings settings_;
  bool is_system_memory_ = false;
};

}  // namespace

std::shared_ptr<Device> open_device(std::string_view description) {
  return std::make_shared<Simulator>(description);
}

}  // namespace gfxgen::runtime::sim

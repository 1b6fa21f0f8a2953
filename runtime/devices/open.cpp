#include <algorithm>
#include <map>
#include <mutex>

#include "devices/gpu.hpp"
#include "sim/device.hpp"
#include "support/fork_guard.hpp"
#include "support/text.hpp"

namespace gfxgen::runtime {
namespace {

struct Vendor {
  std::string_view prefix;
  int (*count)();
  std::shared_ptr<Device> (*open)(int);
};

constexpr std::array kVendors = {Vendor{"hip", count_hip_devices, open_hip},
                                 Vendor{"cuda", count_cuda_devices, open_cuda}};

std::shared_ptr<Device> open_gpu(const Vendor& vendor, std::uint64_t ordinal) {
  static std::mutex mutex;
  static std::map<std::string, std::shared_ptr<Device>> opened;
  const std::string name = concat(vendor.prefix, ":", ordinal);
  const ForkGuard guard;
  const std::scoped_lock lock(mutex);
  if (const auto found = opened.find(name); found != opened.end()) return found->second;
  try {
    const int count = vendor.count();
    if (ordinal >= static_cast<std::uint64_t>(count))
      fail("this machine has ", count, " such devices");
    return opened[name] = vendor.open(static_cast<int>(ordinal));
  } catch (const Error& error) {
    fail("device ", name, " is not available: ", error.what());
  }
}

}  // namespace

std::shared_ptr<Device> Device::open(std::string_view name) {
  const std::string lower = lower_case(trim(name));
  const auto colon = lower.find(':');
  const std::string kind = lower.substr(0, colon);
  const std::string rest = colon == std::string::npos ? "0" : lower.substr(colon + 1);
  if (kind == "sim") return sim::open_device(colon == std::string::npos ? "gfx942" : rest);
  const auto* vendor = std::ranges::find(kVendors, kind, &Vendor::prefix);
  const auto ordinal = parse_number(rest);
  if (vendor == kVendors.end() || !ordinal)
    fail("unknown device '", name, "'; use hip:N, cuda:N or sim:<gfx arch>");
  return open_gpu(*vendor, *ordinal);
}

std::vector<std::string> Device::gpus() {
  std::vector<std::string> names;
  for (const Vendor& vendor : kVendors) {
    try {
      for (int k = 0, count = vendor.count(); k < count; ++k)
        names.push_back(concat(vendor.prefix, ":", k));
    } catch (const Error&) {
      continue;  // no driver or no device; open() says which
    }
  }
  return names;
}

}  // namespace gfxgen::runtime

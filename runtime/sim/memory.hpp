#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "gfxgen/runtime/device.hpp"
#include "sim/abi.hpp"

namespace gfxgen::runtime::sim {

/// The memory that a launch may touch, as a list of regions.
class RegionMap {
 public:
  void add(const Region& region) {
    regions_.push_back(region);
    bytes_ += region.bytes;
  }

  [[nodiscard]] std::span<const Region> regions() const { return regions_; }
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

  /// Where the access lies if all regions are laid end to end, or -1 if none allows it.
  [[nodiscard]] std::ptrdiff_t locate(const std::byte* address, std::size_t bytes,
                                      Access access) const;

  /// Says where an access that locate() refused has gone.
  [[nodiscard]] std::string describe(const std::byte* address, std::size_t bytes) const;

  void copy_to(std::vector<std::byte>& saved) const;
  void copy_from(const std::vector<std::byte>& saved) const;

 private:
  std::vector<Region> regions_;
  std::size_t bytes_ = 0;
};

}  // namespace gfxgen::runtime::sim

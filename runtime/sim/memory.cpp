#include "sim/memory.hpp"

#include <algorithm>
#include <cstring>

#include "support/text.hpp"

namespace gfxgen::runtime::sim {
namespace {

std::ptrdiff_t offset_in(const Region& region, const std::byte* address) {
  return static_cast<std::ptrdiff_t>(reinterpret_cast<std::uintptr_t>(address) -
                                     reinterpret_cast<std::uintptr_t>(region.data));
}

}  // namespace

std::ptrdiff_t RegionMap::locate(const std::byte* address, std::size_t bytes, Access access) const {
  // An atomic on a byte or a half works on the aligned word around it, which may stick out.
  const bool is_word_atomic = access >= Access::atomic_load && bytes == 4;
  const bool writes = access == Access::store || access == Access::atomic;
  std::ptrdiff_t start = 0;
  for (const Region& region : regions_) {
    const std::ptrdiff_t offset = offset_in(region, address);
    const auto size = static_cast<std::ptrdiff_t>(region.bytes);
    const bool inside = is_word_atomic ? offset > -4 && offset < size && size > 0
                                       : offset >= 0 && offset <= size &&
                                             bytes <= static_cast<std::size_t>(size - offset);
    if (inside && (region.writable || !writes)) return start + std::max<std::ptrdiff_t>(offset, 0);
    start += size;
  }
  return -1;
}

std::string RegionMap::describe(const std::byte* address, std::size_t bytes) const {
  if (regions_.empty()) return "";
  const Region& nearest = *std::ranges::min_element(regions_, {}, [&](const Region& region) {
    const auto offset = static_cast<std::size_t>(offset_in(region, address));
    return offset < region.bytes ? 0 : std::min(offset - region.bytes, -offset);
  });
  const bool read_only = locate(address, bytes, Access::load) >= 0;
  return concat(": offset ", offset_in(nearest, address), " of the nearest, which has ",
                nearest.bytes, " bytes", read_only ? " and is read-only" : "");
}

void RegionMap::copy_to(std::vector<std::byte>& saved) const {
  std::byte* next = saved.data();
  for (const Region& region : regions_)
    next = std::copy_n(static_cast<const std::byte*>(region.data), region.bytes, next);
}

void RegionMap::copy_from(const std::vector<std::byte>& saved) const {
  const std::byte* next = saved.data();
  for (const Region& region : regions_) {
    std::copy_n(next, region.bytes, static_cast<std::byte*>(const_cast<void*>(region.data)));
    next += region.bytes;
  }
}

}  // namespace gfxgen::runtime::sim

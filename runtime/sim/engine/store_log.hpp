#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <functional>
#include <utility>
#include <vector>

#include "sim/engine/registers.hpp"

namespace gfxgen::runtime::sim {

/// A block's stores to global memory, held back while other blocks run beside it. No block then
/// sees another's, however the threads are timed.
class StoreLog {
 public:
  [[nodiscard]] bool is_full() const { return used_ + runs_.size() * sizeof(Run) > kMostBytes; }

  /// Stores to [first, end) of this array are about to be diverted.
  void note(std::size_t array, const std::byte* first, const std::byte* end) {
    if (array >= extents_.size()) extents_.resize(array + 1);
    Extent& extent = extents_[array];
    extent = extent.first == nullptr
                 ? Extent{first, end}
                 : Extent{std::min(extent.first, first), std::max(extent.end, end)};
  }

  /// Records each lane's place, and replaces it by one in the log.
  void divert(Lanes lanes, std::size_t bytes, std::array<std::byte*, kMostLanes>& places) {
    if (used_ + kMostLanes * bytes > data_.size()) data_.resize(2 * (used_ + kMostLanes * bytes));
    std::byte* next = data_.data() + used_;
    Run run{places[first_of(lanes)], 0};
    for_lanes(lanes, [&](std::uint32_t lane) {
      if (run.target + run.bytes != places[lane])
        runs_.push_back(std::exchange(run, {places[lane], 0}));
      run.bytes += bytes;
      places[lane] = next;
      next += bytes;
    });
    runs_.push_back(run);
    used_ = static_cast<std::size_t>(next - data_.data());
  }

  /// Whether a load from [first, end) might miss one of these stores.
  [[nodiscard]] bool may_hold(const std::byte* first, const std::byte* end) const {
    const auto meets = [&](const std::byte* from, const std::byte* to) {
      return std::less()(first, to) && std::less()(from, end);
    };
    if (std::ranges::none_of(extents_, [&](Extent e) { return meets(e.first, e.end); }))
      return false;
    return runs_.size() > kMostRunsSearched ||
           std::ranges::any_of(runs_, [&](Run r) { return meets(r.target, r.target + r.bytes); });
  }

  void commit() {
    for (const std::byte* next = data_.data(); const Run& run : runs_) {
      std::memcpy(run.target, next, run.bytes);
      next += run.bytes;
    }
    clear();
  }

  void clear() {
    runs_.clear();
    extents_.clear();
    used_ = 0;
  }

 private:
  static constexpr std::size_t kMostBytes = std::size_t{4} << 20;
  static constexpr std::size_t kMostRunsSearched = 256;

  struct Run {
    std::byte* target;
    std::size_t bytes;
  };
  struct Extent {
    const std::byte* first = nullptr;
    const std::byte* end = nullptr;
  };

  std::vector<Run> runs_;
  std::vector<Extent> extents_;  ///< By array.
  std::vector<std::byte> data_;
  std::size_t used_ = 0;
};

}  // namespace gfxgen::runtime::sim

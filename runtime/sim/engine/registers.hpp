#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "sim/engine/vectorised.hpp"

// A value lies in 32-bit registers as it does on the chip: as a string of bits, with a vector's
// elements packed from the lowest bit on. Bits beyond its end are zero.
namespace gfxgen::runtime::sim {

inline constexpr std::uint32_t kMostLanes = 64;

/// One register of every lane.
struct alignas(64) Row : std::array<std::uint32_t, kMostLanes> {
  /// Unrolled, since GCC would take a string instruction that is slow to start.
  void fill(std::uint32_t word) {
#pragma GCC unroll 64
    for (std::uint32_t lane = 0; lane < kMostLanes; ++lane) (*this)[lane] = word;
  }
};

/// A row of the running function, or with kShared set, one of the launch's constants.
using RowId = std::uint32_t;
inline constexpr RowId kShared = 1U << 31;

/// A bit for each lane.
using Lanes = std::uint64_t;

constexpr std::uint64_t low_bits(std::size_t count) {
  return count >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1;
}

constexpr bool has(Lanes lanes, std::uint32_t lane) { return (lanes >> lane & 1) != 0; }

constexpr std::uint32_t first_of(Lanes lanes) {
  return static_cast<std::uint32_t>(std::countr_zero(lanes));
}

/// For `for (const std::uint32_t lane : each(lanes))`.
class EachLane {
 public:
  explicit EachLane(Lanes lanes) : rest_(lanes) {}
  [[nodiscard]] EachLane begin() const { return *this; }
  [[nodiscard]] static EachLane end() { return EachLane(0); }
  std::uint32_t operator*() const { return first_of(rest_); }
  void operator++() { rest_ &= rest_ - 1; }
  bool operator==(const EachLane&) const = default;

 private:
  Lanes rest_;
};

inline EachLane each(Lanes lanes) { return EachLane(lanes); }

/// As a loop over each(lanes), but one that the compiler can vectorise where no lane is missing.
template <class Work>
[[gnu::always_inline]] inline void for_lanes(Lanes lanes, Work work) {
  if (lanes == low_bits(64) || lanes == low_bits(32)) {
    const std::uint32_t count = lanes == low_bits(64) ? 64 : 32;
    for (std::uint32_t lane = 0; lane < count; ++lane) work(lane);
  } else {
    for (const std::uint32_t lane : each(lanes)) work(lane);
  }
}

/// Each lane's bit in its half of a mask. A table vectorises on any CPU, as a shift would not.
inline constexpr Row kLaneBits = [] {
  Row bits{};
  for (std::uint32_t lane = 0; lane < kMostLanes; ++lane) bits[lane] = 1U << lane % 32;
  return bits;
}();

/// Those of `lanes` for which a test holds. It may be tried on any lane.
template <class Test>
Lanes lanes_with(Lanes lanes, Test test) {
  return lanes & vectorised([=] {
           Lanes found = 0;
           for (std::size_t first = 0; first < kMostLanes && lanes >> first != 0; first += 32) {
             std::uint32_t half = 0;
             for (std::size_t k = 0; k < 32; ++k)
               half |= -std::uint32_t{test(first + k)} & kLaneBits[k];
             found |= Lanes{half} << first;
           }
           return found;
         });
}

/// The rows of one value.
class Operand {
 public:
  Operand(const std::array<Row*, 2>& bases, const RowId* ids, std::size_t count)
      : bases_(bases), ids_(ids), count_(count) {}

  [[nodiscard]] std::size_t registers() const { return count_; }

  /// Whether that register is one of the launch's constants, and so alike in all lanes.
  [[nodiscard]] bool is_shared(std::size_t k) const { return ids_[k] >= kShared; }

  /// Throws if the value has no such register, as only damaged IR can cause.
  [[nodiscard]] Row& row(std::size_t k) const {
    if (k >= count_) fail_too_narrow();
    return bases_[ids_[k] >> 31][ids_[k] & ~kShared];
  }

  /// The value's first bytes, as any plain type.
  template <class T>
  [[nodiscard]] T get(std::uint32_t lane) const {
    std::array<std::uint32_t, (sizeof(T) + 3) / 4> words{};
    for (std::size_t k = 0; k < words.size(); ++k) words[k] = row(k)[lane];
    T value;
    std::memcpy(static_cast<void*>(&value), words.data(), sizeof(T));
    return value;
  }

  template <class T>
  void set(std::uint32_t lane, const T& value) const {
    std::array<std::uint32_t, (sizeof(T) + 3) / 4> words{};
    std::memcpy(words.data(), static_cast<const void*>(&value), sizeof(T));
    for (std::size_t k = 0; k < words.size(); ++k) row(k)[lane] = words[k];
  }

  /// Up to 32 bits, which may cross from one register into the next.
  [[nodiscard]] std::uint32_t field(std::uint32_t lane, std::size_t first, std::size_t bits) const {
    std::uint64_t both = row(first / 32)[lane];
    if (first % 32 + bits > 32) both |= std::uint64_t{row(first / 32 + 1)[lane]} << 32;
    return static_cast<std::uint32_t>(both >> first % 32 & low_bits(bits));
  }

  void set_field(std::uint32_t lane, std::size_t first, std::size_t bits,
                 std::uint32_t value) const {
    const std::uint64_t mask = low_bits(bits) << first % 32;
    const std::uint64_t placed = std::uint64_t{value} << first % 32 & mask;
    for (std::size_t half = 0; half * 32 < first % 32 + bits; ++half) {
      std::uint32_t& word = row(first / 32 + half)[lane];
      word = static_cast<std::uint32_t>((word & ~(mask >> 32 * half)) | placed >> 32 * half);
    }
  }

 private:
  [[noreturn]] static void fail_too_narrow();

  std::array<Row*, 2> bases_;
  const RowId* ids_;
  std::size_t count_;
};

/// Those of `lanes` that have the same value as the first of them.
inline Lanes lanes_like_first(Lanes lanes, const Operand& value) {
  for (std::size_t k = 0; k < value.registers(); ++k) {
    if (value.is_shared(k)) continue;
    const Row& row = value.row(k);
    lanes = lanes_with(lanes, [&row, first = row[first_of(lanes)]](std::size_t lane) {
      return row[lane] == first;
    });
  }
  return lanes;
}

}  // namespace gfxgen::runtime::sim

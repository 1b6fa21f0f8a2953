// Operations in which lanes see each other: broadcasts, shuffles, transposed reads and MFMA.
#include <algorithm>
#include <bit>

#include "sim/intrinsics.hpp"
#include "sim/machine.hpp"
#include "sim/small_float.hpp"
#include "support/text.hpp"

namespace gfxgen::runtime::sim {
namespace {

const Thread* find_lane(Wave wave, std::uint32_t lane) {
  if (lane < wave.size() && wave[lane]->lane == lane) return wave[lane];  // as in a whole wave
  const auto found = std::ranges::lower_bound(wave, lane, {}, &Thread::lane);
  return found != wave.end() && (*found)->lane == lane ? *found : nullptr;
}

void require_all_lanes(const Machine& machine, Wave wave, std::string_view what) {
  if (wave.size() == machine.chip().wave_size) return;
  fail("inactive lanes: ", what, " needs all ", machine.chip().wave_size, " lanes, and only ",
       wave.size(), " are active");
}

void broadcast(Wave wave, const Thread& source) {
  for (Thread* thread : wave)
    std::memcpy(thread->slots, source.slot(0), source.intrinsic->bytes[0]);
}

void read_first_lane(Machine& machine, Wave wave) {
  if (!machine.settings().allows_divergent_first_lane)
    require_uniform(machine, wave, 0, "a value that is made uniform");
  broadcast(wave, *wave[0]);
}

void read_lane(Machine& machine, Wave wave) {
  require_uniform(machine, wave, 1, "readlane's lane");
  const std::uint32_t lane = wave[0]->argument<std::uint32_t>(1) % machine.chip().wave_size;
  const Thread* source = find_lane(wave, lane);
  if (source == nullptr)
    fail("inactive lanes: readlane reads lane ", lane, ", which is not active");
  broadcast(wave, *source);
}

void ballot(Machine& /*machine*/, Wave wave) {
  std::uint64_t mask = 0;
  for (const Thread* thread : wave)
    mask |= std::uint64_t{thread->argument<std::uint8_t>(0) & 1U} << thread->lane;
  for (const Thread* thread : wave) thread->give(mask);
}

/// An inactive source lane gives zero.
void permute(Machine& machine, Wave wave) {
  for (const Thread* thread : wave) {
    const Thread* source =
        find_lane(wave, thread->argument<std::uint32_t>(0) / 4 % machine.chip().wave_size);
    thread->give(source != nullptr ? source->argument<std::uint32_t>(1) : 0U);
  }
}

template <int Shift>
void count_lower_lanes(Machine& /*machine*/, Thread& thread) {
  const auto lower = static_cast<std::uint32_t>(((std::uint64_t{1} << thread.lane) - 1) >> Shift);
  thread.give(static_cast<std::uint32_t>(std::popcount(thread.argument<std::uint32_t>(0) & lower)) +
              thread.argument<std::uint32_t>(1));
}

/// Element n of lane l's result is element `element` of the vector that lane `lane` addresses.
struct Source {
  std::uint32_t lane;
  std::uint32_t element;
};

template <std::size_t ElementBytes, Source (*SourceOf)(std::uint32_t l, std::uint32_t n)>
void transposed_read(Machine& machine, Wave wave) {
  require_all_lanes(machine, wave, "a transposed read");
  const std::size_t bytes = wave[0]->intrinsic->bytes[0];
  for (Thread* thread : wave) {
    machine.blame(*thread);
    machine.check(thread->argument<const std::byte*>(0), bytes, Access::load, Space::lds, bytes);
  }
  for (const Thread* thread : wave) {
    for (std::uint32_t n = 0; n < bytes / ElementBytes; ++n) {
      const Source source = SourceOf(thread->lane, n);
      std::memcpy(thread->slots + n * ElementBytes,
                  wave[source.lane]->argument<const std::byte*>(0) + source.element * ElementBytes,
                  ElementBytes);
    }
  }
}

Source read_tr16(std::uint32_t l, std::uint32_t n) {
  return {(l & ~15U) + 4 * n + (l >> 2 & 3), l & 3};
}
Source read_tr8(std::uint32_t l, std::uint32_t n) {
  return {(l & ~15U) + 2 * n + (l >> 3 & 1), l & 7};
}
Source load_tr16(std::uint32_t l, std::uint32_t n) { return {(l & ~7U) + n, l & 7}; }
Source load_tr8(std::uint32_t l, std::uint32_t n) {
  return {(l & ~15U) + 4 * (l >> 3 & 1) + (n & 3) + 8 * (n >> 2), l & 7};
}

/// D = A B + C. Lane l holds A[l % 16][4 (l / 16) + k], B[4 (l / 16) + k][l % 16] and
/// D[4 (l / 16) + k][l % 16], for k from 0 to 3.
template <const SmallFloat& Format>
void mfma_16x16x16(Machine& machine, Wave wave) {
  require_all_lanes(machine, wave, "MFMA");
  for (std::size_t modifier = 3; modifier < 6; ++modifier) {
    if (wave[0]->argument<std::uint32_t>(modifier) != 0)
      fail("not modelled: MFMA with cbsz, abid or blgp");
  }
  std::array<std::array<std::array<float, 16>, 16>, 2> inputs{};  // A by row, and B by column
  for (const Thread* thread : wave) {
    for (std::size_t which = 0; which < 2; ++which) {
      const auto halves = thread->argument<std::array<std::uint16_t, 4>>(which);
      for (std::size_t k = 0; k < 4; ++k)
        inputs[which][thread->lane % 16][thread->lane / 16 * std::size_t{4} + k] =
            Format.decode(halves[k]);
    }
  }
  for (const Thread* thread : wave) {
    auto sums = thread->argument<std::array<float, 4>>(2);
    for (std::size_t r = 0; r < 4; ++r) {
      const auto& row = inputs[0][thread->lane / 16 * std::size_t{4} + r];
      for (std::size_t k = 0; k < 16; ++k) sums[r] += row[k] * inputs[1][thread->lane % 16][k];
    }
    thread->give(sums);
  }
}

constexpr auto kModels = std::to_array<Model>({
    {"mbcnt.lo", count_lower_lanes<0>},
    {"mbcnt.hi", count_lower_lanes<32>},
    {"readfirstlane", nullptr, read_first_lane},
    {"readlane", nullptr, read_lane},
    {"ballot", nullptr, ballot},
    {"ds.bpermute", nullptr, permute},
    {"ds.read.tr16.b64", nullptr, transposed_read<2, read_tr16>},
    {"ds.read.tr8.b64", nullptr, transposed_read<1, read_tr8>},
    {"ds.load.tr16.b128", nullptr, transposed_read<2, load_tr16>},
    {"ds.load.tr8.b64", nullptr, transposed_read<1, load_tr8>},
    {"mfma.f32.16x16x16f16", nullptr, mfma_16x16x16<kF16>},
    {"mfma.f32.16x16x16bf16.1k", nullptr, mfma_16x16x16<kBf16>},
});

}  // namespace

std::span<const Model> wave_models() { return kModels; }

}  // namespace gfxgen::runtime::sim

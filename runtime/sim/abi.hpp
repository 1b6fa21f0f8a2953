#pragma once

#include <cstddef>
#include <cstdint>

// What a retargeted kernel library and the simulator agree on. The library exports:
//   gfxsim_host         a HostTable, which the simulator fills
//   gfxsim_entry        void(void** arguments), which runs one thread
//   gfxsim_description  JSON: its intrinsics, the kind of each variable, and its largest block
//   gfxsim_numbers      the address and size of each variable, then the size of each parameter
namespace gfxgen::runtime::sim {

/// An intrinsic's result and its arguments lie in slots of this size, the result first.
inline constexpr std::size_t kSlotBytes = 128;

enum class Space : std::uint8_t { generic = 0, global = 1, lds = 3, constant = 4, registers = 5 };
enum class Access : std::uint8_t { load, store, atomic_load, atomic };

/// Pseudo-intrinsics that retargeting adds.
inline constexpr const char* kConverge = "gfxsim.converge";
inline constexpr const char* kAssembly = "inline assembly";
inline constexpr const char* kBadDivision = "gfxsim.bad.division";
inline constexpr const char* kUnreachable = "gfxsim.unreachable";

struct HostTable {
  void* machine;
  /// `site` orders the calls of one function as a wave would reach them.
  void (*call)(void* machine, std::uint32_t intrinsic, std::uint32_t site, std::byte* slots);
  void (*check)(void* machine, const void* address, std::uint64_t bytes, std::uint32_t access,
                std::uint32_t space, std::uint32_t alignment);
  /// For the conversions that the host's compiler turns into library calls.
  std::uint32_t (*narrow)(double value, std::uint32_t is_bf16);
  float (*widen)(std::uint32_t f16_bits);
};

}  // namespace gfxgen::runtime::sim

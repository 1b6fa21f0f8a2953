#pragma once

#include <span>
#include <string>
#include <string_view>

namespace gfxgen::runtime::sim {

class Machine;
struct Thread;

/// The active lanes of a wave, in order.
using Wave = std::span<Thread* const>;

/// What an intrinsic does. It has one of the two functions.
struct Model {
  /// Without "llvm.amdgcn.". It also matches with type suffixes, and the longest match wins.
  std::string_view name;
  void (*per_lane)(Machine&, Thread&) = nullptr;
  void (*across_wave)(Machine&, Wave) = nullptr;
};

/// Null if there is none.
const Model* find_model(std::string_view intrinsic);

[[noreturn]] void fail_unmodelled(const std::string& intrinsic);

std::span<const Model> control_models();
std::span<const Model> buffer_models();
std::span<const Model> wave_models();
std::span<const Model> number_models();

/// Throws unless all active lanes agree on an argument that the hardware takes from the first.
void require_uniform(Machine& machine, Wave wave, std::size_t argument, std::string_view what);

}  // namespace gfxgen::runtime::sim

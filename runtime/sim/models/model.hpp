#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gfxgen/runtime/error.hpp"
#include "sim/chip.hpp"
#include "sim/engine/registers.hpp"
#include "sim/ir/type.hpp"

// A model says what one of the chip's instructions does to a whole wave.
namespace gfxgen::runtime::sim {

struct Wave;

/// Thrown while a kernel is loaded, so that all can be listed before its launch.
class NotModelled : public Error {
 public:
  using Error::Error;
};

/// Thrown while a kernel runs. The engine adds the kernel, the thread and the source line.
class Fault : public Error {
 public:
  Fault(std::uint32_t blamed, const std::string& what) : Error(what), lane(blamed) {}
  std::uint32_t lane;
};

/// One call in the kernel's code, as it is known before the launch.
struct Site {
  const Chip& chip;
  std::string_view name;  ///< Without "llvm.amdgcn.", and with its type suffixes.
  Type result;
  std::vector<Type> arguments;
  std::vector<std::optional<std::uint64_t>> constants;  ///< Each argument's bits, where known.

  /// Throws NotModelled unless that argument is a constant.
  [[nodiscard]] std::uint64_t constant(std::size_t argument) const;
  /// Throws NotModelled: this intrinsic, "with " and `what`.
  [[noreturn]] void refuse(std::string_view what) const;
};

/// One wave's execution of a call.
class Call {
 public:
  Call(Wave& wave, std::span<const std::uint32_t> starts) : wave_(wave), starts_(starts) {}

  [[nodiscard]] Wave& wave() const { return wave_; }
  [[nodiscard]] const Chip& chip() const;
  /// Never empty. Other lanes' arguments hold rubbish, and their results are never used.
  [[nodiscard]] Lanes active() const;
  /// Throws if there is no such argument, as only damaged IR can cause.
  [[nodiscard]] Operand argument(std::size_t k) const;
  /// It starts as zeros, and shares no register with an argument.
  [[nodiscard]] Operand result() const;

  /// Throws a Fault unless all active lanes agree on an argument that the chip takes from the
  /// first.
  void require_uniform(std::size_t argument, std::string_view what) const;
  void require_all_lanes(std::string_view what) const;

 private:
  Wave& wave_;
  std::span<const std::uint32_t> starts_;
};

/// It may run on several threads at once.
using Action = std::function<void(const Call&)>;

struct Model {
  /// Without "llvm.amdgcn.". It also matches with type suffixes, or if it ends in `*`, with any
  /// ending. The longest match wins.
  std::string_view name;
  /// Gives an empty action, or throws NotModelled, for a form that it does not know.
  Action (*bind)(const Site&);
};

/// For a model that needs nothing from its site.
template <void (*Function)(const Call&)>
Action always(const Site& /*site*/) {
  return Function;
}

/// Empty if there is no model. `site.name` picks it.
Action bind_model(const Site& site);

/// "fma" for "fma.v2f32".
std::string_view without_type_suffixes(std::string_view name);

std::span<const Model> control_models();     // control.cpp: ids, barriers, traps and hints
std::span<const Model> buffer_models();      // buffer.cpp
std::span<const Model> lds_models();         // lds.cpp: direct loads, their waits, transposed reads
std::span<const Model> lane_models();        // lanes.cpp: what moves between lanes
std::span<const Model> number_models();      // numbers.cpp: the chip's own arithmetic
std::span<const Model> conversion_models();  // conversions.cpp
std::span<const Model> dot_models();         // dot.cpp
std::span<const Model> matrix_models();      // matrix.cpp
std::span<const Model> printing_models();    // printing.cpp
std::span<const Model> assembly_models();    // assembly.cpp: registers that it names

}  // namespace gfxgen::runtime::sim

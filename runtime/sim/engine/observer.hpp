#pragma once

#include "sim/engine/registers.hpp"
#include "sim/ir/records.hpp"

namespace gfxgen::runtime::sim {

using Addresses = std::array<std::uint64_t, kMostLanes>;

/// What each lane of one instruction does to memory.
struct Access {
  enum class Kind : std::uint8_t { load, store, update };

  Kind kind = Kind::load;
  Space space = Space::global;
  std::uint32_t bytes = 0;
  std::uint32_t alignment = 1;  ///< That the compiler counts on. LDS needs it.
  Ordering ordering = Ordering::none;
  Scope scope = Scope::system;
  bool is_volatile = false;
  int argument = -1;  ///< The kernel's argument that the address comes from, where that is known.

  [[nodiscard]] bool is_atomic() const { return ordering != Ordering::none; }
  [[nodiscard]] bool writes() const { return kind != Kind::load; }
};

/// Who does something, and where in the source.
struct Actor {
  std::uint64_t block = 0;  ///< Counted with x first.
  std::uint32_t wave = 0;
  Lanes lanes = 0;
  Location location = kNowhere;
};

/// Is told what a launch does, on one thread, in the order that it happens. It may throw a Fault.
class Observer {
 public:
  virtual ~Observer() = default;

  /// Before an access that has passed its checks. Its space is global, LDS or scratch.
  virtual void access(const Actor& /*actor*/, const Access& /*access*/,
                      const Addresses& /*addresses*/) {}
  virtual void arrive_at_barrier(const Actor& /*actor*/) {}
  virtual void pass_barrier(const Actor& /*actor*/) {}
  virtual void fence(const Actor& /*actor*/, Ordering /*ordering*/, Scope /*scope*/) {}
  virtual void end_wave(const Actor& /*actor*/) {}
};

}  // namespace gfxgen::runtime::sim

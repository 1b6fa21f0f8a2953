#pragma once

#include <array>
#include <cstring>
#include <random>
#include <vector>

#include "sim/chip.hpp"
#include "sim/fiber.hpp"
#include "sim/memory.hpp"
#include "sim/program.hpp"

namespace gfxgen::runtime::sim {

struct Settings {
  Chip chip;
  std::uint32_t seed = 1;
  /// Whether a value that differs between lanes may be made uniform.
  bool allows_divergent_first_lane = false;
};

/// A direct load to LDS that has been issued and not yet awaited.
struct PendingLoad {
  std::byte* target;
  std::size_t bytes;
  std::array<std::byte, 16> data;
};

struct Block;

struct Thread {
  enum class State : std::uint8_t { runnable, at_wave_operation, at_barrier, done };

  Block* block = nullptr;
  std::uint32_t index = 0;  ///< Within the block, x first.
  std::uint32_t wave = 0;
  std::uint32_t lane = 0;
  State state = State::runnable;
  Fiber* fiber = nullptr;
  std::vector<PendingLoad> pending_loads;

  // The intrinsic that it is in.
  const Intrinsic* intrinsic = nullptr;
  std::uint32_t site = 0;
  std::byte* slots = nullptr;

  [[nodiscard]] std::byte* slot(std::size_t argument) const {
    return slots + (argument + 1) * kSlotBytes;
  }

  template <class T>
  [[nodiscard]] T argument(std::size_t k) const {
    T value;
    std::memcpy(static_cast<void*>(&value), slot(k), sizeof(T));
    return value;
  }

  template <class T>
  void give(const T& result) const {
    std::memcpy(slots, static_cast<const void*>(&result), sizeof(T));
  }
};

struct Block {
  std::array<std::uint32_t, 3> id{};
  std::vector<Thread> threads;
  std::vector<Thread*> runnable;
  std::vector<std::uint32_t> runnable_in_wave;
  std::vector<std::byte> lds;              ///< While another block has the real variables.
  std::vector<std::uint16_t> lds_pending;  ///< For each byte, the direct loads on their way to it.
};

/// Runs one launch. Each thread is a fiber, and a seeded scheduler interleaves the threads of two
/// blocks at atomics, wave operations and barriers.
class Machine {
 public:
  Machine(const Settings& settings, const Program& program, const Launch& launch);
  ~Machine();
  Machine(const Machine&) = delete;
  Machine& operator=(const Machine&) = delete;

  /// Throws the first fault, with the kernel, block and lane.
  void run();

  // For the models of intrinsics:
  [[nodiscard]] const Settings& settings() const { return settings_; }
  [[nodiscard]] const Chip& chip() const { return settings_.chip; }
  [[nodiscard]] const Launch& launch() const { return launch_; }
  [[nodiscard]] const void* hidden_arguments() const { return hidden_arguments_.data(); }
  [[nodiscard]] const void* dispatch_packet() const { return dispatch_packet_.data(); }

  /// A fault that is thrown from now on is this thread's.
  void blame(Thread& thread) { current_ = &thread; }

  /// Throws unless the blamed thread may make this access.
  void check(const std::byte* address, std::size_t bytes, Access access, Space space,
             std::size_t alignment = 1) const;
  [[nodiscard]] bool is_in(Space space, const std::byte* address) const;
  void mark_pending(const PendingLoad& load, int change);

  void maybe_yield();
  void wait_at_barrier() { suspend(Thread::State::at_barrier); }

 private:
  static void thread_body(void* machine);
  static void on_call(void* machine, std::uint32_t intrinsic, std::uint32_t site, std::byte* slots);
  static void on_check(void* machine, const void* address, std::uint64_t bytes,
                       std::uint32_t access, std::uint32_t space, std::uint32_t alignment);
  template <class Action>
  void guarded(Action action) noexcept;

  void suspend(Thread::State state);
  bool start_next_block(Block& block);
  void switch_to(Block& block);
  void step(Block& block);
  void wake(Thread& thread);
  void release_wave(Block& block, std::uint32_t wave);
  bool release_barrier(Block& block);

  const Settings& settings_;
  const Program& program_;
  const Launch& launch_;
  RegionMap global_;
  RegionMap lds_;
  RegionMap arguments_;
  std::array<std::uint32_t, 64> hidden_arguments_{};
  std::array<std::uint32_t, 16> dispatch_packet_{};
  std::minstd_rand random_;
  std::uint64_t blocks_started_ = 0;
  std::array<Block, 2> blocks_;
  Block* lds_owner_ = nullptr;
  Thread* current_ = nullptr;
  std::vector<Fiber*> idle_fibers_;
  std::size_t fibers_taken_ = 0;
  std::size_t pending_loads_ = 0;
  std::string fault_;
};

}  // namespace gfxgen::runtime::sim

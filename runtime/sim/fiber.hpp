#pragma once

#include <cstddef>

#if !defined(__x86_64__) || defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define GFXGEN_UCONTEXT_FIBERS
#include <ucontext.h>
#endif

namespace gfxgen::runtime::sim {

/// A stack on which one simulated thread runs, and can be suspended or abandoned.
class Fiber {
 public:
  Fiber();
  ~Fiber();
  Fiber(const Fiber&) = delete;
  Fiber& operator=(const Fiber&) = delete;

  /// The next resume() calls body(argument) on an empty stack. The body must end in suspend().
  void reset(void (*body)(void*), void* argument);
  void resume();
  void suspend();

  [[nodiscard]] bool holds(const std::byte* address, std::size_t bytes) const {
    return address >= stack_ && address <= stack_ + kStackBytes &&
           bytes <= static_cast<std::size_t>(stack_ + kStackBytes - address);
  }

 private:
  static constexpr std::size_t kStackBytes = std::size_t{512} << 10;

  std::byte* stack_ = nullptr;
#ifdef GFXGEN_UCONTEXT_FIBERS
  static void enter();
  void arrived();

  ucontext_t own_{};
  ucontext_t caller_{};
  void (*body_)(void*) = nullptr;
  void* argument_ = nullptr;
  // What the sanitizers need to follow a switch.
  [[maybe_unused]] const void* caller_stack_ = nullptr;
  [[maybe_unused]] std::size_t caller_stack_bytes_ = 0;
  [[maybe_unused]] void* own_state_ = nullptr;
  [[maybe_unused]] void* caller_state_ = nullptr;
  [[maybe_unused]] std::size_t resets_ = 0;
#else
  void* own_ = nullptr;
  void* caller_ = nullptr;
#endif
};

}  // namespace gfxgen::runtime::sim

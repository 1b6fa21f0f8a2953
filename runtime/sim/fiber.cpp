#include "sim/fiber.hpp"

#include <sys/mman.h>

#include <array>
#include <cstring>

#include "support/files.hpp"
#include "support/text.hpp"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#endif
#ifdef __SANITIZE_THREAD__
#include <sanitizer/tsan_interface.h>
#endif

namespace gfxgen::runtime::sim {
namespace {

constexpr std::size_t kGuardBytes = std::size_t{64} << 10;

}  // namespace

Fiber::Fiber() {
  void* memory = mmap(nullptr, kGuardBytes + kStackBytes, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK, -1, 0);
  if (memory == MAP_FAILED)
    fail("cannot allocate a simulated thread's stack: ", system_error_text());
  mprotect(memory, kGuardBytes, PROT_NONE);
  stack_ = static_cast<std::byte*>(memory) + kGuardBytes;
}

Fiber::~Fiber() {
#ifdef __SANITIZE_THREAD__
  if (own_state_ != nullptr) __tsan_destroy_fiber(own_state_);
#endif
  munmap(stack_ - kGuardBytes, kGuardBytes + kStackBytes);
}

#ifdef GFXGEN_UCONTEXT_FIBERS

namespace {

thread_local Fiber* starting = nullptr;

}  // namespace

void Fiber::arrived() {
#ifdef __SANITIZE_ADDRESS__
  __sanitizer_finish_switch_fiber(nullptr, &caller_stack_, &caller_stack_bytes_);
#endif
}

void Fiber::enter() {
  starting->arrived();
  starting->body_(starting->argument_);
}

void Fiber::reset(void (*body)(void*), void* argument) {
  body_ = body;
  argument_ = argument;
#ifdef __SANITIZE_THREAD__
  // Each run leaves its last few frames on the sanitizer's own stack, which is not endless.
  if (resets_++ % 1024 == 0) {
    if (own_state_ != nullptr) __tsan_destroy_fiber(own_state_);
    own_state_ = __tsan_create_fiber(0);
  }
#endif
  getcontext(&own_);
  own_.uc_stack = {.ss_sp = stack_, .ss_flags = 0, .ss_size = kStackBytes};
  makecontext(&own_, enter, 0);
}

void Fiber::resume() {
  starting = this;
#ifdef __SANITIZE_ADDRESS__
  void* fake_stack = nullptr;
  __sanitizer_start_switch_fiber(&fake_stack, stack_, kStackBytes);
#endif
#ifdef __SANITIZE_THREAD__
  caller_state_ = __tsan_get_current_fiber();
  __tsan_switch_to_fiber(own_state_, 0);
#endif
  swapcontext(&caller_, &own_);
#ifdef __SANITIZE_ADDRESS__
  __sanitizer_finish_switch_fiber(fake_stack, nullptr, nullptr);
#endif
}

void Fiber::suspend() {
#ifdef __SANITIZE_ADDRESS__
  void* fake_stack = nullptr;
  __sanitizer_start_switch_fiber(&fake_stack, caller_stack_, caller_stack_bytes_);
#endif
#ifdef __SANITIZE_THREAD__
  __tsan_switch_to_fiber(caller_state_, 0);
#endif
  swapcontext(&own_, &caller_);
  arrived();
}

#else

// swapcontext makes a system call for the signal mask, which costs more than most threads do.
// This saves the registers that the System V ABI has a callee keep, and swaps stacks.
extern "C" void gfxgen_switch_stack(void** save, void* load);
extern "C" void gfxgen_enter_fiber();
asm(R"(
.pushsection .text
.hidden gfxgen_switch_stack, gfxgen_enter_fiber
.globl gfxgen_switch_stack, gfxgen_enter_fiber
gfxgen_switch_stack:
  push %rbp; push %rbx; push %r12; push %r13; push %r14; push %r15
  mov %rsp, (%rdi)
  mov %rsi, %rsp
  pop %r15; pop %r14; pop %r13; pop %r12; pop %rbx; pop %rbp
  pop %rax
  jmp *%rax
gfxgen_enter_fiber:
  mov %r15, %rdi
  call *%r14
  ud2
.popsection
)");

void Fiber::reset(void (*body)(void*), void* argument) {
  // As gfxgen_switch_stack pops them: r15, r14, four more registers, and where to go on.
  const std::array<void*, 7> frame = {argument,
                                      reinterpret_cast<void*>(body),
                                      nullptr,
                                      nullptr,
                                      nullptr,
                                      nullptr,
                                      reinterpret_cast<void*>(gfxgen_enter_fiber)};
  // Stacks whose tops lay at one offset in their pages would all share a few sets of the cache.
  const std::size_t stagger =
      reinterpret_cast<std::uintptr_t>(stack_) / (kGuardBytes + kStackBytes) % 61 * 1088;
  own_ = stack_ + kStackBytes - stagger - sizeof(frame);
  std::memcpy(own_, static_cast<const void*>(frame.data()), sizeof(frame));
}

void Fiber::resume() { gfxgen_switch_stack(&caller_, own_); }

void Fiber::suspend() { gfxgen_switch_stack(&own_, caller_); }

#endif

}  // namespace gfxgen::runtime::sim

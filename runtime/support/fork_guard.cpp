#include "support/fork_guard.hpp"

#include <pthread.h>

#include <atomic>
#include <chrono>
#include <thread>

namespace gfxgen::runtime {
namespace {

// Plain counters, because a child cannot unlock a reader-writer lock that its parent took.
std::atomic<int> guarded_threads = 0;
std::atomic<int> forks = 0;
thread_local int depth = 0;

void pause_briefly() { std::this_thread::sleep_for(std::chrono::microseconds(100)); }

void before_fork() {
  ++forks;
  while (guarded_threads > (depth > 0 ? 1 : 0)) pause_briefly();
}

void in_parent() { --forks; }

void in_child() {
  forks = 0;
  guarded_threads = depth > 0 ? 1 : 0;
}

[[maybe_unused]] const int registered = pthread_atfork(before_fork, in_parent, in_child);

}  // namespace

ForkGuard::ForkGuard() {
  if (depth++ > 0) return;
  for (++guarded_threads; forks > 0; ++guarded_threads) {
    --guarded_threads;
    while (forks > 0) pause_briefly();
  }
}

ForkGuard::~ForkGuard() {
  if (--depth == 0) --guarded_threads;
}

}  // namespace gfxgen::runtime

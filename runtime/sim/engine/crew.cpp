#include "sim/engine/crew.hpp"

#include <sched.h>

#include <chrono>
#include <utility>

namespace gfxgen::runtime::sim {

std::size_t Crew::most_workers() {
  static const std::size_t count = [] {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof(cores), &cores) == 0
               ? static_cast<std::size_t>(CPU_COUNT(&cores))
               : 1;
  }();
  return count;
}

Crew::~Crew() {
  {
    const std::scoped_lock lock(mutex_);
    is_dismissed_ = true;
  }
  changed_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

void Crew::hire() {
  if (std::exchange(is_hired_, true)) return;
  for (std::size_t worker = 1; worker < most_workers(); ++worker)
    threads_.emplace_back(&Crew::serve, this, worker);
}

void Crew::attempt(const std::function<void()>& action) {
  try {
    action();
  } catch (...) {
    const std::scoped_lock lock(mutex_);
    if (!failure_) failure_ = std::current_exception();
    (*cancel_)();
  }
}

void Crew::serve(std::size_t worker) {
  std::unique_lock lock(mutex_);
  for (std::uint64_t done = 0;;) {
    changed_.wait(lock, [&] { return is_dismissed_ || (work_ != nullptr && round_ != done); });
    if (is_dismissed_) return;
    done = round_;
    const auto& work = *work_;
    ++busy_;
    lock.unlock();
    attempt([&] { work(worker); });
    lock.lock();
    if (--busy_ == 0) changed_.notify_all();
  }
}

void Crew::run(const std::function<void(std::size_t)>& work, const std::function<void()>& poll,
               const std::function<void()>& cancel) {
  std::unique_lock lock(mutex_);
  work_ = &work;
  cancel_ = &cancel;
  ++round_;
  lock.unlock();
  changed_.notify_all();
  attempt([&] { work(0); });
  lock.lock();
  work_ = nullptr;
  while (!changed_.wait_for(lock, std::chrono::milliseconds(20), [&] { return busy_ == 0; })) {
    if (failure_) continue;
    lock.unlock();
    attempt(poll);
    lock.lock();
  }
  if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

}  // namespace gfxgen::runtime::sim

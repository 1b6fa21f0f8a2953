#pragma once

#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace gfxgen::runtime::sim {

/// The calling thread, which is worker 0, and once they are hired a thread for each other core.
class Crew {
 public:
  Crew() = default;
  ~Crew();
  Crew(const Crew&) = delete;
  Crew& operator=(const Crew&) = delete;

  /// The cores that this process may use.
  static std::size_t most_workers();

  /// Each worker calls `work` at most once. While this thread waits for the others, it calls
  /// `poll`. If any throws, `cancel` is to make the others return soon.
  void run(const std::function<void(std::size_t worker)>& work, const std::function<void()>& poll,
           const std::function<void()>& cancel);

  /// For worker 0. The new threads join the work in hand.
  void hire();

 private:
  void serve(std::size_t worker);
  void attempt(const std::function<void()>& action);

  std::mutex mutex_;
  std::condition_variable changed_;
  const std::function<void(std::size_t)>* work_ = nullptr;
  const std::function<void()>* cancel_ = nullptr;
  std::exception_ptr failure_;
  std::uint64_t round_ = 0;
  std::size_t busy_ = 0;
  bool is_hired_ = false;
  bool is_dismissed_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace gfxgen::runtime::sim

#include "sim/machine.hpp"

#include <algorithm>
#include <bit>
#include <memory>
#include <utility>

#include "sim/intrinsics.hpp"
#include "sim/small_float.hpp"
#include "support/text.hpp"

namespace gfxgen::runtime::sim {
namespace {

using State = Thread::State;

constexpr std::byte kUnwrittenLds{0xFB};  // a large number in every dtype, so that reading it shows

/// Mapping a stack is slow, so each host thread keeps those that it has made.
Fiber* fiber_number(std::size_t k) {
  thread_local std::vector<std::unique_ptr<Fiber>> fibers;
  if (k == fibers.size()) fibers.push_back(std::make_unique<Fiber>());
  return fibers[k].get();
}

const char* name_of(Access access) {
  return access == Access::load ? "load" : access == Access::store ? "store" : "atomic";
}

}  // namespace

Machine::Machine(const Settings& settings, const Program& program, const Launch& launch)
    : settings_(settings), program_(program), launch_(launch), random_(settings.seed) {
  for (const Region& region : launch.regions) global_.add(region);
  for (const Region& region : program.globals) global_.add(region);
  for (const Region& region : program.lds) lds_.add(region);
  if (program.dynamic_lds != nullptr) lds_.add({program.dynamic_lds, launch.dynamic_lds_bytes});
  for (std::size_t k = 0; k < launch.arguments.size(); ++k) {
    arguments_.add({launch.arguments[k], program.parameter_sizes[k], false});
  }
  if (lds_.bytes() > chip().lds_bytes) {
    fail(program.name, " needs ", lds_.bytes(), " bytes of LDS, and ", chip().name, " has ",
         chip().lds_bytes);
  }

  // The layouts of code object version 5's hidden arguments and of HSA's dispatch packet.
  const auto [grid, block] = std::tie(launch.grid, launch.block);
  hidden_arguments_ = {grid.x, grid.y, grid.z, block.x | block.y << 16, block.z};
  dispatch_packet_ = {
      0, block.x | block.y << 16, block.z, grid.x * block.x, grid.y * block.y, grid.z * block.z};
  *program.host = {this, on_call, on_check,
                   [](double value, std::uint32_t is_bf16) {
                     return (is_bf16 != 0 ? kBf16 : kF16).encode(value);
                   },
                   [](std::uint32_t bits) { return kF16.decode(bits); }};
}

Machine::~Machine() { program_.host->machine = nullptr; }

void Machine::run() {
  std::vector<Block*> resident;
  for (Block& block : blocks_) {
    if (start_next_block(block)) resident.push_back(&block);
  }
  try {
    while (!resident.empty()) {
      const auto chosen =
          resident.begin() + static_cast<std::ptrdiff_t>(random_() % resident.size());
      Block& block = **chosen;
      switch_to(block);
      // A switch copies LDS, so a block with more of it runs for longer.
      for (auto steps = 1 + random_() % (64 + lds_.bytes() / 16);
           steps > 0 && !block.runnable.empty(); --steps)
        step(block);
      if (block.runnable.empty() && !release_barrier(block) && !start_next_block(block))
        resident.erase(chosen);
    }
  } catch (const Error& error) {
    const auto& id = current_->block->id;
    fail("fault in kernel ", program_.name, " on sim:", chip().name, ", block (", id[0], ", ",
         id[1], ", ", id[2], "), thread ", current_->index, ", lane ", current_->lane, ": ",
         error.what());
  }
}

bool Machine::start_next_block(Block& block) {
  const auto [grid, size] = std::tie(launch_.grid, launch_.block);
  const std::uint64_t number = blocks_started_;
  if (number / grid.x / grid.y >= grid.z) return false;
  ++blocks_started_;
  block.id = {static_cast<std::uint32_t>(number % grid.x),
              static_cast<std::uint32_t>(number / grid.x % grid.y),
              static_cast<std::uint32_t>(number / grid.x / grid.y)};
  block.threads.resize(std::size_t{size.x} * size.y * size.z);
  block.runnable_in_wave.assign((block.threads.size() - 1) / chip().wave_size + 1, 0);
  for (std::uint32_t index = 0; Thread& thread : block.threads) {
    pending_loads_ -= thread.pending_loads.size();
    thread.pending_loads.clear();
    thread.block = &block;
    thread.index = index++;
    thread.wave = thread.index >> std::countr_zero(chip().wave_size);
    thread.lane = thread.index & (chip().wave_size - 1);
    wake(thread);
  }
  block.lds.assign(lds_.bytes(), kUnwrittenLds);
  block.lds_pending.clear();
  if (lds_owner_ == &block) lds_owner_ = nullptr;
  return true;
}

void Machine::switch_to(Block& block) {
  if (lds_owner_ == &block) return;
  if (lds_owner_ != nullptr) lds_.copy_to(lds_owner_->lds);
  lds_.copy_from(block.lds);
  lds_owner_ = &block;
}

void Machine::wake(Thread& thread) {
  thread.state = State::runnable;
  thread.block->runnable.push_back(&thread);
  ++thread.block->runnable_in_wave[thread.wave];
}

/// Runs one thread, chosen at random, until it yields, waits or ends.
void Machine::step(Block& block) {
  std::swap(block.runnable[random_() % block.runnable.size()], block.runnable.back());
  Thread& thread = *block.runnable.back();
  current_ = &thread;
  if (thread.fiber == nullptr) {
    if (idle_fibers_.empty()) idle_fibers_.push_back(fiber_number(fibers_taken_++));
    thread.fiber = idle_fibers_.back();
    idle_fibers_.pop_back();
    thread.fiber->reset(thread_body, this);
  }
  thread.fiber->resume();
  if (!fault_.empty()) throw Error(fault_);
  if (thread.state == State::runnable) return;

  block.runnable.pop_back();
  if (thread.state == State::done) idle_fibers_.push_back(std::exchange(thread.fiber, nullptr));
  if (--block.runnable_in_wave[thread.wave] == 0) release_wave(block, thread.wave);
}

/// No lane of this wave can go on. Those at the earliest site are the ones that the hardware
/// would have active.
void Machine::release_wave(Block& block, std::uint32_t wave) {
  std::vector<Thread*> active;
  active.reserve(chip().wave_size);
  const std::size_t first = std::size_t{wave} * chip().wave_size;
  for (std::size_t k = first; k < std::min(first + chip().wave_size, block.threads.size()); ++k) {
    Thread& thread = block.threads[k];
    if (thread.state != State::at_wave_operation) continue;
    const auto order = [](const Thread& t) { return std::tuple(t.site, t.intrinsic); };
    if (!active.empty() && order(thread) < order(*active[0])) active.clear();
    if (active.empty() || order(thread) == order(*active[0])) active.push_back(&thread);
  }
  if (active.empty()) return;
  blame(*active[0]);
  active[0]->intrinsic->model->across_wave(*this, active);
  for (Thread* thread : active) wake(*thread);
}

/// No thread of this block can go on. Returns false if that is because all have ended.
bool Machine::release_barrier(Block& block) {
  const auto waiting = std::ranges::find(block.threads, State::at_barrier, &Thread::state);
  if (waiting == block.threads.end()) return false;
  for (Thread& thread : block.threads) {
    if (thread.state == State::at_barrier && thread.site == waiting->site) continue;
    blame(thread);
    fail("missed barrier: thread ", waiting->index, " waits at one, and this thread ",
         thread.state == State::done ? "has ended" : "waits at another");
  }
  for (Thread& thread : block.threads) wake(thread);
  return true;
}

void Machine::suspend(State state) {
  current_->state = state;
  current_->fiber->suspend();
}

void Machine::maybe_yield() {
  if (random_() % 4 == 0) suspend(State::runnable);
}

bool Machine::is_in(Space space, const std::byte* address) const {
  return space == Space::lds ? lds_.locate(address, 1, Access::load) >= 0
                             : current_->fiber->holds(address, 1);
}

void Machine::mark_pending(const PendingLoad& load, int change) {
  std::vector<std::uint16_t>& pending = current_->block->lds_pending;
  pending.resize(lds_.bytes());
  const std::ptrdiff_t offset = lds_.locate(load.target, load.bytes, Access::store);
  for (std::uint16_t& count : std::span(pending.begin() + offset, load.bytes))
    count = static_cast<std::uint16_t>(count + change);
  pending_loads_ += static_cast<std::size_t>(change);
}

void Machine::check(const std::byte* address, std::size_t bytes, Access access, Space space,
                    std::size_t alignment) const {
  const auto is_aligned_to = [&](std::size_t unit) {
    return (reinterpret_cast<std::uintptr_t>(address) & (unit - 1)) == 0;
  };
  if (bytes == 0) return;
  if (access >= Access::atomic_load && !is_aligned_to(bytes))
    fail("misaligned atomic of ", bytes, " bytes at ", address);
  const bool generic = space == Space::generic;
  if ((generic || space == Space::global) && global_.locate(address, bytes, access) >= 0) return;
  if ((generic || space == Space::registers) && current_->fiber->holds(address, bytes)) return;
  if (generic && arguments_.locate(address, bytes, access) >= 0) return;

  const std::ptrdiff_t offset =
      generic || space == Space::lds ? lds_.locate(address, bytes, access) : -1;
  if (offset < 0) {
    const std::string what =
        concat("out of bounds: a ", bytes, "-byte ", name_of(access), " at ", address);
    if (space == Space::registers) fail(what, " is outside the thread's own variables");
    if (space == Space::lds)
      fail(what, " is outside every LDS array", lds_.describe(address, bytes));
    fail(what, " is outside every buffer that it may use", global_.describe(address, bytes));
  }
  if (!is_aligned_to(alignment))
    fail("misaligned LDS ", name_of(access), ": ", address, " is no multiple of ", alignment);
  const std::vector<std::uint16_t>& pending = current_->block->lds_pending;
  if (pending_loads_ == 0 || pending.empty()) return;
  const auto first = pending.begin() + offset;
  if (std::any_of(first,
                  first + std::min(static_cast<std::ptrdiff_t>(bytes), pending.end() - first),
                  std::identity())) {
    fail("missing wait: LDS ", name_of(access), " at byte ", offset,
         " before its direct load was awaited");
  }
}

/// An exception cannot pass through the kernel's frames. The fiber is abandoned instead.
template <class Action>
void Machine::guarded(Action action) noexcept {
  try {
    action();
    return;
  } catch (const std::exception& error) {
    fault_ = error.what();
  }
  suspend(State::done);
}

void Machine::thread_body(void* machine) {
  auto& self = *static_cast<Machine*>(machine);
  self.program_.entry(self.launch_.arguments.data());
  self.suspend(State::done);
}

void Machine::on_call(void* machine, std::uint32_t intrinsic, std::uint32_t site,
                      std::byte* slots) {
  auto& self = *static_cast<Machine*>(machine);
  self.guarded([&] {
    Thread& thread = *self.current_;
    thread.intrinsic = &self.program_.intrinsics[intrinsic];
    thread.site = site;
    thread.slots = slots;
    const Model* model = thread.intrinsic->model;
    if (model == nullptr) fail_unmodelled(thread.intrinsic->name);
    if (model->across_wave != nullptr) {
      self.suspend(State::at_wave_operation);
    } else {
      model->per_lane(self, thread);
    }
  });
}

void Machine::on_check(void* machine, const void* address, std::uint64_t bytes,
                       std::uint32_t access, std::uint32_t space, std::uint32_t alignment) {
  auto& self = *static_cast<Machine*>(machine);
  self.guarded([&] {
    if (static_cast<Access>(access) >= Access::atomic_load) self.maybe_yield();
    self.check(static_cast<const std::byte*>(address), bytes, static_cast<Access>(access),
               static_cast<Space>(space), alignment);
  });
}

}  // namespace gfxgen::runtime::sim

// Buffer loads, stores and atomics, and direct loads to LDS with their waits.
#include <algorithm>
#include <bit>
#include <cmath>

#include "sim/intrinsics.hpp"
#include "sim/machine.hpp"
#include "sim/small_float.hpp"
#include "support/text.hpp"

namespace gfxgen::runtime::sim {
namespace {

/// A descriptor with the lane offset and scalar offset that follow it among the arguments.
struct BufferAccess {
  Machine& machine;
  BufferRange range;
  std::uint64_t offset;
  std::uint32_t soffset;

  BufferAccess(Machine& owner, const Thread& thread, std::size_t descriptor, std::size_t offsets)
      : machine(owner),
        range(owner.chip().decode(thread.argument<DescriptorWords>(descriptor))),
        offset(thread.argument<std::uint32_t>(offsets)),
        soffset(thread.argument<std::uint32_t>(offsets + 1)) {}

  /// The component at `start` bytes into the access, or null if the range check drops it.
  [[nodiscard]] std::byte* component(std::size_t start, std::size_t bytes, Access access) const {
    if (!machine.chip().in_range(range, offset + start, soffset, bytes)) return nullptr;
    auto* address = reinterpret_cast<std::byte*>(reinterpret_cast<std::uintptr_t>(range.base) +
                                                 offset + soffset + start);
    machine.check(address, bytes, access, Space::global);
    return address;
  }

  /// Wide accesses are checked one dword at a time.
  void transfer(std::byte* registers, std::size_t bytes, Access access) const {
    if (bytes == 1) return move<1>(registers, 0, access);
    if (bytes == 2) return move<2>(registers, 0, access);
    for (std::size_t start = 0; start < bytes; start += 4) move<4>(registers, start, access);
  }

 private:
  /// The size is a constant, so that each copy is one instruction.
  template <std::size_t Bytes>
  void move(std::byte* registers, std::size_t start, Access access) const {
    std::byte* memory = component(start, Bytes, access);
    if (access != Access::load) {
      if (memory != nullptr) std::memcpy(memory, registers + start, Bytes);
    } else if (memory != nullptr) {
      std::memcpy(registers + start, memory, Bytes);
    } else {
      std::memset(registers + start, 0, Bytes);
    }
  }
};

void load(Machine& machine, Thread& thread) {
  BufferAccess(machine, thread, 0, 1)
      .transfer(thread.slots, thread.intrinsic->bytes[0], Access::load);
}

/// A loop may be waiting for another thread's store.
void fresh_load(Machine& machine, Thread& thread) {
  machine.maybe_yield();
  load(machine, thread);
}

void store(Machine& machine, Thread& thread) {
  BufferAccess(machine, thread, 1, 2)
      .transfer(thread.slot(0), thread.intrinsic->bytes[1], Access::store);
}

/// It ignores the low two bits of base and offset. Before gfx11 the guides only say that a dword
/// out of range is skipped, so there it is left as rubbish.
void scalar_load(Machine& machine, Thread& thread) {
  const BufferRange range = machine.chip().decode(thread.argument<DescriptorWords>(0));
  const std::uintptr_t base = reinterpret_cast<std::uintptr_t>(range.base) & ~std::uintptr_t{3};
  const std::uint64_t offset = thread.argument<std::uint32_t>(1) & ~3U;
  const std::size_t bytes = thread.intrinsic->bytes[0];
  if (bytes < 4) fail_unmodelled(thread.intrinsic->name);
  std::memset(thread.slots, machine.chip().generation >= Generation::gfx11 ? 0 : 0xFB, bytes);
  for (std::size_t start = 0; start < bytes && offset + start < range.bytes; start += 4) {
    const auto* address = reinterpret_cast<const std::byte*>(base + offset + start);
    machine.check(address, 4, Access::load, Space::global);
    std::memcpy(thread.slots + start, address, 4);
  }
}

void make_descriptor(Machine& machine, Thread& thread) {
  const std::uint64_t bytes = thread.intrinsic->bytes[3] == 8 ? thread.argument<std::uint64_t>(2)
                                                              : thread.argument<std::uint32_t>(2);
  thread.give(machine.chip().encode(thread.argument<std::uint64_t>(0),
                                    thread.argument<std::uint16_t>(1), bytes,
                                    thread.argument<std::uint32_t>(3)));
}

// ---- Atomics. Each operation takes the old bits and the operand's, sign-extended to 64. ----

using Operation = std::int64_t (*)(const Thread&, std::int64_t old, std::int64_t x);

std::int64_t add_floats(const Thread& thread, std::int64_t old, std::int64_t x) {
  const std::string_view type = thread.intrinsic->types[0];
  if (type == "double")
    return std::bit_cast<std::int64_t>(std::bit_cast<double>(old) + std::bit_cast<double>(x));
  const auto a = static_cast<std::uint32_t>(old);
  const auto b = static_cast<std::uint32_t>(x);
  if (type == "float")
    return std::bit_cast<std::int32_t>(std::bit_cast<float>(a) + std::bit_cast<float>(b));
  const SmallFloat& format = type == "<2 x half>" ? kF16 : kBf16;
  const auto half = [&](int shift) {
    return format.encode(static_cast<double>(format.decode(a >> shift & 0xFFFF)) +
                         format.decode(b >> shift & 0xFFFF))
           << shift;
  };
  return half(0) | half(16);
}

template <class Word>
void apply_to(Thread& thread, std::byte* address, std::size_t operand, Operation operation) {
  Word old = 0;
  if (address != nullptr) std::memcpy(&old, address, sizeof(Word));
  const auto changed = static_cast<Word>(operation(thread, old, thread.argument<Word>(operand)));
  if (address != nullptr) std::memcpy(address, &changed, sizeof(Word));
  thread.give(old);
}

/// The scheduler never switches within this, which makes it atomic for the launch.
void apply(Thread& thread, std::byte* address, std::size_t operand, Operation operation) {
  const std::size_t bytes = thread.intrinsic->bytes[0];
  if (bytes != 4 && bytes != 8) fail_unmodelled(thread.intrinsic->name);
  (bytes == 4 ? apply_to<std::int32_t> : apply_to<std::int64_t>)(thread, address, operand,
                                                                 operation);
}

template <Operation Op, std::size_t Operands = 1>
void buffer_atomic(Machine& machine, Thread& thread) {
  machine.maybe_yield();
  const BufferAccess access(machine, thread, Operands, Operands + 1);
  apply(thread, access.component(0, thread.intrinsic->bytes[0], Access::atomic), 0, Op);
}

/// Packed adds, and up to clang 19 every builtin for a float add.
void pointer_add(Machine& machine, Thread& thread) {
  machine.maybe_yield();
  auto* address = thread.argument<std::byte*>(0);
  machine.check(address, thread.intrinsic->bytes[0], Access::atomic, thread.intrinsic->spaces[1]);
  apply(thread, address, 1, add_floats);
}

using I = std::int64_t;
using U = std::uint64_t;
I add(const Thread& /*thread*/, I old, I x) {
  return static_cast<I>(static_cast<U>(old) + static_cast<U>(x));
}
I subtract(const Thread& /*thread*/, I old, I x) {
  return static_cast<I>(static_cast<U>(old) - static_cast<U>(x));
}
I signed_max(const Thread& /*thread*/, I old, I x) { return std::max(old, x); }
I signed_min(const Thread& /*thread*/, I old, I x) { return std::min(old, x); }
I unsigned_max(const Thread& /*thread*/, I old, I x) {
  return static_cast<U>(x) > static_cast<U>(old) ? x : old;
}
I unsigned_min(const Thread& /*thread*/, I old, I x) {
  return static_cast<U>(x) < static_cast<U>(old) ? x : old;
}
I bit_and(const Thread& /*thread*/, I old, I x) { return old & x; }
I bit_or(const Thread& /*thread*/, I old, I x) { return old | x; }
I bit_xor(const Thread& /*thread*/, I old, I x) { return old ^ x; }
I exchange(const Thread& /*thread*/, I /*old*/, I x) { return x; }
/// The new value comes first, then the expected one.
I compare_swap(const Thread& thread, I old, I x) {
  return std::memcmp(&old, thread.slot(1), thread.intrinsic->bytes[0]) == 0 ? x : old;
}

// ---- Direct loads to LDS. The data arrive only when they are awaited. ----

void issue(Machine& machine, Thread& thread, const PendingLoad& pending) {
  machine.check(pending.target, pending.bytes, Access::store, Space::lds,
                std::min<std::size_t>(pending.bytes, 4));
  machine.mark_pending(pending, 1);
  thread.pending_loads.push_back(pending);
}

/// Lanes step by a dword, or by 16 bytes in the wide forms, whatever they load.
PendingLoad lane_slot(const Thread& thread, std::size_t bytes, std::int32_t immediate) {
  const std::size_t step = bytes <= 4 ? 4 : 16;
  return {thread.argument<std::byte*>(1) + immediate + thread.lane * step,
          std::max<std::size_t>(bytes, 4),
          {}};
}

void read_pointer(Machine& machine, const Thread& thread, std::int32_t immediate, std::size_t bytes,
                  PendingLoad& pending) {
  const std::byte* source = thread.argument<const std::byte*>(0) + immediate;
  machine.check(source, bytes, Access::load, Space::global);
  std::memcpy(pending.data.data(), source, bytes);
}

template <bool FromBuffer>
void load_to_lds(Machine& machine, Wave wave) {
  require_uniform(machine, wave, 1, "the LDS address of a direct load");
  for (Thread* thread : wave) {
    machine.blame(*thread);
    const auto bytes = std::min<std::size_t>(thread->argument<std::uint32_t>(2), 16);
    const auto immediate = thread->argument<std::int32_t>(FromBuffer ? 5 : 3);
    PendingLoad pending = lane_slot(*thread, bytes, immediate);
    if constexpr (FromBuffer) {
      BufferAccess access(machine, *thread, 0, 3);
      access.offset += static_cast<std::uint32_t>(immediate);
      access.transfer(pending.data.data(), bytes, Access::load);
    } else {
      read_pointer(machine, *thread, immediate, bytes, pending);
    }
    issue(machine, *thread, pending);
  }
}

template <std::size_t Bytes>
void async_load_to_lds(Machine& machine, Thread& thread) {
  const auto immediate = thread.argument<std::int32_t>(2);
  PendingLoad pending{thread.argument<std::byte*>(1) + immediate, Bytes, {}};
  read_pointer(machine, thread, immediate, Bytes, pending);
  issue(machine, thread, pending);
}

/// Each lane counts only its own direct loads. The hardware counts more, and so waits for at
/// least as many of them.
void await(Machine& machine, Wave wave, std::size_t allowed) {
  for (Thread* thread : wave) {
    std::vector<PendingLoad>& loads = thread->pending_loads;
    const auto arrived = loads.end() - static_cast<std::ptrdiff_t>(std::min(allowed, loads.size()));
    for (const PendingLoad& pending : std::span(loads.begin(), arrived)) {
      std::memcpy(pending.target, pending.data.data(), pending.bytes);
      machine.mark_pending(pending, -1);
    }
    loads.erase(loads.begin(), arrived);
  }
}

void wait_for_counts(Machine& machine, Wave wave) {
  if (machine.chip().generation != Generation::gfx125)
    await(machine, wave, machine.chip().vmcnt(wave[0]->argument<std::uint32_t>(0)));
}

constexpr auto kModels = std::to_array<Model>({
    {"make.buffer.rsrc", make_descriptor},
    {"raw.buffer.load", load},
    {"raw.atomic.buffer.load", fresh_load},
    {"raw.buffer.store", store},
    {"s.buffer.load", scalar_load},
    {"raw.buffer.atomic.add", buffer_atomic<add>},
    {"raw.buffer.atomic.sub", buffer_atomic<subtract>},
    {"raw.buffer.atomic.smax", buffer_atomic<signed_max>},
    {"raw.buffer.atomic.smin", buffer_atomic<signed_min>},
    {"raw.buffer.atomic.umax", buffer_atomic<unsigned_max>},
    {"raw.buffer.atomic.umin", buffer_atomic<unsigned_min>},
    {"raw.buffer.atomic.and", buffer_atomic<bit_and>},
    {"raw.buffer.atomic.or", buffer_atomic<bit_or>},
    {"raw.buffer.atomic.xor", buffer_atomic<bit_xor>},
    {"raw.buffer.atomic.swap", buffer_atomic<exchange>},
    {"raw.buffer.atomic.cmpswap", buffer_atomic<compare_swap, 2>},
    {"raw.buffer.atomic.fadd", buffer_atomic<add_floats>},
    {"global.atomic.fadd", pointer_add},
    {"flat.atomic.fadd", pointer_add},
    {"ds.fadd", pointer_add},
    {"raw.buffer.load.lds", nullptr, load_to_lds<true>},
    {"global.load.lds", nullptr, load_to_lds<false>},
    {"load.to.lds", nullptr, load_to_lds<false>},
    {"global.load.async.to.lds.b8", async_load_to_lds<1>},
    {"global.load.async.to.lds.b32", async_load_to_lds<4>},
    {"global.load.async.to.lds.b64", async_load_to_lds<8>},
    {"global.load.async.to.lds.b128", async_load_to_lds<16>},
    {"s.waitcnt", nullptr, wait_for_counts},
    {"s.wait.asynccnt", nullptr,
     [](Machine& m, Wave wave) { await(m, wave, wave[0]->argument<std::uint16_t>(0)); }},
});

}  // namespace

std::span<const Model> buffer_models() { return kModels; }

}  // namespace gfxgen::runtime::sim

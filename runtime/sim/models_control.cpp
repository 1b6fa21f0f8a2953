// Ids, barriers, traps and hints.
#include "sim/intrinsics.hpp"
#include "sim/machine.hpp"
#include "support/text.hpp"

namespace gfxgen::runtime::sim {
namespace {

void ignore(Machine& /*machine*/, Thread& /*thread*/) {}
void meet(Machine& /*machine*/, Wave /*wave*/) {}
void barrier(Machine& machine, Thread& /*thread*/) { machine.wait_at_barrier(); }
void trap(Machine& /*machine*/, Thread& /*thread*/) { fail("trap"); }

template <int Axis>
void thread_id(Machine& machine, Thread& thread) {
  const Dim3 size = machine.launch().block;
  thread.give(Axis == 0   ? thread.index % size.x
              : Axis == 1 ? thread.index / size.x % size.y
                          : thread.index / size.x / size.y);
}

template <int Axis>
void block_id(Machine& /*machine*/, Thread& thread) {
  thread.give(thread.block->id[Axis]);
}

template <Space Where>
void is_in(Machine& machine, Thread& thread) {
  thread.give(machine.is_in(Where, thread.argument<const std::byte*>(0)));
}

constexpr auto kModels = std::to_array<Model>({
    {"workitem.id.x", thread_id<0>},
    {"workitem.id.y", thread_id<1>},
    {"workitem.id.z", thread_id<2>},
    {"workgroup.id.x", block_id<0>},
    {"workgroup.id.y", block_id<1>},
    {"workgroup.id.z", block_id<2>},
    {"implicitarg.ptr", [](Machine& m, Thread& t) { t.give(m.hidden_arguments()); }},
    {"dispatch.ptr", [](Machine& m, Thread& t) { t.give(m.dispatch_packet()); }},
    {"wavefrontsize", [](Machine& m, Thread& t) { t.give(m.chip().wave_size); }},
    {"is.shared", is_in<Space::lds>},
    {"is.private", is_in<Space::registers>},

    {"s.barrier", barrier},
    {"s.barrier.signal", ignore},
    {"s.barrier.wait", barrier},
    {"wave.barrier", nullptr, meet},
    {kConverge, nullptr, meet},

    {"llvm.trap", trap},
    {"llvm.debugtrap", trap},
    {"llvm.ubsantrap", trap},
    {kUnreachable,
     [](Machine&, Thread&) {
       fail("undefined behaviour: it reached code that the compiler took for unreachable");
     }},
    {kBadDivision,
     [](Machine&, Thread& t) {
       if ((t.argument<std::uint8_t>(0) & 1) != 0)
         fail("integer division by zero, or of the lowest number by -1");
     }},

    {"s.sleep", [](Machine& m, Thread&) { m.maybe_yield(); }},
    {"s.nop", ignore},
    {"s.setprio", ignore},
    {"sched.barrier", ignore},
    {"sched.group.barrier", ignore},
    {"iglp.opt", ignore},
    {"s.dcache.inv", ignore},
    // Only direct loads to LDS are asynchronous here, and these count other things.
    {"s.wait.loadcnt", ignore},
    {"s.wait.storecnt", ignore},
    {"s.wait.dscnt", ignore},
    {"s.wait.kmcnt", ignore},
});

}  // namespace

std::span<const Model> control_models() { return kModels; }

}  // namespace gfxgen::runtime::sim

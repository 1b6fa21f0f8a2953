// What inline assembly does that no intrinsic of LLVM says. Only sim/assembly makes these calls.
#include "sim/engine/control.hpp"
#include "sim/engine/memory.hpp"
#include "sim/models/permutes.hpp"
#include "support/text.hpp"

namespace gfxgen::runtime::sim {
namespace {

/// The first two arguments are a file's letter and a number.
std::string register_name(const Site& site) {
  return concat(static_cast<char>(site.constant(0)), site.constant(1));
}

std::uint32_t register_key(const Site& site) {
  return static_cast<std::uint32_t>(site.constant(0) << 16 | site.constant(1));
}

/// The third argument says whether it must have been written.
Action bind_read(const Site& site) {
  return [key = register_key(site), name = register_name(site),
          must_be_written = site.constant(2) != 0](const Call& call) {
    const auto& registers = call.wave().named_registers;
    if (const auto found = registers.find(key); found != registers.end()) {
      call.result().row(0) = found->second;
    } else if (must_be_written) {
      throw Fault(first_of(call.active()), concat("unwritten register: inline assembly reads ",
                                                  name, ", and none has written it"));
    } else {
      call.result().row(0).fill(kStaleRegister);
    }
  };
}

Action bind_write(const Site& site) {
  return [key = register_key(site), is_scalar = register_name(site) == "m0"](const Call& call) {
    const auto [entry, is_new] = call.wave().named_registers.try_emplace(key);
    Row& held = entry->second;
    if (is_new) held.fill(kStaleRegister);
    const Row before = held;
    const Row& value = call.argument(2).row(0);
    if (is_scalar) {
      held.fill(value[first_of(call.active())]);
    } else {
      for_lanes(call.active(), [&](std::uint32_t lane) { held[lane] = value[lane]; });
    }
    // Otherwise a loop that counts in such a register would seem to wait for ever.
    if (held != before) note_change(call.wave(), Space::scratch);
  };
}

void count_global_load(const Call& call) { count_load(call.wave()); }

constexpr auto kModels = std::to_array<Model>({
    {"assembly.read", bind_read},
    {"assembly.write", bind_write},
    {"assembly.count.load", always<count_global_load>},
});

}  // namespace

std::span<const Model> assembly_models() { return kModels; }

}  // namespace gfxgen::runtime::sim

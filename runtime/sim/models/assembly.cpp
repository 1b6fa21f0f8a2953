// Registers that inline assembly names, and that keep their values until a later statement. Only
// assembly/operands.cpp makes these calls, whose first two arguments are a letter and a number.
#include "sim/models/assembly.hpp"

#include "sim/engine/memory.hpp"
#include "sim/models/permutes.hpp"
#include "support/text.hpp"

namespace gfxgen::runtime::sim {
namespace {

constexpr std::uint32_t key_of(std::uint64_t letter, std::uint64_t number) {
  return static_cast<std::uint32_t>(letter << 16 | number);
}

constexpr std::uint32_t kM0 = key_of('m', 0);
constexpr std::uint32_t kHiddenM0 = key_of('m', 1);

/// The third argument says whether it must have been written.
Action bind_read(const Site& site) {
  return [key = key_of(site.constant(0), site.constant(1)),
          must_be_written = site.constant(2) != 0](const Call& call) {
    const auto& registers = call.wave().named_registers;
    if (const auto found = registers.find(key); found != registers.end()) {
      call.result().row(0) = found->second;
    } else if (must_be_written) {
      throw Fault(first_of(call.active()),
                  concat("unwritten register: ", static_cast<char>(key >> 16), key & 0xFFFF,
                         " is read before any inline assembly has written it"));
    } else {
      call.result().row(0).fill(kStaleRegister);
    }
  };
}

/// Then come the value, and whether the statement lists m0 among what it changes.
Action bind_write(const Site& site) {
  return [key = key_of(site.constant(0), site.constant(1)),
          lists_m0 = site.constant(3) != 0](const Call& call) {
    auto& registers = call.wave().named_registers;
    const auto [entry, is_new] = registers.try_emplace(key);
    Row& held = entry->second;
    if (is_new) held.fill(kStaleRegister);
    const Row before = held;
    const Row& value = call.argument(2).row(0);
    if (key == kM0) {
      held.fill(value[first_of(call.active())]);
      registers.erase(kHiddenM0);
      if (!lists_m0) registers.emplace(kHiddenM0, held);
    } else {
      for_lanes(call.active(), [&](std::uint32_t lane) { held[lane] = value[lane]; });
    }
    // Otherwise a loop that counts in such a register would seem to wait for ever.
    if (held != before) note_change(call.wave(), Space::scratch);
  };
}

constexpr auto kAssemblyModels = std::to_array<Model>({
    {"assembly.read", bind_read},
    {"assembly.write", bind_write},
});

}  // namespace

std::optional<std::uint32_t> hidden_m0(const Call& call) {
  const auto& registers = call.wave().named_registers;
  const auto found = registers.find(kHiddenM0);
  return found == registers.end() ? std::nullopt : std::optional(found->second[0]);
}

std::span<const Model> assembly_models() { return kAssemblyModels; }

}  // namespace gfxgen::runtime::sim

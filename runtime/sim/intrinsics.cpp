#include "sim/intrinsics.hpp"

#include <algorithm>

#include "sim/machine.hpp"
#include "support/text.hpp"

namespace gfxgen::runtime::sim {
namespace {

/// Whether `rest` is empty or only type suffixes, as in ".v4f32.p3". Anything else names another
/// intrinsic.
bool is_type_suffix(std::string_view rest) {
  const auto is_type = [](std::string_view word) {
    return word.size() >= 2 &&
           (word.starts_with("bf16") ||
            (contains("ifpv", word.substr(0, 1)) && contains("0123456789", word.substr(1, 1))));
  };
  return rest.empty() ||
         (rest.starts_with('.') && std::ranges::all_of(split(rest.substr(1), '.'), is_type));
}

}  // namespace

const Model* find_model(std::string_view intrinsic) {
  constexpr std::string_view prefix = "llvm.amdgcn.";
  std::string name(intrinsic.substr(intrinsic.starts_with(prefix) ? prefix.size() : 0));
  if (name.starts_with("raw.ptr.")) name.erase(4, 4);  // a resource has the bits of the four words
  const Model* best = nullptr;
  for (const auto models : {control_models(), buffer_models(), wave_models(), number_models()}) {
    for (const Model& model : models) {
      const bool matches = name.starts_with(model.name) &&
                           is_type_suffix(std::string_view(name).substr(model.name.size()));
      if (matches && (best == nullptr || model.name.size() > best->name.size())) best = &model;
    }
  }
  // A user's own function may be called `log` or `perm`.
  return best != nullptr && (intrinsic.starts_with("llvm.") || intrinsic.starts_with("gfxsim."))
             ? best
             : nullptr;
}

void fail_unmodelled(const std::string& intrinsic) {
  if (!intrinsic.starts_with("llvm.")) fail("not modelled: ", intrinsic);
  std::string function = "sim_" + intrinsic.substr(intrinsic.find('.') + 1);
  std::ranges::replace(function, '.', '_');
  fail("not modelled: ", intrinsic, "; define it as GFXGEN_SIM_DEFINITION ", function, "(...)");
}

void require_uniform(Machine& machine, Wave wave, std::size_t argument, std::string_view what) {
  const std::size_t bytes = wave[0]->intrinsic->bytes[argument + 1];
  for (Thread* thread : wave) {
    if (std::memcmp(thread->slot(argument), wave[0]->slot(argument), bytes) == 0) continue;
    machine.blame(*thread);
    fail("divergent value: ", what, " differs from lane ", wave[0]->lane,
         "'s, which is the one that the hardware takes");
  }
}

}  // namespace gfxgen::runtime::sim

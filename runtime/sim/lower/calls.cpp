#include "sim/lower/calls.hpp"

#include <algorithm>

#include "sim/engine/control.hpp"
#include "sim/lower/accesses.hpp"
#include "sim/lower/operations.hpp"
#include "support/text.hpp"

namespace gfxgen::runtime::sim {
namespace {

constexpr std::string_view kLlvm = "llvm.";
constexpr std::string_view kAmdgcn = "llvm.amdgcn.";

bool speaks_to_optimiser(std::string_view name) {
  constexpr std::array kStarts = {"assume",  "lifetime.", "invariant.", "experimental.noalias.",
                                  "dbg.",    "prefetch",  "sideeffect", "donothing",
                                  "fake.use"};
  return std::ranges::any_of(kStarts, [&](const char* start) { return name.starts_with(start); });
}

/// The function by which a source gives an intrinsic's meaning.
std::string definition_of(std::string_view intrinsic) {
  std::string name = concat("sim_", intrinsic.substr(kLlvm.size()));
  std::ranges::replace(name, '.', '_');
  return name;
}

std::optional<Value> lower_model(Builder& builder, const Type& result, std::string_view name,
                                 Values arguments) {
  Site site{builder.chip, name, result, {}, {}};
  std::vector<U32> starts = {static_cast<U32>(result.registers())};
  for (const Value& argument : arguments) {
    site.arguments.push_back(argument.type);
    site.constants.push_back(builder.known(argument.rows));
    starts.push_back(starts.back() + static_cast<U32>(argument.rows.size()));
  }
  Action action = bind_model(site);
  if (!action) return std::nullopt;
  return builder.effect(result, arguments, [action = std::move(action), starts](Wave& wave) {
    for (const RowId row : std::span(wave.step().rows).first(starts[0]))
      wave.registers[row].fill(0);
    action(Call(wave, starts));
  });
}

}  // namespace

Value lower_call(Builder& builder, const Type& result, const Value& pointer, Values arguments) {
  require_types(pointer.rows.size() == 2);
  std::vector<Value> inputs(arguments.begin(), arguments.end());
  inputs.push_back(pointer);
  return builder.effect(result, inputs, call);
}

Value lower_call(Builder& builder, Symbols& symbols, const Type& result, const std::string& name,
                 Values arguments) {
  const auto call_function = [&](const std::string& function) {
    return lower_call(builder, result, symbols.function_pointer(function), arguments);
  };
  const ir::Module& module = *symbols.program.module;
  std::optional<Value> value;
  if (name.starts_with(kAmdgcn)) {
    if (module.defines_function(definition_of(name))) return call_function(definition_of(name));
    if (name == "llvm.amdgcn.implicitarg.ptr")
      return builder.constant(result, symbols.program.variables[0].address);
    if (name == "llvm.amdgcn.dispatch.ptr")
      return builder.constant(result, symbols.program.variables[1].address);
    value = lower_model(builder, result, std::string_view(name).substr(kAmdgcn.size()), arguments);
    if (!value)
      throw NotModelled(
          concat(name, "; define it as GFXGEN_SIM_DEFINITION ", definition_of(name), "(...)"));
  } else if (name.starts_with(kLlvm)) {
    const std::string_view stem =
        without_type_suffixes(std::string_view(name).substr(kLlvm.size()));
    if (speaks_to_optimiser(stem)) return builder.constant(result);
    value = lower_intrinsic(builder, stem, result, arguments);
    if (!value) value = lower_memory_intrinsic(builder, stem, result, arguments);
    if (!value) value = lower_model(builder, result, name, arguments);
    if (!value && !module.defines_function(definition_of(name))) throw NotModelled(name);
    if (!value) return call_function(definition_of(name));
  } else if (name.starts_with("gfxsim_")) {
    value = lower_model(builder, result, name, arguments);
  }
  return value ? *value : call_function(name);
}

}  // namespace gfxgen::runtime::sim

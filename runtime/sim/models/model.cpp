#include "sim/models/model.hpp"

#include <algorithm>

#include "sim/engine/state.hpp"
#include "support/text.hpp"

namespace gfxgen::runtime::sim {
namespace {

bool is_type(std::string_view word) {
  return word.starts_with("bf16") || (word.size() >= 2 && contains("ifpv", word.substr(0, 1)) &&
                                      contains("0123456789", word.substr(1, 1)));
}

bool matches(std::string_view pattern, std::string_view name) {
  if (pattern.ends_with('*')) return name.starts_with(pattern.substr(0, pattern.size() - 1));
  if (!name.starts_with(pattern)) return false;
  const std::string_view rest = name.substr(pattern.size());
  return rest.empty() || (rest.starts_with('.') && without_type_suffixes(rest).empty());
}

}  // namespace

std::string_view without_type_suffixes(std::string_view name) {
  for (auto dot = name.rfind('.'); dot != std::string_view::npos && is_type(name.substr(dot + 1));
       dot = name.rfind('.'))
    name = name.substr(0, dot);
  return name;
}

void Operand::fail_too_narrow() { fail("an intrinsic has operands of the wrong types"); }

std::uint64_t Site::constant(std::size_t argument) const {
  const auto value = argument < constants.size() ? constants[argument] : std::nullopt;
  if (!value) refuse(concat("an operand ", argument + 1, " that is no constant"));
  return *value;
}

void Site::refuse(std::string_view what) const {
  throw NotModelled(concat("llvm.amdgcn.", name, " with ", what));
}

const Chip& Call::chip() const { return wave_.grid().program.chip; }

Lanes Call::active() const { return wave_.active; }

Operand Call::argument(std::size_t k) const {
  if (k + 1 >= starts_.size()) fail("an intrinsic has too few operands");
  return wave_.operand(starts_[k], starts_[k + 1] - starts_[k]);
}

Operand Call::result() const { return wave_.operand(0, starts_[0]); }

void Call::require_uniform(std::size_t number, std::string_view what) const {
  const Operand value = argument(number);
  if (const Lanes others = active() & ~lanes_like_first(active(), value); others != 0) {
    throw Fault(first_of(others),
                concat("divergent value: ", what, " differs from lane ", first_of(active()),
                       "'s, which is the one that the hardware takes"));
  }
}

void Call::require_all_lanes(std::string_view what) const {
  if (active() == low_bits(chip().wave_size)) return;
  throw Fault(first_of(active()),
              concat("inactive lanes: ", what, " needs all ", chip().wave_size, " lanes, and only ",
                     std::popcount(active()), " are active"));
}

Action bind_model(const Site& site) {
  std::string name(site.name);
  if (name.starts_with("raw.ptr.")) name.erase(4, 4);  // a resource has the bits of the four words
  const Model* best = nullptr;
  for (const auto models :
       {control_models(), buffer_models(), lds_models(), lane_models(), number_models(),
        conversion_models(), dot_models(), matrix_models(), printing_models(), assembly_models()}) {
    for (const Model& model : models) {
      if (matches(model.name, name) && (best == nullptr || model.name.size() > best->name.size()))
        best = &model;
    }
  }
  return best != nullptr ? best->bind(site) : Action();
}

}  // namespace gfxgen::runtime::sim

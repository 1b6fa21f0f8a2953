#include "sim/assembly/cache_policy.hpp"

namespace gfxgen::runtime::sim::isa {
namespace {

struct Bit {
  const char* name;
  std::uint32_t aux;
  bool is_coherent;
};

constexpr auto kPolicyBits = std::to_array<Bit>({{"glc", 1, true},
                                                 {"slc", 2, false},
                                                 {"dlc", 4, false},
                                                 {"sc0", 1, true},
                                                 {"nt", 2, false},
                                                 {"sc1", 16, true}});

constexpr auto kScopes =
    std::to_array<std::pair<std::string_view, Scope>>({{"SCOPE_CU", Scope::block},
                                                       {"SCOPE_SE", Scope::block},
                                                       {"SCOPE_DEV", Scope::device},
                                                       {"SCOPE_SYS", Scope::system}});

/// Its hints say only how long a line stays in a cache, apart from that of a returning atomic.
CachePolicy take_gfx12_policy(Modifiers& modifiers) {
  const std::string hint = modifiers.take_word("th").value_or("");
  const std::string scope = modifiers.take_word("scope").value_or("SCOPE_CU");
  for (std::uint32_t k = 0; k < kScopes.size(); ++k) {
    if (kScopes[k].first == scope)
      return {8 * k, k != 0, hint.ends_with("RETURN"), kScopes[k].second};
  }
  refuse("the scope '", scope, "' is unknown");
}

}  // namespace

CachePolicy take_cache_policy(Line& line) {
  if (line.chip.generation >= Generation::gfx12) return take_gfx12_policy(line.modifiers);
  CachePolicy policy;
  for (const Bit& bit : kPolicyBits) {
    if (!line.modifiers.take_flag(bit.name)) continue;
    policy.aux |= bit.aux;
    policy.is_coherent |= bit.is_coherent;
  }
  policy.returns = (policy.aux & 1) != 0;
  if ((policy.aux & 16) != 0) policy.atomic_scope = Scope::system;
  return policy;
}

}  // namespace gfxgen::runtime::sim::isa

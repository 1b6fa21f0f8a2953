#pragma once

#include "sim/assembly/line.hpp"

namespace gfxgen::runtime::sim::isa {

/// What modifiers such as `glc`, `sc1` and `scope:SCOPE_DEV` ask of an access.
struct CachePolicy {
  std::uint32_t aux = 0;     ///< As the buffer intrinsics take it.
  bool is_coherent = false;  ///< A load or store that goes past the nearest cache.
  bool returns = false;      ///< An atomic that gives the old value.
  Scope atomic_scope = Scope::device;
};

CachePolicy take_cache_policy(Line& line);

}  // namespace gfxgen::runtime::sim::isa

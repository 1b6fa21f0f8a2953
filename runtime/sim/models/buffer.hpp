#pragma once

#include "sim/engine/memory.hpp"

namespace gfxgen::runtime::sim {

/// Some lanes of a buffer instruction, once the range check has cut their accesses to one size.
using InRange = std::function<void(const Access&, Lanes, const Addresses&)>;

/// `descriptor` and `offsets` number the call's arguments: a lane's offset, then the scalar one.
/// The check takes a wide access a dword at a time. Lanes that it drops whole are left out.
void check_range(const Call& call, std::size_t descriptor, std::size_t offsets,
                 std::uint32_t immediate, const Access& access, const InRange& work);

}  // namespace gfxgen::runtime::sim

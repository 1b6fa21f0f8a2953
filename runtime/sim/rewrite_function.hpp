#pragma once

#include <set>
#include <span>
#include <string>
#include <string_view>

#include "sim/host_calls.hpp"

namespace gfxgen::runtime::sim {

/// Rewrites the lines between a function's braces. `defined` names the module's own functions,
/// among which a user's definitions of intrinsics are looked up.
std::string rewrite_function(std::span<const std::string_view> lines,
                             const std::set<std::string_view>& defined, HostCalls& host);

}  // namespace gfxgen::runtime::sim

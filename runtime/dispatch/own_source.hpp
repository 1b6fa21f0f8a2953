#pragma once

#include <string>
#include <vector>

#include "gfxgen/runtime/dispatcher.hpp"

namespace gfxgen::runtime {

/// What Dispatcher::compile loads: the caller's own source, compiled for the dispatcher's device.
std::string binary_of(const Dispatcher& dispatcher, const std::string& source,
                      const std::string& entry, const std::vector<std::string>& defines);

}  // namespace gfxgen::runtime

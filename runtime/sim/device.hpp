#pragma once

#include "gfxgen/runtime/device.hpp"

namespace gfxgen::runtime::sim {

/// `description` is a target id and then any settings, as in "gfx942,seed=7".
std::shared_ptr<Device> open_device(std::string_view description);

}  // namespace gfxgen::runtime::sim

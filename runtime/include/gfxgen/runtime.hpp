#pragma once

#include "gfxgen/runtime/device.hpp"
#include "gfxgen/runtime/dispatcher.hpp"
#include "gfxgen/runtime/error.hpp"
#include "gfxgen/runtime/library.hpp"
#include "gfxgen/runtime/ops.hpp"
#include "gfxgen/runtime/select.hpp"

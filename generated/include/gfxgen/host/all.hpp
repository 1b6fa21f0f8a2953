// Generated from all.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// Everything for the host.
#pragma once

#include "target.hpp"
#include "memory.hpp"
#include "buffer.hpp"
#include "lds.hpp"
#include "../core/strategies.hpp"
#include "../core/variants.hpp"
#include "f32.hpp"
#include "f16.hpp"
#include "bf16.hpp"
#include "i32.hpp"

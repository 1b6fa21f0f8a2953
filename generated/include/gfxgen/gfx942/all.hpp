// Generated from all.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// Everything for gfx942 (CDNA 3).
#pragma once

#include "target.hpp"
#include "buffer.hpp"
#include "memory.hpp"
#include "lds.hpp"
#include "../core/strategies.hpp"
#include "atomics.hpp"
#include "../core/variants.hpp"
#include "f32.hpp"
#include "f16.hpp"
#include "bf16.hpp"
#include "i32.hpp"

// Generated from gfxgen.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// The core, with no dtype's variants.
#pragma once

#include "../macros/hide.hpp"

#include "../core/all.hpp"

#include "../macros/restore.hpp"

// Generated from all.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// All that the core needs of the host.
#pragma once

#include "target.hpp"
#include "memory.hpp"
#include "any-dtype.hpp"
#include "buffer.hpp"
#include "lds.hpp"

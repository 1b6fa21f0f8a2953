// Generated from gfxgen.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// The core, with every dtype that was generated.
#pragma once

#include "macros/hide.hpp"

#include "core/all.hpp"
#include "dtypes/f16.hpp"
#include "dtypes/bf16.hpp"

#if !defined(__HIP_DEVICE_COMPILE__) && !defined(__CUDA_ARCH__)
#include "host/f32.hpp"
#include "host/f16.hpp"
#include "host/bf16.hpp"
#include "host/i32.hpp"
#elif defined(__gfx942__)
#include "gfx942/f32.hpp"
#include "gfx942/f16.hpp"
#include "gfx942/bf16.hpp"
#include "gfx942/i32.hpp"
#elif defined(__gfx1201__)
#include "gfx1201/f32.hpp"
#include "gfx1201/f16.hpp"
#include "gfx1201/bf16.hpp"
#include "gfx1201/i32.hpp"
#endif

#include "macros/restore.hpp"

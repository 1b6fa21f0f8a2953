// Generated from gfxgen.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// The core, with bf16. It combines with any other dtype's header.
#pragma once

#include "macros/hide.hpp"

#include "core/all.hpp"
#include "dtypes/bf16.hpp"

#if !defined(__HIP_DEVICE_COMPILE__) && !defined(__CUDA_ARCH__)
#include "host/bf16.hpp"
#elif defined(__gfx942__)
#include "gfx942/bf16.hpp"
#elif defined(__gfx1201__)
#include "gfx1201/bf16.hpp"
#endif

#include "macros/restore.hpp"

// Generated from gfxgen.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// The one header to include, and the only place that looks at the target.
#pragma once

#include "macros/hide.hpp"

#include "core/prelude.hpp"
#include "core/dtype_traits.hpp"
#include "core/floats.hpp"
#include "core/thread_buffer.hpp"
#include "core/convert.hpp"
#include "dtypes/f16.hpp"
#include "dtypes/bf16.hpp"
#include "core/arithmetic.hpp"
#include "core/indexing_adaptor.hpp"
#include "core/chips.hpp"
#include "core/site.hpp"

#if !defined(__HIP_DEVICE_COMPILE__) && !defined(__CUDA_ARCH__)
#include "host/all.hpp"
#elif defined(__gfx942__)
#include "gfx942/all.hpp"
#elif defined(__gfx1201__)
#include "gfx1201/all.hpp"
#elif !defined(GFXGEN_ALLOW_UNSUPPORTED)
#error "gfxgen: these sources were generated for gfx942, gfx1201 only. Add this target to --arch, or define GFXGEN_ALLOW_UNSUPPORTED and test GFXGEN_SUPPORTED."
#endif

#ifdef GFXGEN_TARGET_NAME
#include "core/wave.hpp"
#include "core/view_access.hpp"
#include "core/async.hpp"
#include "core/transpose.hpp"
#include "core/buffer_view.hpp"
#include "core/atomics.hpp"
#ifndef GFXGEN_SUPPORTED
#define GFXGEN_SUPPORTED 1
#endif
#else
#undef GFXGEN_SUPPORTED
#define GFXGEN_SUPPORTED 0
#endif

#include "macros/restore.hpp"

// So that a second copy, in another namespace, can follow.
#undef GFXGEN_TARGET_NAME
#undef GFXGEN_BIND
#undef GFXGEN_BIND_ACCESSES
#undef GFXGEN_INTRINSIC
#undef GFXGEN_NATIVE
#undef GFXGEN_PTX_ACCESS
#undef GFXGEN_PTX_ATOMIC
#undef GFXGEN_PTX_IN_SPACE
#undef GFXGEN_WRONG_WAVE

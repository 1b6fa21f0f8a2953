// Generated from kernels/entries.hip.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// Entry points. Define GFXGEN_ONLY, and GFXGEN_ONLY_<name>, to compile just one.
#include "fill.hpp"

using namespace gfxgen;
using namespace gfxgen::kernels;

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_fill_i32x1)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void fill_i32x1(rows<i32> dst, i64 row_count, i64 columns, host_value<i32> value) {
    kernels::fill<i32, 1, u32, 4>(dst, row_count, columns, value);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_fill_i32x1_far)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void fill_i32x1_far(rows<i32> dst, i64 row_count, i64 columns, host_value<i32> value) {
    kernels::fill<i32, 1, u64, 4>(dst, row_count, columns, value);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_fill_i32x2)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void fill_i32x2(rows<i32> dst, i64 row_count, i64 columns, host_value<i32> value) {
    kernels::fill<i32, 2, u32, 4>(dst, row_count, columns, value);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_fill_i32x2_far)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void fill_i32x2_far(rows<i32> dst, i64 row_count, i64 columns, host_value<i32> value) {
    kernels::fill<i32, 2, u64, 4>(dst, row_count, columns, value);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_fill_i32x4)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void fill_i32x4(rows<i32> dst, i64 row_count, i64 columns, host_value<i32> value) {
    kernels::fill<i32, 4, u32, 1>(dst, row_count, columns, value);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_fill_i32x4_far)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void fill_i32x4_far(rows<i32> dst, i64 row_count, i64 columns, host_value<i32> value) {
    kernels::fill<i32, 4, u64, 1>(dst, row_count, columns, value);
}
#endif

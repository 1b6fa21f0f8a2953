// Generated from kernels/entries.hip.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// Entry points. Define GFXGEN_ONLY, and GFXGEN_ONLY_<name>, to compile just one.
#include "gather.hpp"

using namespace gfxgen;
using namespace gfxgen::kernels;

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_gather_f32x1)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void gather_f32x1(rows<f32> dst, rows<const f32> src, index_list index, i64 count, i64 columns, i64 table_rows, host_value<f32> missing) {
    kernels::gather<f32, 1, u32, 4>(dst, src, index, count, columns, table_rows, missing);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_gather_f32x1_far)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void gather_f32x1_far(rows<f32> dst, rows<const f32> src, index_list index, i64 count, i64 columns, i64 table_rows, host_value<f32> missing) {
    kernels::gather<f32, 1, u64, 4>(dst, src, index, count, columns, table_rows, missing);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_gather_f32x2)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void gather_f32x2(rows<f32> dst, rows<const f32> src, index_list index, i64 count, i64 columns, i64 table_rows, host_value<f32> missing) {
    kernels::gather<f32, 2, u32, 4>(dst, src, index, count, columns, table_rows, missing);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_gather_f32x2_far)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void gather_f32x2_far(rows<f32> dst, rows<const f32> src, index_list index, i64 count, i64 columns, i64 table_rows, host_value<f32> missing) {
    kernels::gather<f32, 2, u64, 4>(dst, src, index, count, columns, table_rows, missing);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_gather_f32x4)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void gather_f32x4(rows<f32> dst, rows<const f32> src, index_list index, i64 count, i64 columns, i64 table_rows, host_value<f32> missing) {
    kernels::gather<f32, 4, u32, 2>(dst, src, index, count, columns, table_rows, missing);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_gather_f32x4_far)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void gather_f32x4_far(rows<f32> dst, rows<const f32> src, index_list index, i64 count, i64 columns, i64 table_rows, host_value<f32> missing) {
    kernels::gather<f32, 4, u64, 2>(dst, src, index, count, columns, table_rows, missing);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_gather_f32x1_short)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void gather_f32x1_short(rows<f32> dst, rows<const f32> src, index_list index, i64 count, i64 columns, i64 table_rows, host_value<f32> missing) {
    kernels::gather_short<f32, 1, u32, 2>(dst, src, index, count, columns, table_rows, missing);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_gather_f32x1_pairs)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void gather_f32x1_pairs(rows<f32> dst, rows<const f32> src, index_list index, i64 count, i64 columns, i64 table_rows, host_value<f32> missing) {
    kernels::gather_pairs<f32, 1, u32, 2>(dst, src, index, count, columns, table_rows, missing);
}
#endif

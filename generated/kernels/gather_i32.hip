// Generated from kernels/entries.hip.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// Entry points. Define GFXGEN_ONLY, and GFXGEN_ONLY_<name>, to compile just one.
#include "gather.hpp"

using namespace gfxgen;
using namespace gfxgen::kernels;

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_gather_i32x1)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void gather_i32x1(rows<i32> dst, rows<const i32> src, index_list index, i64 count, i64 columns, i64 table_rows, host_value<i32> missing) {
    kernels::gather<i32, 1, u32, 4>(dst, src, index, count, columns, table_rows, missing);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_gather_i32x1_far)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void gather_i32x1_far(rows<i32> dst, rows<const i32> src, index_list index, i64 count, i64 columns, i64 table_rows, host_value<i32> missing) {
    kernels::gather<i32, 1, u64, 4>(dst, src, index, count, columns, table_rows, missing);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_gather_i32x2)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void gather_i32x2(rows<i32> dst, rows<const i32> src, index_list index, i64 count, i64 columns, i64 table_rows, host_value<i32> missing) {
    kernels::gather<i32, 2, u32, 4>(dst, src, index, count, columns, table_rows, missing);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_gather_i32x2_far)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void gather_i32x2_far(rows<i32> dst, rows<const i32> src, index_list index, i64 count, i64 columns, i64 table_rows, host_value<i32> missing) {
    kernels::gather<i32, 2, u64, 4>(dst, src, index, count, columns, table_rows, missing);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_gather_i32x4)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void gather_i32x4(rows<i32> dst, rows<const i32> src, index_list index, i64 count, i64 columns, i64 table_rows, host_value<i32> missing) {
    kernels::gather<i32, 4, u32, 2>(dst, src, index, count, columns, table_rows, missing);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_gather_i32x4_far)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void gather_i32x4_far(rows<i32> dst, rows<const i32> src, index_list index, i64 count, i64 columns, i64 table_rows, host_value<i32> missing) {
    kernels::gather<i32, 4, u64, 2>(dst, src, index, count, columns, table_rows, missing);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_gather_i32x1_short)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void gather_i32x1_short(rows<i32> dst, rows<const i32> src, index_list index, i64 count, i64 columns, i64 table_rows, host_value<i32> missing) {
    kernels::gather_short<i32, 1, u32, 2>(dst, src, index, count, columns, table_rows, missing);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_gather_i32x1_pairs)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void gather_i32x1_pairs(rows<i32> dst, rows<const i32> src, index_list index, i64 count, i64 columns, i64 table_rows, host_value<i32> missing) {
    kernels::gather_pairs<i32, 1, u32, 2>(dst, src, index, count, columns, table_rows, missing);
}
#endif

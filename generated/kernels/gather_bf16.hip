// Generated from kernels/entries.hip.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// Entry points. Define GFXGEN_ONLY, and GFXGEN_ONLY_<name>, to compile just one.
#include "gather.hpp"

using namespace gfxgen;
using namespace gfxgen::kernels;

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_gather_bf16x1)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void gather_bf16x1(rows<bf16> dst, rows<const bf16> src, index_list index, i64 count, i64 columns, i64 table_rows, host_value<bf16> missing) {
    kernels::gather<bf16, 1, u32, 4>(dst, src, index, count, columns, table_rows, missing);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_gather_bf16x1_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void gather_bf16x1_far(rows<bf16> dst, rows<const bf16> src, index_list index, i64 count, i64 columns, i64 table_rows, host_value<bf16> missing) {
    kernels::gather<bf16, 1, u64, 4>(dst, src, index, count, columns, table_rows, missing);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_gather_bf16x2)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void gather_bf16x2(rows<bf16> dst, rows<const bf16> src, index_list index, i64 count, i64 columns, i64 table_rows, host_value<bf16> missing) {
    kernels::gather<bf16, 2, u32, 4>(dst, src, index, count, columns, table_rows, missing);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_gather_bf16x2_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void gather_bf16x2_far(rows<bf16> dst, rows<const bf16> src, index_list index, i64 count, i64 columns, i64 table_rows, host_value<bf16> missing) {
    kernels::gather<bf16, 2, u64, 4>(dst, src, index, count, columns, table_rows, missing);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_gather_bf16x4)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void gather_bf16x4(rows<bf16> dst, rows<const bf16> src, index_list index, i64 count, i64 columns, i64 table_rows, host_value<bf16> missing) {
    kernels::gather<bf16, 4, u32, 4>(dst, src, index, count, columns, table_rows, missing);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_gather_bf16x4_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void gather_bf16x4_far(rows<bf16> dst, rows<const bf16> src, index_list index, i64 count, i64 columns, i64 table_rows, host_value<bf16> missing) {
    kernels::gather<bf16, 4, u64, 4>(dst, src, index, count, columns, table_rows, missing);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_gather_bf16x8)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void gather_bf16x8(rows<bf16> dst, rows<const bf16> src, index_list index, i64 count, i64 columns, i64 table_rows, host_value<bf16> missing) {
    kernels::gather<bf16, 8, u32, 2>(dst, src, index, count, columns, table_rows, missing);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_gather_bf16x8_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void gather_bf16x8_far(rows<bf16> dst, rows<const bf16> src, index_list index, i64 count, i64 columns, i64 table_rows, host_value<bf16> missing) {
    kernels::gather<bf16, 8, u64, 2>(dst, src, index, count, columns, table_rows, missing);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_gather_bf16x1_short)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void gather_bf16x1_short(rows<bf16> dst, rows<const bf16> src, index_list index, i64 count, i64 columns, i64 table_rows, host_value<bf16> missing) {
    kernels::gather_short<bf16, 1, u32, 2>(dst, src, index, count, columns, table_rows, missing);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_gather_bf16x2_short)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void gather_bf16x2_short(rows<bf16> dst, rows<const bf16> src, index_list index, i64 count, i64 columns, i64 table_rows, host_value<bf16> missing) {
    kernels::gather_short<bf16, 2, u32, 2>(dst, src, index, count, columns, table_rows, missing);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_gather_bf16x1_pairs)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void gather_bf16x1_pairs(rows<bf16> dst, rows<const bf16> src, index_list index, i64 count, i64 columns, i64 table_rows, host_value<bf16> missing) {
    kernels::gather_pairs<bf16, 1, u32, 2>(dst, src, index, count, columns, table_rows, missing);
}
#endif

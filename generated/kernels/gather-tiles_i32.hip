// Generated from kernels/entries.hip.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// Entry points. Define GFXGEN_ONLY, and GFXGEN_ONLY_<name>, to compile just one.
#include "gather-tiles.hpp"

using namespace gfxgen;
using namespace gfxgen::kernels;

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_gather_tiles_i32x4)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void gather_tiles_i32x4(rows<i32> dst, rows<const i32> src, index_list index, const u32* list, const u32* is_in_order, i64 count, i64 columns, i64 table_rows, host_value<i32> missing, u32 tiles) {
    detail::tiled::gather_tiles<i32, 4, u32, 2>(dst, src, index, list, is_in_order, count, columns, table_rows, missing, tiles);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_gather_tiles_i32x4_far)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void gather_tiles_i32x4_far(rows<i32> dst, rows<const i32> src, index_list index, const u32* list, const u32* is_in_order, i64 count, i64 columns, i64 table_rows, host_value<i32> missing, u32 tiles) {
    detail::tiled::gather_tiles<i32, 4, u64, 2>(dst, src, index, list, is_in_order, count, columns, table_rows, missing, tiles);
}
#endif

// Generated from kernels/entries.hip.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// Entry points. Define GFXGEN_ONLY, and GFXGEN_ONLY_<name>, to compile just one.
#include "gather-tiles.hpp"

using namespace gfxgen;
using namespace gfxgen::kernels;

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_gather_tiles_f32x4)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void gather_tiles_f32x4(rows<f32> dst, rows<const f32> src, index_list index, const u32* list, const u32* is_in_order, i64 count, i64 columns, i64 table_rows, host_value<f32> missing, u32 tiles) {
    detail::tiled::gather_tiles<f32, 4, u32, 2>(dst, src, index, list, is_in_order, count, columns, table_rows, missing, tiles);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_gather_tiles_f32x4_far)
#include <gfxgen/f32.hpp>
GFXGEN_ENTRY void gather_tiles_f32x4_far(rows<f32> dst, rows<const f32> src, index_list index, const u32* list, const u32* is_in_order, i64 count, i64 columns, i64 table_rows, host_value<f32> missing, u32 tiles) {
    detail::tiled::gather_tiles<f32, 4, u64, 2>(dst, src, index, list, is_in_order, count, columns, table_rows, missing, tiles);
}
#endif

// Generated from kernels/entries.hip.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// Entry points. Define GFXGEN_ONLY, and GFXGEN_ONLY_<name>, to compile just one.
#include "gather-tiles.hpp"

using namespace gfxgen;
using namespace gfxgen::kernels;

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_gather_tiles_bf16x8)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void gather_tiles_bf16x8(rows<bf16> dst, rows<const bf16> src, index_list index, const u32* list, const u32* is_in_order, i64 count, i64 columns, i64 table_rows, host_value<bf16> missing, u32 tiles) {
    detail::tiled::gather_tiles<bf16, 8, u32, 2>(dst, src, index, list, is_in_order, count, columns, table_rows, missing, tiles);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_gather_tiles_bf16x8_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/bf16.hpp>
GFXGEN_ENTRY void gather_tiles_bf16x8_far(rows<bf16> dst, rows<const bf16> src, index_list index, const u32* list, const u32* is_in_order, i64 count, i64 columns, i64 table_rows, host_value<bf16> missing, u32 tiles) {
    detail::tiled::gather_tiles<bf16, 8, u64, 2>(dst, src, index, list, is_in_order, count, columns, table_rows, missing, tiles);
}
#endif

// Generated from kernels/entries.hip.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// Entry points. Define GFXGEN_ONLY, and GFXGEN_ONLY_<name>, to compile just one.
#include "gather-tiles.hpp"

using namespace gfxgen;
using namespace gfxgen::kernels;

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_order_tiles_i64x1_far)
GFXGEN_ENTRY void order_tiles_i64x1_far(u32* list, u32* is_in_order, index_list index, i64 count, i64 table_rows, i64 shift) {
    detail::tiled::order_tiles<1, u64, 8>(list, is_in_order, index, count, table_rows, shift);
}
#endif

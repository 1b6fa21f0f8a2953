// Generated from kernels/entries.hip.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// Entry points. Define GFXGEN_ONLY, and GFXGEN_ONLY_<name>, to compile just one.
#include "gather_ordered.hpp"

using namespace gfxgen;
using namespace gfxgen::kernels;

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_order_entries_i64x1_far)
GFXGEN_ENTRY void order_entries_i64x1_far(entry* entries, index_list index, i64 count, i64 table_rows, i64 shift) {
    kernels::order_entries<1, u64, 8>(entries, index, count, table_rows, shift);
}
#endif

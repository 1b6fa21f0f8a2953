// Generated from kernels/entries.hip.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// Entry points. Define GFXGEN_ONLY, and GFXGEN_ONLY_<name>, to compile just one.
#include "check_index.hpp"

using namespace gfxgen;
using namespace gfxgen::kernels;

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_check_index_i64x1_far)
GFXGEN_ENTRY void check_index_i64x1_far(i64* first_bad, index_list index, i64 count, i64 table_rows) {
    kernels::check_index<i64, 1, u64, 4>(first_bad, index, count, table_rows);
}
#endif

// Generated from kernels/entries.hip.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// Entry points. Define GFXGEN_ONLY, and GFXGEN_ONLY_<name>, to compile just one.
#include "gather_ordered.hpp"

using namespace gfxgen;
using namespace gfxgen::kernels;

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_gather_ordered_i32x4)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void gather_ordered_i32x4(rows<i32> dst, rows<const i32> src, const entry* entries, i64 entry_count, i64 count, i64 columns, host_value<i32> missing) {
    kernels::gather_ordered<i32, 4, u32, 2>(dst, src, entries, entry_count, count, columns, missing);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_gather_ordered_i32x4_far)
#include <gfxgen/i32.hpp>
GFXGEN_ENTRY void gather_ordered_i32x4_far(rows<i32> dst, rows<const i32> src, const entry* entries, i64 entry_count, i64 count, i64 columns, host_value<i32> missing) {
    kernels::gather_ordered<i32, 4, u64, 2>(dst, src, entries, entry_count, count, columns, missing);
}
#endif

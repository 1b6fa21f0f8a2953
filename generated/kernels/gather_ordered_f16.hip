// Generated from kernels/entries.hip.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// Entry points. Define GFXGEN_ONLY, and GFXGEN_ONLY_<name>, to compile just one.
#include "gather_ordered.hpp"

using namespace gfxgen;
using namespace gfxgen::kernels;

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_gather_ordered_f16x8)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void gather_ordered_f16x8(rows<f16> dst, rows<const f16> src, const entry* entries, i64 entry_count, i64 count, i64 columns, host_value<f16> missing) {
    kernels::gather_ordered<f16, 8, u32, 2>(dst, src, entries, entry_count, count, columns, missing);
}
#endif

#if !defined(GFXGEN_ONLY) || defined(GFXGEN_ONLY_gather_ordered_f16x8_far)
#include <gfxgen/f32.hpp>
#include <gfxgen/f16.hpp>
GFXGEN_ENTRY void gather_ordered_f16x8_far(rows<f16> dst, rows<const f16> src, const entry* entries, i64 entry_count, i64 count, i64 columns, host_value<f16> missing) {
    kernels::gather_ordered<f16, 8, u64, 2>(dst, src, entries, entry_count, count, columns, missing);
}
#endif

// Generated from kernels/gather.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// dst[k] = src[index[k]], or `missing` where the index is out of range
#pragma once

#include "rows.hpp"

namespace gfxgen::kernels {

// The grid's y axis counts slabs: parts of each row, of `columns` elements.
template <class T, int Width, class Offset, int Batch>
GFXGEN_DEVICE void gather(rows<T> dst, rows<const T> src, index_list index, i64 count, i64 columns, i64 table_rows,
                          host_value<T> missing) {
    const auto in = src.template view<Offset, bounds::vector>(missing);
    // Only src is read more than once, so only it should stay in the cache.
    const auto out = dst.template view<Offset, bounds::vector, cache_policy::streaming>();
    const Offset slab = block_id<1>() * Offset(columns);
    for_each_vector<Offset, Width, Batch>(
        count, columns, [&](auto at) { return index.read<cache_policy::streaming>(at.row, at.valid); },
        [&](auto at, indexing_adaptor<u64> adaptor) {
            const u64 row = adaptor.lower_index(at.row);
            const bool found = at.valid && row < u64(table_rows);
            return in.template get<thread_buffer<T, Width>>(src.start_of(Offset(row)), slab + at.column, found);
        },
        [&](auto at, const auto& x) { out.set(dst.start_of(at.row), slab + at.column, at.valid, x); });
}

// Rows of one element take so little time that the code which this leaves out would show.
template <class T, int Width, class Offset, int Batch>
GFXGEN_DEVICE void gather_column(rows<T> dst, rows<const T> src, index_list index, i64 count, i64, i64 table_rows,
                                 host_value<T> missing) {
    gather<T, Width, Offset, Batch>(dst, src, index, count, 1, table_rows, missing);
}

}  // namespace gfxgen::kernels

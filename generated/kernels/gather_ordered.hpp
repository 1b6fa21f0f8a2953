// Generated from kernels/gather_ordered.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// The gather of gather-tiles.hpp for a table of any length, with entries of 8 bytes in its list.
#pragma once

#include "gather-tiles.hpp"

namespace gfxgen::kernels {

// One block for each tile. The last is filled up with entries whose place is `count` or more.
template <int Width, class Offset, int Batch>
GFXGEN_DEVICE void order_entries(entry* entries, index_list index, i64 count, i64 table_rows, i64 shift) {
    const u32 first = u32(block_id()) * block_threads * Batch;
    u32 wanted[Batch];
    detail::tiled::read_tile(wanted, index, count, table_rows);
    if (!detail::tiled::looks_in_order(index, u32(count))) {
        return detail::tiled::sort_tile(entries, wanted, shift, [&](u32 row, u32 place) { return entry(row, first + place); });
    }
    const auto out = make_buffer_view<address_space::global, bounds::vector>(entries, Offset(grid_size()) * block_threads * Batch);
    GFXGEN_UNROLL
    for (int j = 0; j < Batch; ++j) {
        const u32 place = first + j * block_threads + thread_id();
        out.set(place, 0, true, entry(wanted[j], place));
    }
}

// For each entry, dst[its place] = src[its row].
template <class T, int Width, class Offset, int Batch>
GFXGEN_DEVICE void gather_ordered(rows<T> dst, rows<const T> src, const entry* entries, i64 entry_count, i64 count, i64 columns, host_value<T> missing) {
    struct move {
        u32 place;
        thread_buffer<T, Width> x;
    };
    const auto list = make_buffer_view<address_space::global, bounds::vector, cache_policy::streaming>(entries, Offset(entry_count));
    const auto in = src.template view<Offset, bounds::vector>(missing);
    const auto out = dst.template view<Offset, bounds::vector, cache_policy::streaming>();
    for_each_vector<Offset, Width, Batch>(
        entry_count, columns, [&](auto at) { return list.get(at.row, 0, at.valid); },
        [&](auto at, const entry& e) {
            return move{e[1], in.template get<thread_buffer<T, Width>>(src.start_of(Offset(e[0])), at.column, at.valid && e[0] != no_row)};
        },
        [&](auto at, const move& m) { out.set(dst.start_of(Offset(m.place)), at.column, at.valid && m.place < count, m.x); });
}

}  // namespace gfxgen::kernels

// Generated from kernels/gather-tiles.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// A gather in about the order of the table's rows, so that a row is still in the cache when it is
// wanted again.
//
// Each block sorts one tile of the index alone, and cuts it into slices. The list holds every tile's
// first slice, then every second one, and so on: tiles that are alike then sweep the table together,
// with no count or scan over the whole index.
#pragma once

#include "gather.hpp"
#include "read-ahead.hpp"
#include "sort.hpp"

namespace gfxgen::detail::tiled {

using kernels::block_threads, kernels::digit_count, kernels::host_value, kernels::index_list, kernels::no_row, kernels::rows;

inline constexpr u32 slice_size = 32;
// A word of the list holds a row, above the place in its tile of the entry that wants it.
inline constexpr u32 place_bits = 11, tile_size = 1 << place_bits;

// Every wave takes the same samples, so all agree.
GFXGEN_DEVICE bool looks_in_order(const index_list& index, u32 count) {
    constexpr u32 samples = 32;
    const u32 step = count > 2 ? (count - 2) / samples : 0, sample = step * (thread_id() % samples);
    const auto row_at = [&](u32 k) { return index.read(u64(k), k < count).lower_index(); };
    const u64 sampled[] = {row_at(sample), row_at(sample + 1), row_at(sample + step + 1)};
    return wave_ballot(sampled[0] > sampled[1] || sampled[1] > sampled[2]) == 0;
}

// This block's tile, with no_row where the place or the index is out of range.
template <int Batch>
GFXGEN_DEVICE void read_tile(u32 (&wanted)[Batch], const index_list& index, i64 count, i64 table_rows) {
    GFXGEN_UNROLL
    for (int j = 0; j < Batch; ++j) {
        const u32 place = (u32(block_id()) * Batch + j) * block_threads + thread_id();
        const u64 row = index.read<cache_policy::streaming>(u64(place), place < count).lower_index();
        wanted[j] = place < count && row < u64(table_rows) ? u32(row) : no_row;
    }
}

// Sorts by bands of 2^shift rows, of which there are at most `digit_count`. The list gets
// item_of(row, place in the tile).
template <class Item, int Batch, class ItemOf>
GFXGEN_DEVICE void sort_tile(Item* list, const u32 (&wanted)[Batch], i64 shift, ItemOf item_of) {
    constexpr int size = block_threads * Batch;
    GFXGEN_LDS u32 starts[digit_count];
    GFXGEN_LDS Item tile[size];
    const auto band_of = [&](u32 row) { return (row >> shift) % digit_count; };
    starts[thread_id()] = 0;
    barrier();
    u32 ranks[Batch];
    GFXGEN_UNROLL
    for (int j = 0; j < Batch; ++j) ranks[j] = count_up<memory_scope::block>(&starts[band_of(wanted[j])], 1);
    barrier();
    starts[thread_id()] = kernels::block_prefix(starts[thread_id()]).before;
    barrier();

    const auto sorted = make_buffer_view<address_space::lds, bounds::none>(tile, size);
    GFXGEN_UNROLL
    for (int j = 0; j < Batch; ++j) sorted.set(starts[band_of(wanted[j])], ranks[j], true, item_of(wanted[j], j * block_threads + thread_id()));
    barrier();

    const auto out = make_buffer_view<address_space::global, bounds::none>(list, u64(grid_size()) * size);
    GFXGEN_UNROLL
    for (int j = 0; j < Batch; ++j) {
        const u32 k = j * block_threads + thread_id();
        out.set((k / slice_size * grid_size() + block_id()) * slice_size, k % slice_size, true, sorted[k]);
    }
}

// One block for each tile. An index that looks to be in order gets no list. The table has fewer than
// 2^21 rows, so what a word keeps of no_row is out of range.
template <int Width, class Offset, int Batch>
GFXGEN_DEVICE void order_tiles(u32* list, u32* is_in_order, index_list index, i64 count, i64 table_rows, i64 shift) {
    static_assert(block_threads * Batch == tile_size);
    const bool needs_no_list = looks_in_order(index, u32(count));
    if (block_id() == 0 && thread_id() == 0) *is_in_order = needs_no_list;
    if (needs_no_list) return;
    u32 wanted[Batch];
    read_tile(wanted, index, count, table_rows);
    sort_tile(list, wanted, shift, [](u32 row, u32 place) { return row << place_bits | place; });
}

template <class T, int Width, class Offset, int Batch>
GFXGEN_DEVICE void gather_tiles(rows<T> dst, rows<const T> src, index_list index, const u32* list, const u32* is_in_order, i64 count, i64 columns, i64 table_rows, host_value<T> missing, u32 tiles) {
    if (*is_in_order) return kernels::gather<T, Width, Offset, Batch>(dst, src, index, count, columns, table_rows, missing);
    struct move {
        u32 place;
        thread_buffer<T, Width> x;
    };
    const u32 length = tiles * tile_size;
    const auto words = make_buffer_view<address_space::global, bounds::vector, cache_policy::streaming>(list, Offset(length));
    ahead::read<Width, Batch>(rows<const u32>{list, length, 0, 1}, src, length, columns, table_rows, [&](i64 k) { return list[k] >> place_bits; });
    const auto in = src.template view<Offset, bounds::vector>(missing);
    const auto out = dst.template view<Offset, bounds::vector, cache_policy::streaming>();
    kernels::for_each_vector<Offset, Width, Batch>(
        length, columns, [&](auto at) { return words.get(at.row, 0, at.valid); },
        [&](auto at, u32 word) {
            const u32 row = word >> place_bits, tile = u32(at.row) / slice_size % tiles;
            const auto x = in.template get<thread_buffer<T, Width>>(src.start_of(Offset(row)), at.column, at.valid && row < u32(table_rows));
            return move{tile * tile_size + word % tile_size, x};
        },
        [&](auto at, const move& m) { out.set(dst.start_of(Offset(m.place)), at.column, at.valid && m.place < u32(count), m.x); });
}

}  // namespace gfxgen::detail::tiled

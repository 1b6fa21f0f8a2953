// Generated from kernels/read-ahead.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// Memory that mostly takes writes slows down for each read among them. So where a gather reads little,
// the first blocks of each stretch of its grid bring all of the stretch's reads into the cache at once.
//
// The gain is known only on an H100, whose sizes these are. Elsewhere this does nothing.
#pragma once

#include "rows.hpp"

namespace gfxgen::detail::ahead {

using kernels::block_threads, kernels::rows;

inline constexpr u32 readers = 256;  // blocks
inline constexpr u32 shortest_stretch = 4096, longest_stretch = 16384;

// The readers share out bytes `from` to `to` of an array.
GFXGEN_DEVICE void prefetch([[maybe_unused]] const void* data, [[maybe_unused]] i64 from, [[maybe_unused]] i64 to) {
#if defined(__CUDA_ARCH__)
    constexpr int step = 64;
    GFXGEN_NO_UNROLL
    for (from += (u32(block_id()) % readers * block_threads + thread_id()) * step; from < to; from += readers * block_threads * step) {
        asm volatile("prefetch.global.L2 [%0];" : : "l"(static_cast<const char*>(data) + from));
    }
#endif
}

// For a block of `Batch` vectors of 16 bytes to a thread. Entry k of `list` wants row `row_at(k)` of src.
template <int Width, int Batch, class Word, class T, class RowAt>
GFXGEN_DEVICE void read(const rows<const Word>& list, const rows<const T>& src, i64 count, i64 columns, i64 table_rows, RowAt row_at) {
    if (has_buffer_instructions || u32(block_id()) % shortest_stretch >= readers || grid_size<1>() > 1) return;
    constexpr i64 most_reads = 12 << 20, cached_table = 4 << 20, block_bytes = block_threads * Batch * 16;
    const auto bytes_of = [](i64 elements) { return i64(u64(elements) / Width * 16); };
    const f32 share = f32(list.extent * i64(sizeof(Word)) + bytes_of(src.extent)) / f32(bytes_of(count * columns));
    if (share > 0.25f) return;
    u32 stretch = longest_stretch;
    while (stretch > shortest_stretch && share * f32(stretch * block_bytes) > most_reads) stretch /= 2;
    const u32 reader = u32(block_id()) & (stretch - 1);
    if (reader >= readers) return;

    const f32 per_block = f32(block_bytes) / f32(bytes_of(columns));  // entries
    const i64 first = i64(f32(block_id() - reader) * per_block), end = first + i64(f32(stretch) * per_block);
    const i64 last = (end < count ? end : count) - 1;
    if (first >= last) return;
    if (bytes_of(src.extent) > cached_table) {
        // Only rows that come in about the table's order are known to lie in one short range.
        const u64 low = row_at(first), middle = row_at((first + last) / 2), wanted = row_at(last);
        const u64 high = wanted < u64(table_rows) ? wanted : table_rows - 1;
        if (table_rows == 0 || low > middle || middle > high) return;
        const i64 from = bytes_of(src.start_of(i64(low))), to = bytes_of(src.start_of(i64(high)) + columns);
        if (to - from > most_reads) return;
        prefetch(src.data, from, to);
    }
    prefetch(list.data, list.start_of(first) * i64(sizeof(Word)), list.start_of(last) * i64(sizeof(Word)));
}

}  // namespace gfxgen::detail::ahead

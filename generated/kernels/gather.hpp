// Generated from kernels/gather.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// dst[k] = src[index[k]], or `missing` where the index is out of range
#pragma once

#include "read-ahead.hpp"

namespace gfxgen::detail {

// Within one unit in the last place, in one instruction.
GFXGEN_DEVICE f32 rough_reciprocal(f32 x) {
#if defined(__HIP_DEVICE_COMPILE__)
    return __builtin_amdgcn_rcpf(x);
#elif defined(__CUDA_ARCH__)
    asm("rcp.approx.ftz.f32 %0, %0;" : "+f"(x));
    return x;
#else
    return 1 / x;
#endif
}

inline constexpr int most_placed_elements = 1 << 14;  // in a block, for place_batch to be exact

// The row and column of each of this thread's vectors, in a block that starts at element `first` of
// fewer than 2^31. Both `first` and `columns` are multiples of Width.
//
// `inverse` is at most 2^32 / columns, and short of it by less than 1 and a 2^21st part. The rough
// quotient leaves a rest of at least -columns, and less than half a row, a block and 2^11. So either
// the row is short, and adding 1 outweighs the second product's error, or only its sign counts.
template <int Width, int Batch>
GFXGEN_DEVICE void place_batch(u32 first, u32 columns, u32 (&row)[Batch], u32 (&column)[Batch]) {
    static_assert(Width > 1 && kernels::block_threads * Batch * Width <= most_placed_elements);
    const u32 inverse = u32(rough_reciprocal(f32(columns)) * 0x1.fffff8p31f);
    const u32 back = as_scalar(-columns);  // or the compiler would subtract, which takes longer
    const u32 rough = u32(u64(first + columns) * inverse >> 32);
    GFXGEN_UNROLL
    for (int k = 0; k < Batch; ++k) {
        const u32 rest = first + thread_id() * Width - rough * columns + k * kernels::block_threads * Width;
        const u32 more = u32(i64(i32(rest + 1)) * i32(inverse) >> 32);
        row[k] = rough + more;
        column[k] = rest + more * back;
    }
}

// For a block that lies wholly within dst, so that only the indices need a check.
template <class T, int Width, int Batch>
GFXGEN_DEVICE void gather_whole_block(const kernels::rows<T>& dst, const kernels::rows<const T>& src, const kernels::index_list& index,
                                      u32 columns, i64 table_rows, kernels::host_value<T> missing) {
    using X = thread_buffer<T, Width>;
    constexpr bounds if_free = has_buffer_instructions ? bounds::vector : bounds::none;
    u32 row[Batch], column[Batch];
    place_batch<Width>(block_id() * kernels::block_threads * Batch * Width, columns, row, column);
    GFXGEN_UNROLL
    for (int k = 0; k < Batch; ++k) column[k] += block_id<1>() * columns;
    // In this order, an offset takes two instructions.
    const auto offset = [&](const auto& array, u32 of_row, int k) { return kept_here(of_row * u32(array.stride) + column[k]) + u32(array.origin); };

    const auto words = index.words.view<u32, if_free, cache_policy::streaming>();
    u32 low[Batch], high[Batch]{}, most_low = 0, any_high = 0;
    if (index.is_wide) {
        GFXGEN_UNROLL
        for (int k = 0; k < Batch; ++k) {
            const auto halves = words.template get<thread_buffer<i32, 2>>(index.words.start_of(row[k]));
            low[k] = halves[0];
            high[k] = halves[1];
            any_high |= high[k];
        }
    } else {
        GFXGEN_UNROLL
        for (int k = 0; k < Batch; ++k) low[k] = words.get(index.words.start_of(row[k]));
    }
    GFXGEN_UNROLL
    for (int k = 0; k < Batch; ++k) most_low = most_low > low[k] ? most_low : low[k];
    // The table has fewer than 2^31 rows, so a negative index is too large at either width.
    const auto is_found = [&](u32 upper, u32 lower) { return (u64(upper) << 32 | lower) < u64(table_rows); };
    const bool misses = !is_found(kept_here(any_high), most_low);

    words_t<X> x[Batch];
    // A wave goes one way, or it would wait for its loads twice.
    if (__builtin_expect(wave_ballot(misses) != 0, false)) {
        const auto in = src.template view<u32, if_free>(missing);
        GFXGEN_UNROLL
        for (int k = 0; k < Batch; ++k) x[k] = bit_cast<words_t<X>>(in.template get<X>(src.start_of(low[k]), column[k], is_found(high[k], low[k])));
    } else {
        const auto in = src.template view<u32, if_free>();
        GFXGEN_UNROLL
        for (int k = 0; k < Batch; ++k) x[k] = bit_cast<words_t<X>>(in.template get<X>(offset(src, low[k], k)));
    }
    const auto out = dst.template view<u32, if_free, cache_policy::streaming>();
    u32 targets[Batch];
    GFXGEN_UNROLL
    for (int k = 0; k < Batch; ++k) targets[k] = offset(dst, row[k], k);
    GFXGEN_UNROLL
    for (int k = 0; k < Batch; ++k) out.set(targets[k], 0, true, bit_cast<X>(x[k]));
}

}  // namespace gfxgen::detail

namespace gfxgen::kernels {

// For an extension's gather: brings in the index alone, as read-ahead.hpp describes.
template <class Offset, int ElementsPerBlock>
GFXGEN_DEVICE void read_index_ahead(const index_list& index, Offset count, Offset columns) {
    constexpr int batch = 2, width = (ElementsPerBlock - 1) / (block_threads * batch) + 1;
    detail::ahead::read<width, batch>(index.words, rows<const i32>{}, count, columns, 0, [](i64) { return 0; });
}

// The grid's y axis counts slabs: parts of each row, of `columns` elements.
template <class T, int Width, class Offset, int Batch>
GFXGEN_DEVICE void gather(rows<T> dst, rows<const T> src, index_list index, i64 count, i64 columns, i64 table_rows, host_value<T> missing) {
    constexpr int bytes = sizeof(thread_buffer<T, Width>);
    constexpr int per_block = block_threads * Batch * Width;  // elements
    if constexpr (bytes == 16) {
        detail::ahead::read<Width, Batch>(index.words, src, count, columns, table_rows, [&](i64 k) { return index.read(Offset(k), true).lower_index(); });
    }
    if constexpr (bytes % 8 == 0 && Width > 1 && sizeof(Offset) == 4 && per_block <= detail::most_placed_elements) {
        // A grid that is too small needs the loop below. Hiding the choice keeps this one comparison.
        const u32 total = u32(count) * u32(columns);
        if (u32(block_id()) < detail::as_scalar(total <= u32(grid_size()) * per_block ? total / per_block : 0)) {
            return detail::gather_whole_block<T, Width, Batch>(dst, src, index, u32(columns), table_rows, missing);
        }
    }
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

// For rows of a few small vectors, where reading an index costs more than moving a vector. A lane
// reads `Batch` indices, and its wave then moves all those rows together.
template <class T, int Width, class Offset, int Batch>
GFXGEN_DEVICE void gather_short(rows<T> dst, rows<const T> src, index_list index, i64 count, i64 columns, i64 table_rows, host_value<T> missing) {
    if constexpr (detail::has_buffer_instructions) {
        // Each lane would get its own row back, and on gfx that is a trip through the LDS hardware.
        if (columns == Width) return gather<T, Width, Offset, Batch>(dst, src, index, count, Width, table_rows, missing);
    }
    constexpr int turns = 2;  // that are in flight together
    constexpr int per_block = block_threads * Batch;
    const auto in = src.template view<Offset, bounds::vector>(missing);
    const auto out = dst.template view<Offset, bounds::vector>();
    const u32 lane = lane_id(), per_row = u32(columns) / Width;
    const u32 reciprocal = 0xFFFF / per_row + 1;  // exact for the few hundred vectors of a wave's rows

    for (Offset first = Offset(block_id()) * per_block + (thread_id() - lane) * Batch; first < Offset(count);
         first += Offset(grid_size()) * per_block) {
        indexing_adaptor<u64> adaptors[Batch];
        Offset starts[Batch];  // beyond the view where the index is out of range
        GFXGEN_UNROLL
        for (int k = 0; k < Batch; ++k) {
            const Offset at = first + k * wave_size() + lane;
            adaptors[k] = index.read<cache_policy::streaming>(at, at < Offset(count));
        }
        GFXGEN_UNROLL
        for (int k = 0; k < Batch; ++k) {
            const u64 row = adaptors[k].lower_index();
            starts[k] = row < u64(table_rows) ? src.start_of(Offset(row)) : Offset(src.extent);
        }

        GFXGEN_NO_UNROLL
        for (u32 done = 0; done < per_row; done += turns) {
            vector_place<u32> places[turns];  // the row is that of a lane
            thread_buffer<T, Width> x[turns][Batch];
            GFXGEN_UNROLL
            for (int t = 0; t < turns; ++t) {
                const u32 item = (done + t) * wave_size() + lane, row = item * reciprocal >> 16;
                places[t] = {row, (item - row * per_row) * Width, done + t < per_row, t == 0};
                GFXGEN_UNROLL
                for (int k = 0; k < Batch; ++k) {
                    x[t][k] = in.template get<thread_buffer<T, Width>>(shuffle(starts[k], row), places[t].column, places[t].valid);
                }
            }
            GFXGEN_UNROLL
            for (int t = 0; t < turns; ++t) {
                GFXGEN_UNROLL
                for (int k = 0; k < Batch; ++k) {
                    const Offset at = first + k * wave_size() + places[t].row;
                    out.set(dst.start_of(at), places[t].column, places[t].valid && at < Offset(count), x[t][k]);
                }
            }
        }
    }
}

// For one column, where dst and the index are both aligned pairs with no gaps. It takes so little
// time that every instruction shows, so the grid must cover dst.
template <class T, int Width, class Offset, int Batch>
GFXGEN_DEVICE void gather_pairs(rows<T> dst, rows<const T> src, index_list index, i64 count, i64 columns, i64 table_rows, host_value<T> missing) {
    (void)columns;  // it is 1
    static_assert(Width == 1 && Batch == 2);
    const Offset first = (Offset(block_id()) * block_threads + thread_id()) * 2;
    if (first >= Offset(count)) return;
    const auto words = index.words.view<Offset, bounds::none, cache_policy::streaming>();
    thread_buffer<u64, 2> wanted;
    if (index.is_wide) {
        wanted = bit_cast<thread_buffer<u64, 2>>(words.template get<thread_buffer<i32, 4>>(2 * first));
    } else {
        const auto narrow = words.template get<thread_buffer<i32, 2>>(first);
        wanted = {index.widen(narrow[0]), index.widen(narrow[1])};
    }
    const auto in = src.template view<Offset, bounds::none>(missing);
    const auto element = [&](u64 row) { return in.get(src.start_of(Offset(row)), 0, row < u64(table_rows)); };
    dst.template view<Offset, bounds::none>().set(first, 0, true, thread_buffer<T, 2>{element(wanted[0]), element(wanted[1])});
}

}  // namespace gfxgen::kernels

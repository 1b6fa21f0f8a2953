// Generated from kernels/updates.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// The walk over a scatter's source in the order given, for the strategies that use atomics.
#pragma once

#include "rows.hpp"

namespace gfxgen::kernels {

// Calls apply(place, row of dst, value as a To) for each vector of src, in every thread of the
// block. The place is not valid where the index is out of range.
template <class To, int Width, class Offset, int Batch, class From, class Apply>
GFXGEN_DEVICE void for_each_update(rows<const From> src, index_list index, rows<const f32> weights, i64 count, i64 columns,
                                   i64 table_rows, Apply apply) {
    using Compute = typename dtype_traits<From>::compute_type;
    struct update {
        indexing_adaptor<u64> adaptor;
        thread_buffer<From, Width> x;
        f32 weight;
    };
    const auto in = src.template view<Offset, bounds::vector, cache_policy::streaming>();
    const bool has_weights = !dtype_traits<From>::is_integer && weights.data != nullptr;
    // In real data a row is hot for a while. Far-apart parts of src seldom wait for the same one.
    constexpr int streams = 32;
    for_each_vector<Offset, Width, Batch, streams>(
        count, columns,
        [&](auto at) {
            return update{index.read(at.row, at.valid),
                          in.template get<thread_buffer<From, Width>>(src.start_of(at.row), at.column, at.valid),
                          weights.view<Offset, bounds::vector>().get(weights.start_of(at.row), 0, at.valid && has_weights)};
        },
        [&](auto at, const update& u) {
            const u64 row = u.adaptor.lower_index(at.row);
            at.valid = at.valid && row < u64(table_rows);
            // Of the two products, only the scaled convert keeps a -0 that is narrowed to 16 bits.
            if constexpr (sizeof(To) == 2) apply(at, Offset(row), has_weights ? convert<To>(u.x, u.weight) : convert<To>(u.x));
            else apply(at, Offset(row), has_weights ? convert<To>(convert<Compute>(u.x) * Compute(u.weight)) : convert<To>(u.x));
        });
}

}  // namespace gfxgen::kernels

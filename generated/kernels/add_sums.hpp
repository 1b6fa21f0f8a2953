// Generated from kernels/add_sums.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// dst[r][c] = round(dst[r][c] + sums[r][c]): the last pass of a scatter that adds in f32.
#pragma once

#include "rows.hpp"

namespace gfxgen::kernels {

// The sums start at -0, which adds nothing. An element whose sum is still -0 keeps its very bits.
template <class T, int Width, class Offset, int Batch>
GFXGEN_DEVICE void add_sums(rows<T> dst, rows<const f32> sums, i64 row_count, i64 columns) {
    struct pair {
        thread_buffer<f32, Width> sum;
        thread_buffer<T, Width> old;
    };
    const auto in = sums.view<Offset, bounds::vector>();
    const auto out = dst.template view<Offset, bounds::vector>();
    for_each_vector<Offset, Width, Batch>(
        row_count, columns,
        [&](auto at) {
            return pair{in.template get<thread_buffer<f32, Width>>(sums.start_of(at.row), at.column, at.valid),
                        out.template get<thread_buffer<T, Width>>(dst.start_of(at.row), at.column, at.valid)};
        },
        [&](auto at, const pair& read) {
            const auto& sum = read.sum;
            const auto& old = read.old;
            const auto is_touched = [&](int k) { return bit_cast<u32>(sum[k]) != bit_cast<u32>(-0.0f); };
            bool any = false;
            GFXGEN_UNROLL
            for (int k = 0; k < Width; ++k) any |= is_touched(k);
            auto total = convert<T>(convert<f32>(old) + sum);
            GFXGEN_UNROLL
            for (int k = 0; k < Width; ++k) total[k] = is_touched(k) ? T(total[k]) : old[k];
            out.set(dst.start_of(at.row), at.column, at.valid && any, total);
        });
}

}  // namespace gfxgen::kernels

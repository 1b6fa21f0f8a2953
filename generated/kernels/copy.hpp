// Generated from kernels/copy.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// dst[r][c] = convert(src[r][c])
#pragma once

#include "rows.hpp"

namespace gfxgen::kernels {

// A lone row may end in part of a vector, which the views' own checks cut off.
template <class To, class From, int Width, class Offset, int Batch>
GFXGEN_DEVICE void copy(rows<To> dst, rows<const From> src, i64 row_count, i64 columns) {
    const auto in = src.template view<Offset>();
    const auto out = dst.template view<Offset>();
    const auto each_vector = [&](auto converted) {
        for_each_vector<Offset, Width, Batch>(
            row_count, columns,
            [&](auto at) { return in.template get<thread_buffer<From, Width>>(src.start_of(at.row) + at.column, 0, at.valid); },
            [&](auto at, const auto& x) { out.set(dst.start_of(at.row) + at.column, 0, at.valid, converted(x)); });
    };

    if constexpr (detail::bits_of<From> == 8 && !detail::same<To, From> && (sizeof(To) == 1 || !converts_in_hardware<From>())) {
        // Looking a byte up is quicker than converting it twice, or in software.
        static_assert(block_threads == 256);
        GFXGEN_LDS To table[256];
        table[thread_id()] = convert<To>(detail::from_bits<From>(thread_id()));
        barrier();
        each_vector([&](const auto& x) {
            thread_buffer<To, Width> y{};
            GFXGEN_UNROLL
            for (int k = 0; k < Width; ++k) y[k] = table[detail::bits_in(x[k])];
            return y;
        });
    } else {
        each_vector([](const auto& x) { return convert<To>(x); });
    }
}

}  // namespace gfxgen::kernels

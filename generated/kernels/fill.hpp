// Generated from kernels/fill.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// dst[r][c] = value
#pragma once

#include "rows.hpp"

namespace gfxgen::kernels {

// A lone row may end in part of a vector, which the view's own check cuts off.
template <class T, int Width, class Offset, int Batch>
GFXGEN_DEVICE void fill(rows<T> dst, i64 row_count, i64 columns, host_value<T> value) {
    const auto out = dst.template view<Offset>();
    const thread_buffer<T, Width> x(convert<T>(value));
    for_each_vector<Offset, Width, Batch>(
        row_count, columns, [&](auto) { return x; },
        [&](auto at, const auto& y) { out.set(dst.start_of(at.row) + at.column, 0, at.valid, y); });
}

}  // namespace gfxgen::kernels

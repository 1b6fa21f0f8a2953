// Generated from kernels/check_index.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// *first_bad = min(*first_bad, each k whose index is out of range)
#pragma once

#include "rows.hpp"

namespace gfxgen::kernels {

template <class T, int Width, class Offset, int Batch>
GFXGEN_DEVICE void check_index(T* first_bad, index_list index, i64 count, i64 table_rows) {
    const auto out = make_buffer_view<address_space::global>(first_bad, 1);
    for_each_vector<Offset, Width, Batch>(
        count, 1, [&](auto at) { return index.read(at.row, at.valid); },
        [&](auto at, indexing_adaptor<u64> adaptor) {
            if (!at.valid || adaptor.lower_index() < u64(table_rows)) return;
            // Compare-and-swap exists whatever dtypes were generated, and this is the rare path.
            for (T seen = dtype_traits<T>::max(); T(at.row) < seen;) {
                const T old = out.compare_and_swap(0, 0, true, seen, T(at.row));
                seen = old == seen ? T(at.row) : old;
            }
        });
}

}  // namespace gfxgen::kernels

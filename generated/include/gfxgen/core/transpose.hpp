// Generated from core/transpose.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// Transposed reads of LDS. Each lane names a vector. Element n of lane l's result is element
// element(l) of the vector that lane source(l, n) named.
#pragma once

namespace gfxgen {

template <transpose_layout Layout>
struct transpose_traits;

// 16 lanes name a tile of 4 rows by 16 columns, 4 lanes to a row. Each gets a column.
template <>
struct transpose_traits<transpose_layout::b16_4x16> {
    static constexpr int element_bits = 16;
    static constexpr int elements = 4;
    GFXGEN_INLINE static constexpr int source(int l, int n) { return l / 16 * 16 + 4 * n + l / 4 % 4; }
    GFXGEN_INLINE static constexpr int element(int l) { return l % elements; }
};

// 8 lanes name the rows of a tile of 8 by 8. Each gets a column.
template <>
struct transpose_traits<transpose_layout::b16_8x8> {
    static constexpr int element_bits = 16;
    static constexpr int elements = 8;
    GFXGEN_INLINE static constexpr int source(int l, int n) { return l / 8 * 8 + n; }
    GFXGEN_INLINE static constexpr int element(int l) { return l % elements; }
};

// 16 lanes name a tile of 8 rows by 16 columns, 2 lanes to a row. Each gets a column.
template <>
struct transpose_traits<transpose_layout::b8_8x16> {
    static constexpr int element_bits = 8;
    static constexpr int elements = 8;
    GFXGEN_INLINE static constexpr int source(int l, int n) { return l / 16 * 16 + 2 * n + l / 8 % 2; }
    GFXGEN_INLINE static constexpr int element(int l) { return l % elements; }
};

// 16 lanes name the rows of two tiles of 8 by 8, in turns of 4 rows. Each gets a column.
template <>
struct transpose_traits<transpose_layout::b8_8x8_interleaved> {
    static constexpr int element_bits = 8;
    static constexpr int elements = 8;
    GFXGEN_INLINE static constexpr int source(int l, int n) { return l / 16 * 16 + l / 8 % 2 * 4 + n % 4 + n / 4 * 8; }
    GFXGEN_INLINE static constexpr int element(int l) { return l % elements; }
};

// Whether the target being compiled for has an instruction with this very layout.
template <transpose_layout Layout>
GFXGEN_INLINE constexpr bool transposes_in_hardware() { return detail::transposed_read<Layout>::is_native; }

namespace detail {

template <transpose_layout Layout, class T, class Region>
GFXGEN_DEVICE auto read_transposed(const Region& region, typename Region::place at) {
    using Traits = transpose_traits<Layout>;
    using X = thread_buffer<T, Traits::elements>;
    if constexpr (transposes_in_hardware<Layout>()) {
        // The instruction needs every lane, with an aligned address that it may read.
        const bool whole = region.template holds<X::size()>(at) && (!Region::is_exact || region.is_aligned_to(sizeof(X), at));
        if (is_known_true(whole) || wave_ballot(!whole) == 0) {
            return bit_cast<X>(transposed_read<Layout>::read(reinterpret_cast<char*>(region.address(at))));
        }
    }
    const int lane = lane_id();
    const u64 valid = wave_ballot(at.valid);
    X x;
    GFXGEN_UNROLL
    for (int n = 0; n < X::size(); ++n) {
        const int source = Traits::source(lane, n);
        const typename Region::place from{shuffle(at.index, source), (valid >> source & 1) != 0};
        x[n] = region.template load<1, cache_policy::normal>(from + Traits::element(lane))[0];
    }
    return x;
}

}  // namespace detail
}  // namespace gfxgen

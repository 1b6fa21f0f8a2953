// Generated from kernels/rows.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// What the kernels share: arrays of rows, and the walk over their vectors.
//
// `Offset` is u32 where every array is below 2 GiB, which gives buffer instructions on gfx, else u64.
#pragma once

#if defined(GFXGEN_ONLY)  // each entry point then includes the dtypes that it needs
#include <gfxgen/core/alone.hpp>
#else
#include <gfxgen/gfxgen.hpp>
#endif

// Unless it knows the block, clang leaves registers for 1024 threads, and the widest kernels spill.
#if defined(__HIP__)
#define GFXGEN_ENTRY GFXGEN_KERNEL __attribute__((amdgpu_flat_work_group_size(1, 256)))
#else
#define GFXGEN_ENTRY GFXGEN_KERNEL
#endif

namespace gfxgen::kernels {

inline constexpr int block_threads = 256;

// Element (r, c) is data[origin + r * stride + c]. The stride may be zero or negative.
template <class T>
struct rows {
    T* data;
    i64 extent;  // elements from `data` to the end of the highest row
    i64 origin;
    i64 stride;

    template <class Offset, auto... Options, class... Invalid>
    GFXGEN_DEVICE auto view(Invalid... invalid) const {
        return make_buffer_view<address_space::global, Options...>(data, Offset(extent), invalid...);
    }

    template <class Offset>
    GFXGEN_DEVICE Offset start_of(Offset row) const { return Offset(origin) + row * Offset(stride); }
};

// Row numbers of 32 or 64 bits, seen as dwords so that one kernel reads either with no branch.
struct index_list {
    rows<const i32> words;
    i32 is_wide;
    i32 is_signed;

    // A negative index comes back too large.
    GFXGEN_DEVICE u64 widen(i32 word) const { return is_signed ? u64(i64(word)) : u32(word); }

    template <cache_policy Cache = cache_policy::normal, class Offset>
    GFXGEN_DEVICE indexing_adaptor<u64> read(Offset k, bool valid) const {
        const auto view = words.view<Offset, bounds::vector, Cache>();
        const u64 wide = bit_cast<u64>(view.template get<thread_buffer<i32, 2>>(words.start_of(k), 0, valid && is_wide));
        const i32 narrow = view.get(words.start_of(k), 0, valid && !is_wide);
        return indexing_adaptor<u64>(wide | widen(narrow));
    }
};

template <class Offset>
struct vector_place {
    Offset row;
    Offset column;
    bool valid;
    bool starts_batch;
};

// Passes a batch through each stage in turn: stage(place, what the stage before returned).
template <class Place, class Value, int Batch, class Stage, class... Rest>
GFXGEN_DEVICE void run_stages(const Place (&places)[Batch], const Value (&values)[Batch], Stage stage, Rest... rest) {
    if constexpr (sizeof...(Rest) == 0) {
        GFXGEN_UNROLL
        for (int k = 0; k < Batch; ++k) stage(places[k], values[k]);
    } else {
        decltype(stage(places[0], values[0])) results[Batch];
        GFXGEN_UNROLL
        for (int k = 0; k < Batch; ++k) results[k] = stage(places[k], values[k]);
        run_stages(places, results, rest...);
    }
}

// Which block's worth of the array this block takes, if the grid walks `Streams` parts of it side by side.
template <int Streams>
GFXGEN_DEVICE u32 turn_of_block() {
    const u32 block = block_id(), length = u32(grid_size()) / Streams;
    return Streams > 1 && block < length * Streams ? block % Streams * length + block / Streams : block;
}

// Runs the stages on each vector of a row_count x columns array. A thread takes `Batch` vectors
// through one stage before it starts the next, so that their loads are in flight together.
template <class Offset, int Width, int Batch, int Streams = 1, class First, class... Rest>
GFXGEN_DEVICE void for_each_vector(i64 row_count, i64 columns, First first_stage, Rest... stages) {
    const Offset per_row = (Offset(columns) + Width - 1) / Width;
    const Offset total = Offset(row_count) * per_row;
    constexpr int per_block = block_threads * Batch;
    for (Offset first = Offset(turn_of_block<Streams>()) * per_block; first < total; first += Offset(grid_size()) * per_block) {
        vector_place<Offset> places[Batch];
        GFXGEN_UNROLL
        for (int k = 0; k < Batch; ++k) {
            const Offset item = first + k * block_threads + thread_id();
            const Offset row = row_count == 1 ? 0 : per_row == 1 ? item : item / per_row;
            places[k] = {row, (item - row * per_row) * Width, item < total, k == 0};
        }
        run_stages(places, places, [&](auto at, auto) { return first_stage(at); }, stages...);
    }
}

// What leaves any value as it is under Op, the sign of zero included.
template <memory_op Op, class C>
GFXGEN_DEVICE constexpr C identity() {
    if constexpr (Op == memory_op::atomic_add) return C(-0.0);
    else if constexpr (dtype_traits<C>::is_integer) return Op == memory_op::atomic_max ? dtype_traits<C>::lowest() : dtype_traits<C>::max();
    else return Op == memory_op::atomic_max ? -dtype_traits<C>::infinity() : dtype_traits<C>::infinity();
}

// How the host passes a value of any dtype: it is converted here, by the dtype's own rules.
template <class T>
using host_value = detail::choose_t<dtype_traits<T>::is_integer, i64, f64>;

}  // namespace gfxgen::kernels

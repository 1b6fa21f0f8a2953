// Generated from core/view_access.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// The range rules. Every operation of a view goes through region::access.
#pragma once

namespace gfxgen::detail {

// An index in scalars. It is signed, and held unsigned so that a negative one compares as too large.
template <class Unsigned>
struct position {
    Unsigned index;
    bool valid;

    GFXGEN_INLINE constexpr position operator+(int k) const { return {index + Unsigned(k), valid}; }
};

// (i + offset) * Scale in exact arithmetic. A result that Unsigned cannot hold is not valid.
template <class Unsigned, int Scale, class I, class O>
GFXGEN_INLINE constexpr position<Unsigned> exact_position(I i, O offset, bool valid) {
    static_assert(dtype_traits<I>::is_integer && dtype_traits<O>::is_integer, "gfxgen: an index must be an integer");
    const u64 low = u64(i) + u64(offset);
    if constexpr (sizeof(I) == 8 || sizeof(O) == 8) {
        const auto is_negative = [](auto x) { return dtype_traits<decltype(x)>::lowest_value != 0 && i64(x) < 0; };
        const int high = int(low < u64(i)) - is_negative(i) - is_negative(offset);
        valid = valid && high == -int(low >> 63);
    }
    constexpr i64 most = i64(~Unsigned(0) >> 1) / Scale;
    return {Unsigned(low) * Scale, valid && i64(low) <= most && i64(low) >= -most - (Scale == 1)};
}

// size - first, or zero, and at most 2^32 - 1, for a size below 2^63 and wave-uniform operands.
// It goes by halves because gfx has no scalar instruction that orders 64-bit numbers.
GFXGEN_INLINE u32 left_below_4g(u64 size, u64 first) {
    const u64 left = size - first;
    const u32 high = as_scalar(first_lane(u32(left >> 32) | (u32(first >> 32) & 0x80000000u)));
    return (high == 0 ? u32(left) : ~0u) & as_scalar(u32(~i32(high) >> 31));
}

// Drops element 0 and appends `last`. A loop built on this needs no run-time index, which would
// move the buffer to scratch memory.
template <class T, int N>
GFXGEN_INLINE thread_buffer<T, N> shift_in(thread_buffer<T, N> x, T last) {
    if constexpr (bits_of<T> >= 32 || sizeof(x) < 4) {
        GFXGEN_UNROLL
        for (int k = 0; k < N - 1; ++k) x[k] = x[k + 1];
        x[N - 1] = last;
        return x;
    } else {
        constexpr int count = sizeof(x) / 4;
        auto words = bit_cast<thread_buffer<u32, count>>(x);
        GFXGEN_UNROLL
        for (int k = 0; k < count; ++k) {
            const u32 next = k + 1 < count ? words[k + 1] : u32(bits_in(last));
            words[k] = words[k] >> bits_of<T> | next << (32 - bits_of<T>);
        }
        return bit_cast<thread_buffer<T, N>>(words);
    }
}

// Word by word: a choice between whole structs becomes a branch.
template <class X>
GFXGEN_INLINE X select(bool test, const X& a, const X& b) {
    using Word = unsigned_of<(sizeof(X) < 4 ? sizeof(X) : 4)>;
    X chosen = a;
    GFXGEN_UNROLL
    for (u32 k = 0; k < sizeof(X) / sizeof(Word); ++k) {
        const Word first = a.template get_as<Word>(k), second = b.template get_as<Word>(k);
        chosen.set_as(k, test ? first : second);
    }
    return chosen;
}

// Each operation says how wide a variant it has, and applies it at a site.
struct plain_access {
    static constexpr bool is_atomic = false;
    static constexpr bool zero_if_out_of_range = true;

    template <address_space, class, int N>
    GFXGEN_INLINE static constexpr int widest() { return N; }
};

template <cache_policy Cache>
struct read_access : plain_access {
    template <class Site, class T, int N>
    GFXGEN_INLINE static thread_buffer<T, N> apply(const Site& at, const thread_buffer<T, N>&) {
        return accesses<Site::space, T, N>::template read<Cache>(at);
    }
};

template <cache_policy Cache, memory_kind Memory>
struct write_access : plain_access {
    template <class Site, class T, int N>
    GFXGEN_INLINE static thread_buffer<T, N> apply(const Site& at, const thread_buffer<T, N>& x) {
        accesses<Site::space, T, N>::template write<Cache, Memory>(at, x);
        return {};
    }
};

// A read and then a write, with no atomicity.
template <class Op, cache_policy Cache, memory_kind Memory>
struct modify_access : plain_access {
    template <class Site, class X>
    GFXGEN_INLINE static X apply(const Site& at, const X& x) {
        const X old = read_access<is<Cache, cache_policy::last_use> ? cache_policy::streaming : Cache>::apply(at, x);
        write_access<Cache, Memory>::apply(at, Op::of(old, x));
        return old;
    }
};

template <class Op, memory_kind Memory, bool Fetch>
struct atomic_access {
    static constexpr bool is_atomic = true;
    static constexpr bool zero_if_out_of_range = false;

    template <address_space Space, class T, int N>
    GFXGEN_INLINE static constexpr int widest() {
        if constexpr (atomics<Space, T, N>::generated || N == 1) return N;
        else return widest<Space, T, N / 2>();
    }

    template <class Site, class T, int N>
    GFXGEN_INLINE static thread_buffer<T, N> apply(const Site& at, const thread_buffer<T, N>& x) {
        static_assert(atomics<Site::space, T, N>::generated,
                      "gfxgen: no atomic was generated for this dtype and address space on " GFXGEN_TARGET_NAME
                      "; add them to --dtype and --space");
        return atomics<Site::space, T, N>::template apply<Op, Memory, Fetch>(at, x);
    }
};

// Stores `desired` if the element's bits are those of `expected`. Returns the old value.
template <memory_kind Memory, address_space Space, class T>
GFXGEN_INLINE T swap_element(const pointer_site<Space>& at, T expected, T desired) {
    using X = thread_buffer<T, 1>;
    const auto change = [&](const X& old) { return bits_in(old) == bits_in(X(expected)) ? X(desired) : old; };
    if constexpr (is<Space, address_space::vgpr>) {
        const X old = load_registers<T, 1>(at);
        store_registers(at, change(old));
        return old[0];
    } else if constexpr (sizeof(T) < 4) {
        const X old = change_in_word<X, Memory>(at, change);
        return old[0];
    } else {
        return at.in_range ? bit_cast<T>(swap_if_equal<Memory>(at, bits_in(expected), bits_in(desired))) : T{};
    }
}

// `size` scalars of dtype T.
template <address_space Space, class T, class Unsigned, bounds Bounds, bool HasInvalidValue>
struct region {
    using place = position<Unsigned>;
    static constexpr address_space space = Space;
    static constexpr bool is_exact = is<Bounds, bounds::element>;
    static constexpr bool has_invalid_value = HasInvalidValue;
    static constexpr bool buffered = has_buffer_instructions && is<Space, address_space::global> && sizeof(Unsigned) == 4;

    char* base;
    Unsigned size;
    T invalid;

    GFXGEN_INLINE static constexpr Unsigned bytes_in(Unsigned scalars) {
        return is_packed<T> ? scalars / 2 : scalars * Unsigned(sizeof(T));
    }

    GFXGEN_INLINE buffer_descriptor descriptor() const {
        if constexpr (is<Bounds, bounds::none>) return {base, out_of_range_offset - 1};
        else return {base, u32(bytes_in(size + is_packed<T>))};
    }

    // Whether all N scalars from `at` count.
    template <int N>
    GFXGEN_INLINE constexpr bool holds(place at) const {
        if constexpr (is<Bounds, bounds::none>) return at.valid;
        else if constexpr (is<Bounds, bounds::vector> || N == 1) return at.valid && at.index < size;
        else return at.valid && at.index < (size >= N ? size - (N - 1) : 0);
    }

    // Whether any of them does.
    template <int N>
    GFXGEN_INLINE constexpr bool touches(place at) const { return at.valid && at.index + (N - 1) < size + (N - 1); }

    template <int N>
    GFXGEN_INLINE auto site(place at, bool in_range) const {
        constexpr bool lone_nibble = is_packed<T> && N == 1;
        const Unsigned offset = bytes_in(at.index);
        const pointer_site<Space> pointer{base + offset, in_range, lone_nibble ? u32(at.index % 2) : 0};
        if constexpr (buffered) {
            // The hardware counts bytes, and under bounds::element the offset may have wrapped.
            const bool allowed = is<Bounds, bounds::element> || lone_nibble ? in_range : at.valid;
            return buffer_site{pointer, descriptor(), allowed ? offset : out_of_range_offset};
        } else {
            return pointer;
        }
    }

    GFXGEN_INLINE bool is_aligned_to(u32 bytes, place at) const {
        if (is_packed<T> && at.index % 2 != 0) return false;
        return (u32(reinterpret_cast<u64>(base)) + u32(bytes_in(at.index))) % bytes == 0;
    }

    // Whether one instruction can reach N scalars from `at`.
    template <bool Atomic, int N>
    GFXGEN_INLINE bool is_aligned(place at) const {
        constexpr bool any_byte = is<Space, address_space::vgpr> || (is<Space, address_space::global> && allows_unaligned_global && !Atomic);
        return is_aligned_to(any_byte ? 1 : sizeof(thread_buffer<T, N>), at);
    }

    template <class Access, int N>
    GFXGEN_INLINE thread_buffer<T, N> access(place at, const thread_buffer<T, N>& x) const {
        constexpr int width = Access::template widest<Space, T, run_length(N, 128 / bits_of<T>)>();
        if constexpr (width < N) {
            thread_buffer<T, N> result{};
            GFXGEN_UNROLL
            for (int k = 0; k < N / width; ++k) set_part(result, k, access<Access>(at + k * width, part<width>(x, k)));
            return result;
        } else if constexpr (is<Bounds, bounds::element> && N > 1) {
            const bool whole = holds<N>(at) && is_aligned<Access::is_atomic, N>(at);
            if (__builtin_expect(whole, true)) return Access::apply(site<N>(at, true), x);
            return by_element<Access>(at, x);
        } else if constexpr (HasInvalidValue && !buffered) {
            // A choice after the load would have to wait for it.
            thread_buffer<T, N> result(invalid);
            if (holds<N>(at)) result = Access::apply(site<N>(at, true), x);
            return result;
        } else {
            const bool in_range = holds<N>(at);
            const auto result = Access::apply(site<N>(at, in_range), x);
            if constexpr (!HasInvalidValue && Access::zero_if_out_of_range) return result;
            else return select(in_range, result, thread_buffer<T, N>(invalid));
        }
    }

    // For an access that crosses an end of the view or is misaligned. Rare, so kept short.
    template <class Access, int N>
    GFXGEN_INLINE thread_buffer<T, N> by_element(place at, thread_buffer<T, N> x) const {
        if (!touches<N>(at)) return thread_buffer<T, N>(invalid);
        GFXGEN_NO_UNROLL
        for (int k = 0; k < N; ++k) {
            const auto result = access<Access>(at + k, part<1>(x, 0));
            x = shift_in(x, result[0]);
        }
        return x;
    }
};

}  // namespace gfxgen::detail

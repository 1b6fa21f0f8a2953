// Generated from core/arithmetic.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// Element-wise arithmetic on thread_buffers, and the operations that atomics apply.
#pragma once

namespace gfxgen {
namespace detail {

// Integers go through an unsigned type, so that they wrap.
template <class C>
using wrapping_t = choose_t<dtype_traits<C>::is_integer, choose_t<sizeof(C) == 8, u64, u32>, C>;

struct plus {
    template <class C>
    GFXGEN_INLINE static constexpr C of(C a, C b) { return C(wrapping_t<C>(a) + wrapping_t<C>(b)); }
};

struct minus {
    template <class C>
    GFXGEN_INLINE static constexpr C of(C a, C b) { return C(wrapping_t<C>(a) - wrapping_t<C>(b)); }
};

struct times {
    template <class C>
    GFXGEN_INLINE static constexpr C of(C a, C b) { return C(wrapping_t<C>(a) * wrapping_t<C>(b)); }
};

// The compiler may fuse a product into an add that follows. A small float's must round first.
template <class T>
struct rounded_times {
    template <class C>
    GFXGEN_INLINE static constexpr C of(C a, C b) {
#if defined(__clang__)
#pragma clang fp contract(off)
#endif
#if defined(__HIP_DEVICE_COMPILE__)
        // f16 has a multiply of its own, which is right. bf16 goes through f32.
        if constexpr (dtype_traits<T>::max_value > 65504) {
            if (!__builtin_is_constant_evaluated()) return kept_apart(a * b);
        }
#endif
        return C(wrapping_t<C>(a) * wrapping_t<C>(b));
    }
};

template <class T> using times_for = choose_t<is_built_in<T>, times, rounded_times<T>>;

struct divided_by {
    template <class C>
    GFXGEN_INLINE static constexpr C of(C a, C b) { return C(a / b); }
};

template <class Operator, class Compute, class T, int N>
GFXGEN_INLINE constexpr thread_buffer<T, N> elementwise(const thread_buffer<T, N>& a, const thread_buffer<T, N>& b) {
    note_arithmetic<Compute>();
    auto x = convert<Compute>(a);
    const auto y = convert<Compute>(b);
    GFXGEN_UNROLL
    for (int i = 0; i < N; ++i) x[i] = narrow<Compute>(Operator::of(widen(Compute(x[i])), widen(y[i])));
    // Unlike convert, this lets the compiler use a small float's own arithmetic, which rounds rightly.
    if constexpr (same<Compute, compute_t<T>>) return narrow<T>(x);
    else return convert<T>(x);
}

// Whether `x` replaces `old` in a max or min: -0 is below +0, and a NaN wins and stays.
template <bool Max, class C>
GFXGEN_INLINE constexpr bool beats(C x, C old) {
    if constexpr (dtype_traits<C>::is_integer) {
        return Max ? x > old : x < old;
    } else {
        if (assumes_finite && (is_nan(x) || is_nan(old))) return !is_nan(old);
        // Equal floats differ at most in the sign of zero, and -0 has the larger bits.
        if (x == old) return Max ? bits_in(x) < bits_in(old) : bits_in(x) > bits_in(old);
        return !is_nan(old) && !(Max ? x < old : x > old);
    }
}

// Each gives an element's new value from its old one and the operand.
struct op_add {
    template <class T, int N>
    GFXGEN_INLINE static constexpr auto of(const thread_buffer<T, N>& old, const thread_buffer<T, N>& x) {
        return elementwise<plus, compute_t<T>>(old, x);
    }
};

template <bool Max>
struct op_extreme {
    template <class T, int N>
    GFXGEN_INLINE static constexpr auto of(const thread_buffer<T, N>& old, const thread_buffer<T, N>& x) {
        auto result = old;
#if defined(__HIP_DEVICE_COMPILE__)
        if (!__builtin_is_constant_evaluated()) {
            if constexpr (word_order<T>::lanes > 0) {
                constexpr int lanes = run_length(N, word_order<T>::lanes);
                GFXGEN_UNROLL
                for (int k = 0; k < N / lanes; ++k) {
                    const u32 word = word_order<T>::template extreme<Max>(bits_in(part<lanes>(old, k)), bits_in(part<lanes>(x, k)));
                    set_part(result, k, from_bits<thread_buffer<T, lanes>>(word));
                }
                return result;
            } else if constexpr ((same<T, f32> || same<T, f64>) && !assumes_finite) {
                GFXGEN_UNROLL
                for (int i = 0; i < N; ++i) result[i] = Max ? maximum(old[i], x[i]) : minimum(old[i], x[i]);
                return result;
            }
        }
#endif
        const auto wide_old = widen(old), wide_x = widen(x);
        GFXGEN_UNROLL
        for (int i = 0; i < N; ++i) result[i] = beats<Max>(wide_x[i], wide_old[i]) ? x[i] : old[i];
        return result;
    }
};
using op_max = op_extreme<true>;
using op_min = op_extreme<false>;

struct op_replace {
    template <class X>
    GFXGEN_INLINE static constexpr X of(const X&, const X& x) { return x; }
};

}  // namespace detail

// Converts to Compute, adds, and converts back.
template <class Compute, class T, int N>
GFXGEN_INLINE constexpr thread_buffer<T, N> elementwise_add(const thread_buffer<T, N>& a, const thread_buffer<T, N>& b) {
    return detail::elementwise<detail::plus, Compute>(a, b);
}

// In max and min, -0 is below +0 and a NaN wins.
template <class T, int N>
GFXGEN_INLINE constexpr thread_buffer<T, N> elementwise_max(const thread_buffer<T, N>& a, const thread_buffer<T, N>& b) {
    return detail::op_max::of(a, b);
}

template <class T, int N>
GFXGEN_INLINE constexpr thread_buffer<T, N> elementwise_min(const thread_buffer<T, N>& a, const thread_buffer<T, N>& b) {
    return detail::op_min::of(a, b);
}

// The operators work in T's compute type and round once. A scalar operand is broadcast.
#define GFXGEN_OPERATOR(symbol, Operator)                                                                          \
    template <class T, int N>                                                                                      \
    GFXGEN_INLINE constexpr auto operator symbol(const thread_buffer<T, N>& a, const thread_buffer<T, N>& b) {     \
        return detail::elementwise<detail::Operator, detail::compute_t<T>>(a, b);                                  \
    }                                                                                                              \
    template <class T, int N>                                                                                      \
    GFXGEN_INLINE constexpr auto operator symbol(const thread_buffer<T, N>& a, const T& b) {                       \
        return a symbol thread_buffer<T, N>(b);                                                                    \
    }                                                                                                              \
    template <class T, int N>                                                                                      \
    GFXGEN_INLINE constexpr auto operator symbol(const T& a, const thread_buffer<T, N>& b) {                       \
        return thread_buffer<T, N>(a) symbol b;                                                                    \
    }                                                                                                              \
    template <class T, int N, class B>                                                                             \
    GFXGEN_INLINE constexpr thread_buffer<T, N>& operator symbol##=(thread_buffer<T, N>& a, const B& b) {          \
        return a = a symbol b;                                                                                     \
    }
GFXGEN_OPERATOR(+, plus)
GFXGEN_OPERATOR(-, minus)
GFXGEN_OPERATOR(*, times_for<T>)
GFXGEN_OPERATOR(/, divided_by)
#undef GFXGEN_OPERATOR

template <class T, int N>
GFXGEN_INLINE constexpr auto operator-(const thread_buffer<T, N>& x) {
    using C = detail::compute_t<T>;
    return convert<T>(C(-0.0) - convert<C>(x));  // which flips the sign of a zero too
}

}  // namespace gfxgen

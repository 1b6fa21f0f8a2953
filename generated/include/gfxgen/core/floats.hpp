// Generated from core/floats.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// Keeps NaN and -0 from the optimiser, which some flags tell that there are none.
#pragma once

namespace gfxgen::detail {

// The compiler knows nothing of the result, so it joins no operation before it with one after.
template <class X>
GFXGEN_INLINE X kept_apart(X x) {
#if defined(__HIP_DEVICE_COMPILE__)
    asm("" : "+v"(x));
#elif !defined(__CUDA_ARCH__)
    asm("" : "+r"(x));
#endif
    return x;
}

#if defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__ && !defined(__CUDA_ARCH__)
inline constexpr bool assumes_finite = true;
#else
inline constexpr bool assumes_finite = false;
#if defined(__clang__) && !defined(GFXGEN_NO_WARNINGS)
// Flags such as -fno-honor-nans set no macro, so only clang's own warning can tell of them.
#pragma clang diagnostic push
#pragma clang diagnostic warning "-Wnan-infinity-disabled"
static_assert(__builtin_isnan(0.0f) + __builtin_isinf(0.0f) == 0);  // gfxgen cannot keep NaN or infinity under this flag
#pragma clang diagnostic pop
#endif
#endif

// Under -ffast-math the compiler would take these bits for those of a finite number.
template <class Bits>
GFXGEN_INLINE constexpr Bits of_any_float(Bits bits) {
    if constexpr (assumes_finite) return __builtin_is_constant_evaluated() ? bits : kept_apart(bits);
    else return bits;
}

template <class C>
GFXGEN_INLINE constexpr bool is_nan(const C& x) {
    using Bits = unsigned_of<sizeof(C)>;
    constexpr Bits infinity = Bits(sizeof(C) == 4 ? 0x7F800000 : 0x7FF0000000000000);
    if constexpr (assumes_finite) return (of_any_float(bit_cast<Bits>(x)) & ~Bits(0) >> 1) > infinity;
    else return x != x;
}

#if defined(__HIP_DEVICE_COMPILE__)
// As IEEE 754-2019 has them, unless assumes_finite: NaN wins, and -0 is below +0. clang 19 has no builtins for them.
__attribute__((device)) f32 maximum(f32, f32) __asm("llvm.maximum.f32");
__attribute__((device)) f32 minimum(f32, f32) __asm("llvm.minimum.f32");
__attribute__((device)) f64 maximum(f64, f64) __asm("llvm.maximum.f64");
__attribute__((device)) f64 minimum(f64, f64) __asm("llvm.minimum.f64");
#endif

GFXGEN_WARN_ONLY
template <class C>
GFXGEN_WARNING("under -ffast-math or -ffinite-math-only, sums, products and quotients may lose NaN, infinity, -0 and "
               "exact rounding. Conversions, max and min keep them.")
GFXGEN_INLINE constexpr void arithmetic_under_fast_math() {}

template <class C>
GFXGEN_INLINE constexpr void note_arithmetic() {
    if constexpr (assumes_finite && !dtype_traits<C>::is_integer) arithmetic_under_fast_math<C>();
}
GFXGEN_WARN_AS_BEFORE

}  // namespace gfxgen::detail

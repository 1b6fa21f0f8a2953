// Generated from core/prelude.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// Macros, built-in types and options. No standard or vendor header is needed, or disturbed.
#pragma once

#if defined(__HIP__)
#define GFXGEN_KERNEL extern "C" __attribute__((global))
#define GFXGEN_DEVICE __attribute__((device, always_inline)) inline
#define GFXGEN_INLINE __attribute__((host, device, always_inline)) inline
#define GFXGEN_LDS __attribute__((shared, aligned(16)))
#elif defined(__CUDACC__)
#define GFXGEN_KERNEL extern "C" __global__
#define GFXGEN_DEVICE __device__ __forceinline__
#define GFXGEN_INLINE __host__ __device__ __forceinline__
#define GFXGEN_LDS __shared__ __align__(16)
#else
#define GFXGEN_DEVICE inline
#define GFXGEN_INLINE inline
#endif

// Marks a function named sim_amdgcn_x_y as the simulator's definition of llvm.amdgcn.x.y.
#if defined(__HIP__)
#define GFXGEN_SIM_DEFINITION extern "C" __attribute__((device, used))
#else
#define GFXGEN_SIM_DEFINITION GFXGEN_DEVICE
#endif

#if defined(__HIP_DEVICE_COMPILE__) || defined(__CUDA_ARCH__)
#define GFXGEN_UNROLL _Pragma("unroll")
#define GFXGEN_NO_UNROLL _Pragma("unroll 1")
#else
#define GFXGEN_UNROLL
#define GFXGEN_NO_UNROLL
#endif

// Marks a function whose call is a warning. Both stand between the two other macros, so that
// -Werror does not make it an error: it tells of a risk, and the program may well be right.
#if defined(__clang__) && !defined(GFXGEN_NO_WARNINGS)
#define GFXGEN_WARNING(text) __attribute__((diagnose_if(true, "gfxgen: " text, "warning")))
#define GFXGEN_WARN_ONLY \
    _Pragma("clang diagnostic push") _Pragma("clang diagnostic ignored \"-Wgcc-compat\"") \
    _Pragma("clang diagnostic warning \"-Wuser-defined-warnings\"")
#define GFXGEN_WARN_AS_BEFORE _Pragma("clang diagnostic pop")
#elif !defined(__CUDACC__) && !defined(GFXGEN_NO_WARNINGS)
#define GFXGEN_WARNING(text) __attribute__((deprecated("gfxgen: " text)))
#define GFXGEN_WARN_ONLY _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic warning \"-Wdeprecated-declarations\"")
#define GFXGEN_WARN_AS_BEFORE _Pragma("GCC diagnostic pop")
#else
#define GFXGEN_WARNING(text)
#define GFXGEN_WARN_ONLY
#define GFXGEN_WARN_AS_BEFORE
#endif

namespace gfxgen {

using f64 = double;
using f32 = float;
using i8 = signed char;
using u8 = unsigned char;
using i16 = short;
using u16 = unsigned short;
using i32 = int;
using u32 = unsigned;
using i64 = long;
using u64 = unsigned long;
static_assert(sizeof(i64) == 8, "gfxgen needs a platform on which long has 64 bits");

enum class address_space { generic, global, lds, vgpr };
enum class memory_op { set, add, atomic_add, atomic_max, atomic_min };

// element: every element is checked, whatever the pointer, the index and the size.
// vector:  the caller promises whole, aligned accesses, and pays only for the hardware's check.
// none:    the same promise, and that each valid access is in range.
enum class bounds { element, vector, none };

enum class cache_policy { normal, device_coherent, system_coherent, streaming, last_use };

// What an atomic may be aimed at. `system` is for managed and host memory, at system scope.
enum class memory_kind { device, system };

enum class memory_scope { block, device, system };
enum class index_width { of_size, bits32, bits64 };

// `standard` is what the format defines: infinity or NaN for floats, wrapping between integers.
enum class overflow { standard, saturate };

// Whether an operation may be done in other instructions where the target lacks its own.
enum class emulation { allowed, forbidden };

enum class transpose_layout { b16_4x16, b16_8x8, b8_8x16, b8_8x8_interleaved };

// An index that is known at compile time.
template <int Value>
struct constant {
    static constexpr int value = Value;
    GFXGEN_INLINE constexpr operator int() const { return Value; }
};

template <class To, class From>
GFXGEN_INLINE constexpr To bit_cast(const From& x) {
    return __builtin_bit_cast(To, x);
}

namespace detail {

template <class A, class B> inline constexpr bool same = false;
template <class A> inline constexpr bool same<A, A> = true;

// A == B for options. For each == of enums, clang weighs every built-in operator, which would be a
// seventh of the time that these headers take to compile.
template <auto A, decltype(A) B> inline constexpr bool is = int(A) == int(B);

template <bool Test, class A, class B> struct choose { using type = A; };
template <class A, class B> struct choose<false, A, B> { using type = B; };
template <bool Test, class A, class B> using choose_t = typename choose<Test, A, B>::type;

template <bool Test> struct only_if {};
template <> struct only_if<true> { using type = int; };
template <bool Test> using only_if_t = typename only_if<Test>::type;

// The dtype that a C++ type stands for: `long long` and `char` are distinct types, not new dtypes.
template <class T> struct plain { using type = T; };
template <class T> struct plain<const T> : plain<T> {};
template <> struct plain<long long> { using type = i64; };
template <> struct plain<unsigned long long> { using type = u64; };
template <> struct plain<char> { using type = choose_t<(char(-1) < 0), i8, u8>; };
template <class T> using plain_t = typename plain<T>::type;

template <int Bytes>
using unsigned_of = choose_t<Bytes == 1, u8, choose_t<Bytes == 2, u16, choose_t<Bytes == 4, u32, u64>>>;

// The option of type T among `Options`, which may come in any order.
template <class T, auto... Options>
GFXGEN_INLINE constexpr T option(T otherwise) {
    static_assert((0 + ... + int(same<T, decltype(Options)>)) <= 1, "gfxgen: an option is given twice");
    ((otherwise = same<T, decltype(Options)> ? T(int(Options)) : otherwise), ...);
    return otherwise;
}

// Guards a rare path. On gfx the answer is the whole wave's, so the usual path changes no lane mask.
GFXGEN_INLINE bool in_any_lane(bool test) {
#if defined(__HIP_DEVICE_COMPILE__)
#if __has_builtin(__builtin_amdgcn_ballot_w32)
    test = __builtin_amdgcn_ballot_w32(test) != 0;
#else
    test = __builtin_amdgcn_ballot_w64(test) != 0;
#endif
#endif
    return __builtin_expect(test, false);
}

}  // namespace detail
}  // namespace gfxgen

// Generated from amdgcn/atomics.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// What the atomic variants of gfx942 (CDNA 3) need.
#pragma once

// Variants choose for themselves what is safe on managed and host memory. Without this, a
// compiler flag could turn the chosen instruction into a loop.
#if __has_cpp_attribute(clang::atomic)
#define GFXGEN_NATIVE_ATOMIC [[clang::atomic(no_fine_grained_memory, no_remote_memory, ignore_denormal_mode)]]
#else
#define GFXGEN_NATIVE_ATOMIC
#endif

namespace gfxgen::detail {

using half2 = native_vector<_Float16, 2>;
using bfloat2 = native_vector<__bf16, 2>;
using short2 = native_vector<short, 2>;

inline constexpr int widest_swap_bytes = 8;

template <memory_kind Memory> inline constexpr int scope = is_device<Memory> ? __MEMORY_SCOPE_DEVICE : __MEMORY_SCOPE_SYSTEM;

// The same, as a buffer atomic's cache bits.
template <memory_kind Memory> inline constexpr int atomic_bits = is_device<Memory> ? 0 : 16;

__attribute__((device)) u32 buffer_atomic_add_u32(u32, b128, u32, u32, int) __asm("llvm.amdgcn.raw.buffer.atomic.add.i32");
__attribute__((device)) i32 buffer_atomic_max_i32(i32, b128, u32, u32, int) __asm("llvm.amdgcn.raw.buffer.atomic.smax.i32");
__attribute__((device)) u32 buffer_atomic_max_u32(u32, b128, u32, u32, int) __asm("llvm.amdgcn.raw.buffer.atomic.umax.i32");
__attribute__((device)) i32 buffer_atomic_min_i32(i32, b128, u32, u32, int) __asm("llvm.amdgcn.raw.buffer.atomic.smin.i32");
__attribute__((device)) u32 buffer_atomic_min_u32(u32, b128, u32, u32, int) __asm("llvm.amdgcn.raw.buffer.atomic.umin.i32");
__attribute__((device)) f32 buffer_atomic_add_f32(f32, b128, u32, u32, int) __asm("llvm.amdgcn.raw.buffer.atomic.fadd.f32");
__attribute__((device)) half2 buffer_atomic_pk_add_f16(half2, b128, u32, u32, int) __asm("llvm.amdgcn.raw.buffer.atomic.fadd.v2f16");

// A word for a compare-and-swap loop, and what it was last seen to hold. Bits are compared, so a loop ends on NaN too.
template <class Word, memory_kind Memory>
struct global_word {
    void* p;
    Word seen = __scoped_atomic_load_n((GFXGEN_GLOBAL Word*)p, __ATOMIC_RELAXED, scope<Memory>);
    GFXGEN_INLINE bool compare_exchange(Word desired) {
        return __scoped_atomic_compare_exchange_n((GFXGEN_GLOBAL Word*)p, &seen, desired, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED, scope<Memory>);
    }
};

template <class Word, memory_kind Memory>
struct generic_word {
    void* p;
    Word seen = __scoped_atomic_load_n((Word*)p, __ATOMIC_RELAXED, scope<Memory>);
    GFXGEN_INLINE bool compare_exchange(Word desired) {
        return __scoped_atomic_compare_exchange_n((Word*)p, &seen, desired, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED, scope<Memory>);
    }
};

template <class Word, memory_kind Memory>
struct lds_word {
    void* p;
    Word seen = __scoped_atomic_load_n((GFXGEN_LOCAL Word*)p, __ATOMIC_RELAXED, __MEMORY_SCOPE_WRKGRP);
    GFXGEN_INLINE bool compare_exchange(Word desired) {
        return __scoped_atomic_compare_exchange_n((GFXGEN_LOCAL Word*)p, &seen, desired, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED, __MEMORY_SCOPE_WRKGRP);
    }
};

}  // namespace gfxgen::detail

// Generated from amdgcn/atomics.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// The atomic instructions of gfx942 (CDNA 3) that the variants use.
#pragma once

// Variants choose for themselves what is safe on managed and host memory. Without this, a
// compiler flag could turn the chosen instruction into a loop.
#if __has_cpp_attribute(clang::atomic)
#define GFXGEN_NATIVE [[clang::atomic(no_fine_grained_memory, no_remote_memory, ignore_denormal_mode)]]
#else
#define GFXGEN_NATIVE
#endif

namespace gfxgen::detail {

template <memory_kind Memory>
inline constexpr int atomic_scope_bits = is<Memory, memory_kind::system> ? 16 : 0;

GFXGEN_INTRINSIC u32 buffer_add_u32(u32, simd<u32, 4>, u32, u32, int)
    __asm("llvm.amdgcn.raw.buffer.atomic.add.i32");

struct add_u32 {
    using operand = u32;
    static constexpr bool has_buffer_form = true;

    template <memory_kind Memory, bool Fetch>
    GFXGEN_DEVICE static operand apply(const buffer_site& at, operand x) {
        return buffer_add_u32(x, pack_for_lanes(at.descriptor), at.offset, 0, atomic_scope_bits<Memory>);
    }

    template <memory_kind Memory, bool Fetch, address_space Space>
    GFXGEN_DEVICE static operand apply(const pointer_site<Space>& at, operand x) {
        GFXGEN_NATIVE { return __scoped_atomic_fetch_add(pointer_to<operand>(at), x, __ATOMIC_RELAXED, scope_of<Memory, Space>); }
    }
};

GFXGEN_INTRINSIC i32 buffer_max_i32(i32, simd<u32, 4>, u32, u32, int)
    __asm("llvm.amdgcn.raw.buffer.atomic.smax.i32");

struct max_i32 {
    using operand = i32;
    static constexpr bool has_buffer_form = true;

    template <memory_kind Memory, bool Fetch>
    GFXGEN_DEVICE static operand apply(const buffer_site& at, operand x) {
        return buffer_max_i32(x, pack_for_lanes(at.descriptor), at.offset, 0, atomic_scope_bits<Memory>);
    }

    template <memory_kind Memory, bool Fetch, address_space Space>
    GFXGEN_DEVICE static operand apply(const pointer_site<Space>& at, operand x) {
        GFXGEN_NATIVE { return __scoped_atomic_fetch_max(pointer_to<operand>(at), x, __ATOMIC_RELAXED, scope_of<Memory, Space>); }
    }
};

GFXGEN_INTRINSIC u32 buffer_max_u32(u32, simd<u32, 4>, u32, u32, int)
    __asm("llvm.amdgcn.raw.buffer.atomic.umax.i32");

struct max_u32 {
    using operand = u32;
    static constexpr bool has_buffer_form = true;

    template <memory_kind Memory, bool Fetch>
    GFXGEN_DEVICE static operand apply(const buffer_site& at, operand x) {
        return buffer_max_u32(x, pack_for_lanes(at.descriptor), at.offset, 0, atomic_scope_bits<Memory>);
    }

    template <memory_kind Memory, bool Fetch, address_space Space>
    GFXGEN_DEVICE static operand apply(const pointer_site<Space>& at, operand x) {
        GFXGEN_NATIVE { return __scoped_atomic_fetch_max(pointer_to<operand>(at), x, __ATOMIC_RELAXED, scope_of<Memory, Space>); }
    }
};

GFXGEN_INTRINSIC i32 buffer_min_i32(i32, simd<u32, 4>, u32, u32, int)
    __asm("llvm.amdgcn.raw.buffer.atomic.smin.i32");

struct min_i32 {
    using operand = i32;
    static constexpr bool has_buffer_form = true;

    template <memory_kind Memory, bool Fetch>
    GFXGEN_DEVICE static operand apply(const buffer_site& at, operand x) {
        return buffer_min_i32(x, pack_for_lanes(at.descriptor), at.offset, 0, atomic_scope_bits<Memory>);
    }

    template <memory_kind Memory, bool Fetch, address_space Space>
    GFXGEN_DEVICE static operand apply(const pointer_site<Space>& at, operand x) {
        GFXGEN_NATIVE { return __scoped_atomic_fetch_min(pointer_to<operand>(at), x, __ATOMIC_RELAXED, scope_of<Memory, Space>); }
    }
};

GFXGEN_INTRINSIC u32 buffer_min_u32(u32, simd<u32, 4>, u32, u32, int)
    __asm("llvm.amdgcn.raw.buffer.atomic.umin.i32");

struct min_u32 {
    using operand = u32;
    static constexpr bool has_buffer_form = true;

    template <memory_kind Memory, bool Fetch>
    GFXGEN_DEVICE static operand apply(const buffer_site& at, operand x) {
        return buffer_min_u32(x, pack_for_lanes(at.descriptor), at.offset, 0, atomic_scope_bits<Memory>);
    }

    template <memory_kind Memory, bool Fetch, address_space Space>
    GFXGEN_DEVICE static operand apply(const pointer_site<Space>& at, operand x) {
        GFXGEN_NATIVE { return __scoped_atomic_fetch_min(pointer_to<operand>(at), x, __ATOMIC_RELAXED, scope_of<Memory, Space>); }
    }
};

GFXGEN_INTRINSIC f32 buffer_add_f32(f32, simd<u32, 4>, u32, u32, int)
    __asm("llvm.amdgcn.raw.buffer.atomic.fadd.f32");

struct add_f32 {
    using operand = f32;
    static constexpr bool has_buffer_form = true;

    template <memory_kind Memory, bool Fetch>
    GFXGEN_DEVICE static operand apply(const buffer_site& at, operand x) {
        return buffer_add_f32(x, pack_for_lanes(at.descriptor), at.offset, 0, atomic_scope_bits<Memory>);
    }

    template <memory_kind Memory, bool Fetch>
    GFXGEN_DEVICE static operand apply(const pointer_site<address_space::global>& at, operand x) {
        GFXGEN_NATIVE { return __builtin_amdgcn_global_atomic_fadd_f32(pointer_to<operand>(at), x); }
    }

    template <memory_kind Memory, bool Fetch>
    GFXGEN_DEVICE static operand apply(const pointer_site<address_space::generic>& at, operand x) {
        GFXGEN_NATIVE { return __builtin_amdgcn_flat_atomic_fadd_f32(pointer_to<operand>(at), x); }
    }

    template <memory_kind Memory, bool Fetch, address_space Space>
    GFXGEN_DEVICE static operand apply(const pointer_site<Space>& at, operand x) {
        GFXGEN_NATIVE { return __scoped_atomic_fetch_add(pointer_to<operand>(at), x, __ATOMIC_RELAXED, scope_of<Memory, Space>); }
    }
};

GFXGEN_INTRINSIC simd<_Float16, 2> buffer_pk_add_f16(simd<_Float16, 2>, simd<u32, 4>, u32, u32, int)
    __asm("llvm.amdgcn.raw.buffer.atomic.fadd.v2f16");

struct pk_add_f16 {
    using operand = simd<_Float16, 2>;
    static constexpr bool has_buffer_form = true;

    template <memory_kind Memory, bool Fetch>
    GFXGEN_DEVICE static operand apply(const buffer_site& at, operand x) {
        return buffer_pk_add_f16(x, pack_for_lanes(at.descriptor), at.offset, 0, atomic_scope_bits<Memory>);
    }

    template <memory_kind Memory, bool Fetch>
    GFXGEN_DEVICE static operand apply(const pointer_site<address_space::global>& at, operand x) {
        GFXGEN_NATIVE { return __builtin_amdgcn_global_atomic_fadd_v2f16(pointer_to<operand>(at), x); }
    }

    template <memory_kind Memory, bool Fetch>
    GFXGEN_DEVICE static operand apply(const pointer_site<address_space::generic>& at, operand x) {
        GFXGEN_NATIVE { return __builtin_amdgcn_flat_atomic_fadd_v2f16(pointer_to<operand>(at), x); }
    }

    template <memory_kind Memory, bool Fetch>
    GFXGEN_DEVICE static operand apply(const pointer_site<address_space::lds>& at, operand x) {
        GFXGEN_NATIVE { return __builtin_amdgcn_ds_atomic_fadd_v2f16(pointer_to<operand>(at), x); }
    }
};

struct pk_add_bf16 {
    using operand = simd<__bf16, 2>;
    static constexpr bool has_buffer_form = false;

    template <memory_kind Memory, bool Fetch>
    GFXGEN_DEVICE static operand apply(const pointer_site<address_space::global>& at, operand x) {
        using Bits = simd<short, 2>;
        GFXGEN_NATIVE { return bit_cast<operand>(__builtin_amdgcn_global_atomic_fadd_v2bf16(pointer_to<Bits>(at), bit_cast<Bits>(x))); }
    }

    template <memory_kind Memory, bool Fetch>
    GFXGEN_DEVICE static operand apply(const pointer_site<address_space::generic>& at, operand x) {
        using Bits = simd<short, 2>;
        GFXGEN_NATIVE { return bit_cast<operand>(__builtin_amdgcn_flat_atomic_fadd_v2bf16(pointer_to<Bits>(at), bit_cast<Bits>(x))); }
    }

    template <memory_kind Memory, bool Fetch>
    GFXGEN_DEVICE static operand apply(const pointer_site<address_space::lds>& at, operand x) {
        using Bits = simd<short, 2>;
        GFXGEN_NATIVE { return bit_cast<operand>(__builtin_amdgcn_ds_atomic_fadd_v2bf16(pointer_to<Bits>(at), bit_cast<Bits>(x))); }
    }
};

}  // namespace gfxgen::detail

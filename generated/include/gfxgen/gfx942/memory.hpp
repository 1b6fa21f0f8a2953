// Generated from amdgcn/memory.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// What the loads and stores of gfx942 (CDNA 3) need: the descriptor, cache bits and intrinsics.
#pragma once

#define GFXGEN_GLOBAL __attribute__((address_space(1)))
#define GFXGEN_LOCAL __attribute__((address_space(3)))

namespace gfxgen::detail {

using b64 = native_vector<u32, 2>;
using b96 = native_vector<u32, 3>;
using b128 = native_vector<u32, 4>;

// What one instruction moves, in each address space. It may alias anything, and in global memory lie anywhere.
using global_b8 __attribute__((may_alias, aligned(1))) = GFXGEN_GLOBAL u8;
using global_b16 __attribute__((may_alias, aligned(1))) = GFXGEN_GLOBAL u16;
using global_b32 __attribute__((may_alias, aligned(1))) = GFXGEN_GLOBAL u32;
using global_b64 __attribute__((may_alias, aligned(1))) = GFXGEN_GLOBAL b64;
using global_b128 __attribute__((may_alias, aligned(1))) = GFXGEN_GLOBAL b128;
using generic_b8 __attribute__((may_alias)) = u8;
using generic_b16 __attribute__((may_alias)) = u16;
using generic_b32 __attribute__((may_alias)) = u32;
using generic_b64 __attribute__((may_alias)) = u64;
using generic_b128 __attribute__((may_alias)) = b128;
using lds_b8 __attribute__((may_alias)) = GFXGEN_LOCAL u8;
using lds_b16 __attribute__((may_alias)) = GFXGEN_LOCAL u16;
using lds_b32 __attribute__((may_alias)) = GFXGEN_LOCAL u32;
using lds_b64 __attribute__((may_alias)) = GFXGEN_LOCAL u64;
using lds_b128 __attribute__((may_alias)) = GFXGEN_LOCAL b128;

// Bits 47:0 hold the base, 61:48 a stride of zero, and 95:64 the size in bytes. An address has
// only 48 bits, so it needs no mask. Word 3: data format 32 (format 0 would mark the buffer unbound).
GFXGEN_INLINE b128 pack(const buffer_descriptor& buffer) {
    const b64 base = __builtin_bit_cast(b64, buffer.base);
    return {base.x, base.y, buffer.bytes, 0x00020000u};
}

// A buffer access's cache bits: 1 = sc0, 2 = nt, 16 = sc1.
template <cache_policy> inline constexpr int load_bits = 0;
template <> inline constexpr int load_bits<cache_policy::device_coherent> = 16;
template <> inline constexpr int load_bits<cache_policy::system_coherent> = 17;
template <> inline constexpr int load_bits<cache_policy::streaming> = 2;
template <> inline constexpr int load_bits<cache_policy::last_use> = 2;
template <cache_policy> inline constexpr int store_bits = 0;
template <> inline constexpr int store_bits<cache_policy::device_coherent> = 16;
template <> inline constexpr int store_bits<cache_policy::system_coherent> = 17;
template <> inline constexpr int store_bits<cache_policy::streaming> = 2;
template <> inline constexpr int store_bits<cache_policy::last_use> = 2;

// LLVM's intrinsics, whose form is the same in every clang release. The builtins' is not.
__attribute__((device)) u8 buffer_load_b8(b128, u32, u32, int) __asm("llvm.amdgcn.raw.buffer.load.i8");
__attribute__((device)) u16 buffer_load_b16(b128, u32, u32, int) __asm("llvm.amdgcn.raw.buffer.load.i16");
__attribute__((device)) u32 buffer_load_b32(b128, u32, u32, int) __asm("llvm.amdgcn.raw.buffer.load.i32");
__attribute__((device)) b64 buffer_load_b64(b128, u32, u32, int) __asm("llvm.amdgcn.raw.buffer.load.v2i32");
__attribute__((device)) b96 buffer_load_b96(b128, u32, u32, int) __asm("llvm.amdgcn.raw.buffer.load.v3i32");
__attribute__((device)) b128 buffer_load_b128(b128, u32, u32, int) __asm("llvm.amdgcn.raw.buffer.load.v4i32");
__attribute__((device)) void buffer_store_b8(u8, b128, u32, u32, int) __asm("llvm.amdgcn.raw.buffer.store.i8");
__attribute__((device)) void buffer_store_b16(u16, b128, u32, u32, int) __asm("llvm.amdgcn.raw.buffer.store.i16");
__attribute__((device)) void buffer_store_b32(u32, b128, u32, u32, int) __asm("llvm.amdgcn.raw.buffer.store.i32");
__attribute__((device)) void buffer_store_b64(b64, b128, u32, u32, int) __asm("llvm.amdgcn.raw.buffer.store.v2i32");
__attribute__((device)) void buffer_store_b96(b96, b128, u32, u32, int) __asm("llvm.amdgcn.raw.buffer.store.v3i32");
__attribute__((device)) void buffer_store_b128(b128, b128, u32, u32, int) __asm("llvm.amdgcn.raw.buffer.store.v4i32");

// The same loads, as atomic ones: the optimiser keeps each, and keeps them in order.
__attribute__((device)) u8 atomic_buffer_load_b8(b128, u32, u32, int) __asm("llvm.amdgcn.raw.atomic.buffer.load.i8");
__attribute__((device)) u16 atomic_buffer_load_b16(b128, u32, u32, int) __asm("llvm.amdgcn.raw.atomic.buffer.load.i16");
__attribute__((device)) u32 atomic_buffer_load_b32(b128, u32, u32, int) __asm("llvm.amdgcn.raw.atomic.buffer.load.i32");
__attribute__((device)) b64 atomic_buffer_load_b64(b128, u32, u32, int) __asm("llvm.amdgcn.raw.atomic.buffer.load.v2i32");
__attribute__((device)) b96 atomic_buffer_load_b96(b128, u32, u32, int) __asm("llvm.amdgcn.raw.atomic.buffer.load.v3i32");
__attribute__((device)) b128 atomic_buffer_load_b128(b128, u32, u32, int) __asm("llvm.amdgcn.raw.atomic.buffer.load.v4i32");

// The back end would still hoist such a load out of a loop if its operands never changed.
GFXGEN_DEVICE u32 anew(u32 offset) {
    asm volatile("" : "+v"(offset));
    return offset;
}

// An index of two-byte elements as an offset that cannot wrap: one instruction, where a clamp and a shift are two.
GFXGEN_DEVICE u32 saturated_double(i32 index) { return __builtin_elementwise_add_sat(index, index); }

// The language has no way to put these policies' bits on a wide access to global memory. A
// descriptor for the gibibyte around the address does it.
template <cache_policy Cache> inline constexpr bool needs_descriptor = is_coherent<Cache>;

GFXGEN_DEVICE buffer_descriptor gibibyte_around(const void* p) { return {(char*)p - u64(p) % gibibyte, u32(gibibyte) + 16}; }
GFXGEN_DEVICE u32 offset_in_gibibyte(const void* p) { return u64(p) % gibibyte; }

// In other spaces, a coherent access is an atomic one of this scope.
template <cache_policy Cache>
inline constexpr int coherent_scope = Cache == cache_policy::system_coherent ? __MEMORY_SCOPE_SYSTEM : __MEMORY_SCOPE_DEVICE;

// That has at most 8 bytes.
template <int Scope, class Half>
GFXGEN_DEVICE two_words load_halves(Half* p) {
    return {__scoped_atomic_load_n(p, __ATOMIC_RELAXED, Scope), __scoped_atomic_load_n(p + 1, __ATOMIC_RELAXED, Scope)};
}

template <int Scope, class Half>
GFXGEN_DEVICE void store_halves(Half* p, b128 bits) {
    __scoped_atomic_store_n(p, u64(bits.y) << 32 | bits.x, __ATOMIC_RELAXED, Scope);
    __scoped_atomic_store_n(p + 1, u64(bits.w) << 32 | bits.z, __ATOMIC_RELAXED, Scope);
}

}  // namespace gfxgen::detail

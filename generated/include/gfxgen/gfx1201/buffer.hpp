// Generated from amdgcn/buffer.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// Buffer loads and stores on gfx1201 (RDNA 4).
//
// Offsets count bytes. The hardware checks each dword on its own: beyond the descriptor it loads
// zero and stores nothing. Offset and size must be multiples of the access, or of 4 if it is wider.
#pragma once

namespace gfxgen {
namespace detail {

// Bits 47:0 hold the base, 61:48 a stride of zero, and 95:64 the size in bytes. An address has
// only 48 bits, so it needs no mask.
GFXGEN_DEVICE simd<u32, 4> pack(const buffer_descriptor& buffer) {
    // Word 3: check the byte offset (OOB_SELECT 3), and a non-zero format so that it is bound.
    const auto base = bit_cast<simd<u32, 2>>(buffer.base);
    return {base.x, base.y, buffer.bytes, 0x30020000u};
}

GFXGEN_DEVICE simd<u32, 4> pack_for_lanes(const buffer_descriptor& buffer) { return pack(buffer); }

template <int Bytes>
GFXGEN_DEVICE u32 offset_for(const buffer_descriptor&, u32 offset) { return offset; }

struct cache_bits {
    int load, store;
};

// 1 = non-temporal, 3 = last use, 16 = device scope, 24 = system scope.
GFXGEN_INLINE constexpr cache_bits bits_for(cache_policy policy) {
    switch (policy) {
    case cache_policy::normal: return {0, 0};
    case cache_policy::device_coherent: return {16, 16};
    case cache_policy::system_coherent: return {24, 24};
    case cache_policy::streaming: return {1, 1};
    case cache_policy::last_use: return {3, 1};
    }
    return {};
}

// LLVM's intrinsics, whose form is the same in every clang release. The builtins' is not.
#define GFXGEN_INTRINSIC __attribute__((device))
GFXGEN_INTRINSIC u8 load_b8(simd<u32, 4>, u32, u32, int) __asm("llvm.amdgcn.raw.buffer.load.i8");
GFXGEN_INTRINSIC u16 load_b16(simd<u32, 4>, u32, u32, int) __asm("llvm.amdgcn.raw.buffer.load.i16");
GFXGEN_INTRINSIC u32 load_b32(simd<u32, 4>, u32, u32, int) __asm("llvm.amdgcn.raw.buffer.load.i32");
GFXGEN_INTRINSIC simd<u32, 2> load_b64(simd<u32, 4>, u32, u32, int) __asm("llvm.amdgcn.raw.buffer.load.v2i32");
GFXGEN_INTRINSIC simd<u32, 3> load_b96(simd<u32, 4>, u32, u32, int) __asm("llvm.amdgcn.raw.buffer.load.v3i32");
GFXGEN_INTRINSIC simd<u32, 4> load_b128(simd<u32, 4>, u32, u32, int) __asm("llvm.amdgcn.raw.buffer.load.v4i32");
// The same instructions, as atomic loads: the optimiser keeps each one, and keeps them in order.
GFXGEN_INTRINSIC u8 fresh_load_b8(simd<u32, 4>, u32, u32, int) __asm("llvm.amdgcn.raw.atomic.buffer.load.i8");
GFXGEN_INTRINSIC u16 fresh_load_b16(simd<u32, 4>, u32, u32, int) __asm("llvm.amdgcn.raw.atomic.buffer.load.i16");
GFXGEN_INTRINSIC u32 fresh_load_b32(simd<u32, 4>, u32, u32, int) __asm("llvm.amdgcn.raw.atomic.buffer.load.i32");
GFXGEN_INTRINSIC simd<u32, 2> fresh_load_b64(simd<u32, 4>, u32, u32, int) __asm("llvm.amdgcn.raw.atomic.buffer.load.v2i32");
GFXGEN_INTRINSIC simd<u32, 3> fresh_load_b96(simd<u32, 4>, u32, u32, int) __asm("llvm.amdgcn.raw.atomic.buffer.load.v3i32");
GFXGEN_INTRINSIC simd<u32, 4> fresh_load_b128(simd<u32, 4>, u32, u32, int) __asm("llvm.amdgcn.raw.atomic.buffer.load.v4i32");
GFXGEN_INTRINSIC void store_b8(u8, simd<u32, 4>, u32, u32, int) __asm("llvm.amdgcn.raw.buffer.store.i8");
GFXGEN_INTRINSIC void store_b16(u16, simd<u32, 4>, u32, u32, int) __asm("llvm.amdgcn.raw.buffer.store.i16");
GFXGEN_INTRINSIC void store_b32(u32, simd<u32, 4>, u32, u32, int) __asm("llvm.amdgcn.raw.buffer.store.i32");
GFXGEN_INTRINSIC void store_b64(simd<u32, 2>, simd<u32, 4>, u32, u32, int) __asm("llvm.amdgcn.raw.buffer.store.v2i32");
GFXGEN_INTRINSIC void store_b96(simd<u32, 3>, simd<u32, 4>, u32, u32, int) __asm("llvm.amdgcn.raw.buffer.store.v3i32");
GFXGEN_INTRINSIC void store_b128(simd<u32, 4>, simd<u32, 4>, u32, u32, int) __asm("llvm.amdgcn.raw.buffer.store.v4i32");
GFXGEN_INTRINSIC u32 scalar_load_b32(simd<u32, 4>, u32, int) __asm("llvm.amdgcn.s.buffer.load.i32");
GFXGEN_INTRINSIC simd<u32, 2> scalar_load_b64(simd<u32, 4>, u32, int) __asm("llvm.amdgcn.s.buffer.load.v2i32");
GFXGEN_INTRINSIC simd<u32, 4> scalar_load_b128(simd<u32, 4>, u32, int) __asm("llvm.amdgcn.s.buffer.load.v4i32");

// As bit_cast, except that a vector of three dwords has the size of four.
template <class To, class From>
GFXGEN_DEVICE To same_bits(const From& x) {
    if constexpr (sizeof(To) == sizeof(From)) {
        return bit_cast<To>(x);
    } else if constexpr (sizeof(To) == 12) {
        return bit_cast<To>(thread_buffer<u32, 3>(x.x, x.y, x.z));
    } else {
        const auto words = bit_cast<thread_buffer<u32, 3>>(x);
        return {words[0], words[1], words[2]};
    }
}

template <class X, cache_policy Cache>
GFXGEN_DEVICE X load_buffer(const buffer_descriptor& buffer, u32 offset) {
    require_buffer_size<X>();
    constexpr int aux = bits_for(Cache).load;
    const auto words = pack_for_lanes(buffer);
    offset = offset_for<sizeof(X)>(buffer, offset);
    if constexpr (is_coherent<Cache>) {
        asm volatile("" : "+v"(offset));  // the back end would still hoist a load whose operands never change
        if constexpr (sizeof(X) == 1) return same_bits<X>(fresh_load_b8(words, offset, 0, aux));
        else if constexpr (sizeof(X) == 2) return same_bits<X>(fresh_load_b16(words, offset, 0, aux));
        else if constexpr (sizeof(X) == 4) return same_bits<X>(fresh_load_b32(words, offset, 0, aux));
        else if constexpr (sizeof(X) == 8) return same_bits<X>(fresh_load_b64(words, offset, 0, aux));
        else if constexpr (sizeof(X) == 12) return same_bits<X>(fresh_load_b96(words, offset, 0, aux));
        else if constexpr (sizeof(X) == 16) return same_bits<X>(fresh_load_b128(words, offset, 0, aux));
    } else {
        if constexpr (sizeof(X) == 1) return same_bits<X>(load_b8(words, offset, 0, aux));
        else if constexpr (sizeof(X) == 2) return same_bits<X>(load_b16(words, offset, 0, aux));
        else if constexpr (sizeof(X) == 4) return same_bits<X>(load_b32(words, offset, 0, aux));
        else if constexpr (sizeof(X) == 8) return same_bits<X>(load_b64(words, offset, 0, aux));
        else if constexpr (sizeof(X) == 12) return same_bits<X>(load_b96(words, offset, 0, aux));
        else if constexpr (sizeof(X) == 16) return same_bits<X>(load_b128(words, offset, 0, aux));
    }
}

template <cache_policy Cache, class X>
GFXGEN_DEVICE void store_buffer(const X& x, const buffer_descriptor& buffer, u32 offset) {
    require_buffer_size<X>();
    constexpr int aux = bits_for(Cache).store;
    const auto words = pack_for_lanes(buffer);
    offset = offset_for<sizeof(X)>(buffer, offset);
    if constexpr (sizeof(X) == 1) store_b8(same_bits<u8>(x), words, offset, 0, aux);
    else if constexpr (sizeof(X) == 2) store_b16(same_bits<u16>(x), words, offset, 0, aux);
    else if constexpr (sizeof(X) == 4) store_b32(same_bits<u32>(x), words, offset, 0, aux);
    else if constexpr (sizeof(X) == 8) store_b64(same_bits<simd<u32, 2>>(x), words, offset, 0, aux);
    else if constexpr (sizeof(X) == 12) store_b96(same_bits<simd<u32, 3>>(x), words, offset, 0, aux);
    else if constexpr (sizeof(X) == 16) store_b128(same_bits<simd<u32, 4>>(x), words, offset, 0, aux);
}

// The compiler may add a few bytes to an offset, which must not wrap it back into range.
GFXGEN_DEVICE u32 limited(u32 offset) { return offset < out_of_range_offset ? offset : out_of_range_offset; }

}  // namespace detail

inline namespace gfx1201 {

// Traps at 2 GiB or more.
GFXGEN_INLINE buffer_descriptor make_buffer_descriptor(const void* base, u64 bytes) {
    if (bytes >= out_of_range_offset) detail::trap();
    return {static_cast<char*>(const_cast<void*>(base)), u32(bytes)};
}

GFXGEN_INLINE wide_buffer_descriptor make_wide_buffer_descriptor(const void* base, u64 bytes) {
    return {static_cast<char*>(const_cast<void*>(base)), bytes};
}

// The four words as the hardware reads them, for inline assembly.
GFXGEN_DEVICE thread_buffer<u32, 4> descriptor_words(const buffer_descriptor& buffer) { return detail::pack(buffer); }

// Chips differ on whether the instruction's own scalar offset is range-checked. So it stays zero,
// and `scalar_offset` moves the descriptor instead, still in scalar registers.
template <class X, cache_policy Cache = cache_policy::normal>
GFXGEN_DEVICE X buffer_load(const buffer_descriptor& buffer, u32 lane_offset, u32 scalar_offset = 0) {
    return detail::load_buffer<X, Cache>(detail::skip(buffer, scalar_offset), detail::limited(lane_offset));
}

template <cache_policy Cache = cache_policy::normal, class X>
GFXGEN_DEVICE void buffer_store(const X& x, const buffer_descriptor& buffer, u32 lane_offset, u32 scalar_offset = 0) {
    detail::store_buffer<Cache>(x, detail::skip(buffer, scalar_offset), detail::limited(lane_offset));
}

// With a 64-bit offset. Each lane gets the descriptor of its own gibibyte, so the lanes of a wave
// may lie any distance apart.
template <class X, cache_policy Cache = cache_policy::normal>
GFXGEN_DEVICE X buffer_load(const wide_buffer_descriptor& buffer, u64 offset) {
    return buffer_load<X, Cache>(detail::gibibyte_at(buffer, offset), u32(offset % detail::gibibyte));
}

template <cache_policy Cache = cache_policy::normal, class X>
GFXGEN_DEVICE void buffer_store(const X& x, const wide_buffer_descriptor& buffer, u64 offset) {
    buffer_store<Cache>(x, detail::gibibyte_at(buffer, offset), u32(offset % detail::gibibyte));
}

// For a wave-uniform offset into dword-aligned data that no thread writes during the kernel.
template <class X>
GFXGEN_DEVICE X scalar_buffer_load(const buffer_descriptor& buffer, u32 offset) {
    detail::require_scalar_load_size<X>();
    offset = detail::limited(offset);
    thread_buffer<u32, sizeof(X) / 4> x;
    if constexpr (sizeof(X) == 4) x.set_as(0, detail::scalar_load_b32(detail::pack(buffer), offset, 0));
    else if constexpr (sizeof(X) == 8) x.set_as(0, detail::scalar_load_b64(detail::pack(buffer), offset, 0));
    else if constexpr (sizeof(X) == 16) x.set_as(0, detail::scalar_load_b128(detail::pack(buffer), offset, 0));
    // Not every ISA guide promises zero for a dword that is out of range.
    GFXGEN_UNROLL
    for (int k = 0; k < x.size(); ++k) x[k] = offset + 4 * k < buffer.bytes ? x[k] : 0;
    return bit_cast<X>(x);
}

}  // namespace gfx1201
}  // namespace gfxgen

// Generated from amdgcn/buffer.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// Buffer loads and stores on gfx1201 (RDNA 4).
//
// Offsets count bytes. The hardware checks each dword on its own: beyond the descriptor it loads
// zero and stores nothing. Offset and size must be multiples of the access, or of 4 if it is wider.
#pragma once

namespace gfxgen {
namespace detail {

__attribute__((device)) u32 scalar_load_b32(b128, u32, int) __asm("llvm.amdgcn.s.buffer.load.i32");
__attribute__((device)) b64 scalar_load_b64(b128, u32, int) __asm("llvm.amdgcn.s.buffer.load.v2i32");
__attribute__((device)) b128 scalar_load_b128(b128, u32, int) __asm("llvm.amdgcn.s.buffer.load.v4i32");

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
template <class Words = thread_buffer<u32, 4>>
GFXGEN_DEVICE Words descriptor_words(const buffer_descriptor& buffer) { return bit_cast<Words>(detail::pack(buffer)); }

// Chips differ on whether the instruction's own scalar offset is range-checked. So it stays zero,
// and `scalar_offset` moves the descriptor instead, still in scalar registers.
template <class X, cache_policy Cache = cache_policy::normal>
GFXGEN_DEVICE X buffer_load(const buffer_descriptor& buffer, u32 lane_offset, u32 scalar_offset = 0) {
    detail::require_buffer_size<X>();
    const buffer_descriptor rest = detail::skip(buffer, scalar_offset);
    const u32 offset = detail::limited(lane_offset);
    if constexpr (sizeof(X) == 12) {  // no variant has this size, and a vector of three dwords has that of four
        const auto words = detail::pack(rest);
        const auto x = detail::is_coherent<Cache> ? detail::atomic_buffer_load_b96(words, detail::anew(offset), 0, detail::load_bits<Cache>)
                                                  : detail::buffer_load_b96(words, offset, 0, detail::load_bits<Cache>);
        return bit_cast<X>(detail::array<u32, 3>{{x.x, x.y, x.z}});
    } else {
        return bit_cast<X>(detail::untyped_variants<address_space::global>::load<sizeof(X), Cache>(rest, offset));
    }
}

template <cache_policy Cache = cache_policy::normal, class X>
GFXGEN_DEVICE void buffer_store(const X& x, const buffer_descriptor& buffer, u32 lane_offset, u32 scalar_offset = 0) {
    detail::require_buffer_size<X>();
    const buffer_descriptor rest = detail::skip(buffer, scalar_offset);
    const u32 offset = detail::limited(lane_offset);
    if constexpr (sizeof(X) == 12) {
        const auto [a, b, c] = bit_cast<detail::array<u32, 3>>(x).items;
        detail::buffer_store_b96({a, b, c}, detail::pack(rest), offset, 0, detail::store_bits<Cache>);
    } else {
        using Bytes = detail::untyped_variants<address_space::global>;
        Bytes::store<sizeof(X), Cache, memory_kind::device>(rest, offset, bit_cast<detail::bytes_t<sizeof(X)>>(x));
    }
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

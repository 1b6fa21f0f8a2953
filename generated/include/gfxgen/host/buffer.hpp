// Generated from portable/buffer.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// Buffer loads and stores on the host, which has no such instructions.
//
// Offsets count bytes. Each dword is checked on its own: beyond the descriptor it loads zero and
// stores nothing. Offset and size must be multiples of the access, or of 4 if it is wider.
#pragma once

namespace gfxgen {
namespace detail {

// Calls visit(address, piece, k) for each piece of an X that is in range: the whole if one
// instruction can reach it, else each dword, else each byte.
template <class X, class Visit>
GFXGEN_INLINE void each_piece(const buffer_descriptor& buffer, u64 offset, Visit visit) {
    require_buffer_size<X>();
    using Component = unsigned_of<(sizeof(X) < 4 ? sizeof(X) : 4)>;
    const u64 address = reinterpret_cast<u64>(buffer.base) + offset;
    if constexpr (sizeof(X) != 12) {
        if (offset + sizeof(X) <= buffer.bytes && address % sizeof(X) == 0) return visit(buffer.base + offset, bytes_t<sizeof(X)>{}, 0);
    }
    GFXGEN_UNROLL
    for (u32 k = 0; k < sizeof(X) / sizeof(Component); ++k) {
        if (offset + (k + 1) * sizeof(Component) > buffer.bytes) continue;
        char* const at = buffer.base + offset + k * sizeof(Component);
        if (address % sizeof(Component) == 0) {
            visit(at, Component{}, k);
        } else {
            GFXGEN_UNROLL
            for (u32 byte = 0; byte < sizeof(Component); ++byte) visit(at + byte, u8{}, k * sizeof(Component) + byte);
        }
    }
}

}  // namespace detail

inline namespace host {

// Traps at 2 GiB or more.
GFXGEN_INLINE buffer_descriptor make_buffer_descriptor(const void* base, u64 bytes) {
    if (bytes >= out_of_range_offset) detail::trap();
    return {static_cast<char*>(const_cast<void*>(base)), u32(bytes)};
}

GFXGEN_INLINE wide_buffer_descriptor make_wide_buffer_descriptor(const void* base, u64 bytes) {
    return {static_cast<char*>(const_cast<void*>(base)), bytes};
}

// No hardware reads these: the base, the size and a zero.
GFXGEN_DEVICE thread_buffer<u32, 4> descriptor_words(const buffer_descriptor& buffer) {
    const u64 base = reinterpret_cast<u64>(buffer.base);
    return {u32(base), u32(base >> 32), buffer.bytes, 0u};
}

template <class X, cache_policy Cache = cache_policy::normal>
GFXGEN_DEVICE X buffer_load(const buffer_descriptor& buffer, u32 lane_offset, u32 scalar_offset = 0) {
    thread_buffer<X, 1> x{};
    detail::each_piece<thread_buffer<X, 1>>(buffer, u64(lane_offset) + scalar_offset, [&](char* at, auto piece, int k) {
        x.set_as(k, detail::untyped_variants<address_space::global>::load<sizeof(piece), Cache>(at));
    });
    return x.data[0];
}

template <cache_policy Cache = cache_policy::normal, class X>
GFXGEN_DEVICE void buffer_store(const X& x, const buffer_descriptor& buffer, u32 lane_offset, u32 scalar_offset = 0) {
    const auto whole = bit_cast<thread_buffer<X, 1>>(x);
    detail::each_piece<thread_buffer<X, 1>>(buffer, u64(lane_offset) + scalar_offset, [&](char* at, auto piece, int k) {
        using Bytes = detail::untyped_variants<address_space::global>;
        Bytes::store<sizeof(piece), Cache, memory_kind::device>(at, whole.template get_as<decltype(piece)>(k));
    });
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

template <class X>
GFXGEN_DEVICE X scalar_buffer_load(const buffer_descriptor& buffer, u32 offset) {
    detail::require_scalar_load_size<X>();
    return buffer_load<X>(buffer, offset);
}

}  // namespace host
}  // namespace gfxgen

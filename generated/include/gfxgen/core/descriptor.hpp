// Generated from core/descriptor.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// Descriptors: ranges of global memory, as buffer instructions check them.
#pragma once

namespace gfxgen {

// A range of global memory below 2 GiB. On gfx it becomes the hardware's four words at each use,
// in scalar code that the compiler shares and hoists. So this type is the same on every target.
struct buffer_descriptor {
    char* base = nullptr;
    u32 bytes = 0;
};

// A range of any size, for 64-bit offsets.
struct wide_buffer_descriptor {
    char* base = nullptr;
    u64 bytes = 0;
};

// Beyond every descriptor, with room for the compiler to add to it. 0xFFFFFFFF has none.
inline constexpr u32 out_of_range_offset = 0x80000000u;

namespace detail {

// size - taken, or zero, for a size below 2^31. It is signed because the unsigned form has only a
// vector instruction, and a descriptor in vector registers costs a loop at each use.
GFXGEN_INLINE constexpr u32 left_of(u32 size, u32 taken) {
    const i32 left = i32(size - (taken < 0x7FFFFFFFu ? taken : 0x7FFFFFFFu));
    return u32(left > 0 ? left : 0);
}

// The rest of a range after `offset` bytes.
GFXGEN_INLINE buffer_descriptor skip(const buffer_descriptor& buffer, u32 offset) {
    return {buffer.base + offset, offset == 0 ? buffer.bytes : left_of(buffer.bytes, offset)};
}

inline constexpr u64 gibibyte = u64(1) << 30;

// The gibibyte that holds `offset`, with room for an access that starts at its very end.
GFXGEN_INLINE buffer_descriptor gibibyte_at(const wide_buffer_descriptor& buffer, u64 offset) {
    const u64 start = offset - offset % gibibyte;
    const u64 left = buffer.bytes > start ? buffer.bytes - start : 0;
    return {buffer.base + (left ? start : 0), u32(left < gibibyte + 16 ? left : gibibyte + 16)};
}

template <class X>
GFXGEN_INLINE constexpr void require_no_padding() {
    static_assert(!is_native_vector<X> || sizeof(X) == vector_traits<X>::size * sizeof(scalar_t<X>),
                  "gfxgen: clang pads this vector, and the padding would be moved too; use a thread_buffer");
}

template <class X>
GFXGEN_INLINE constexpr void require_buffer_size() {
    require_no_padding<X>();
    static_assert(sizeof(X) <= 2 || (sizeof(X) % 4 == 0 && sizeof(X) <= 16),
                  "gfxgen: a buffer access has 1, 2, 4, 8, 12 or 16 bytes");
}

template <class X>
GFXGEN_INLINE constexpr void require_scalar_load_size() {
    require_no_padding<X>();
    static_assert(sizeof(X) == 4 || sizeof(X) == 8 || sizeof(X) == 16,
                  "gfxgen: a scalar buffer load has 4, 8 or 16 bytes");
}

}  // namespace detail
}  // namespace gfxgen

// Generated from variants/untyped.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// Loads and stores of plain bytes on gfx942 (CDNA 3). They serve the buffer wrappers, a view whose
// dtype, width or address space has no variant, and on gfx the rarer cache policies of every dtype.
#pragma once

namespace gfxgen::detail {
namespace untyped {

using bytex1 = u8;
using bytex2 = u16;
using bytex4 = u32;
using bytex8 = b64;
using bytex16 = b128;

// ---- address_space::global ----

// buffer_load_ubyte.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bytex1 load_global_bytex1(const buffer_descriptor& buffer, u32 offset) {
    if constexpr (is_coherent<Cache>) return atomic_buffer_load_b8(pack(buffer), anew(offset), 0, load_bits<Cache>);
    return __builtin_bit_cast(bytex1, detail::buffer_load_b8(detail::pack(buffer), offset, 0, detail::load_bits<Cache>));
}

// global_load_ubyte.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bytex1 load_global_bytex1(const void* p) {
    if constexpr (needs_descriptor<Cache>) return load_global_bytex1<Cache>(gibibyte_around(p), offset_in_gibibyte(p));
    if constexpr (!is_normal<Cache>) return __builtin_bit_cast(bytex1, __builtin_nontemporal_load((global_b8*)p));
    return __builtin_bit_cast(bytex1, u8(*(detail::global_b8*)p));
}

// buffer_load_ushort.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bytex2 load_global_bytex2(const buffer_descriptor& buffer, u32 offset) {
    if constexpr (is_coherent<Cache>) return atomic_buffer_load_b16(pack(buffer), anew(offset), 0, load_bits<Cache>);
    return __builtin_bit_cast(bytex2, detail::buffer_load_b16(detail::pack(buffer), offset, 0, detail::load_bits<Cache>));
}

// global_load_ushort.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bytex2 load_global_bytex2(const void* p) {
    if constexpr (needs_descriptor<Cache>) return load_global_bytex2<Cache>(gibibyte_around(p), offset_in_gibibyte(p));
    if constexpr (!is_normal<Cache>) return __builtin_bit_cast(bytex2, __builtin_nontemporal_load((global_b16*)p));
    return __builtin_bit_cast(bytex2, u16(*(detail::global_b16*)p));
}

// buffer_load_dword.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bytex4 load_global_bytex4(const buffer_descriptor& buffer, u32 offset) {
    if constexpr (is_coherent<Cache>) return atomic_buffer_load_b32(pack(buffer), anew(offset), 0, load_bits<Cache>);
    return __builtin_bit_cast(bytex4, detail::buffer_load_b32(detail::pack(buffer), offset, 0, detail::load_bits<Cache>));
}

// global_load_dword.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bytex4 load_global_bytex4(const void* p) {
    if constexpr (needs_descriptor<Cache>) return load_global_bytex4<Cache>(gibibyte_around(p), offset_in_gibibyte(p));
    if constexpr (!is_normal<Cache>) return __builtin_bit_cast(bytex4, __builtin_nontemporal_load((global_b32*)p));
    return __builtin_bit_cast(bytex4, u32(*(detail::global_b32*)p));
}

// buffer_load_dwordx2.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bytex8 load_global_bytex8(const buffer_descriptor& buffer, u32 offset) {
    if constexpr (is_coherent<Cache>) return atomic_buffer_load_b64(pack(buffer), anew(offset), 0, load_bits<Cache>);
    return __builtin_bit_cast(bytex8, detail::buffer_load_b64(detail::pack(buffer), offset, 0, detail::load_bits<Cache>));
}

// global_load_dwordx2.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bytex8 load_global_bytex8(const void* p) {
    if constexpr (needs_descriptor<Cache>) return load_global_bytex8<Cache>(gibibyte_around(p), offset_in_gibibyte(p));
    if constexpr (!is_normal<Cache>) return __builtin_bit_cast(bytex8, __builtin_nontemporal_load((global_b64*)p));
    return __builtin_bit_cast(bytex8, detail::b64(*(detail::global_b64*)p));
}

// buffer_load_dwordx4.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bytex16 load_global_bytex16(const buffer_descriptor& buffer, u32 offset) {
    if constexpr (is_coherent<Cache>) return atomic_buffer_load_b128(pack(buffer), anew(offset), 0, load_bits<Cache>);
    return __builtin_bit_cast(bytex16, detail::buffer_load_b128(detail::pack(buffer), offset, 0, detail::load_bits<Cache>));
}

// global_load_dwordx4.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bytex16 load_global_bytex16(const void* p) {
    if constexpr (needs_descriptor<Cache>) return load_global_bytex16<Cache>(gibibyte_around(p), offset_in_gibibyte(p));
    if constexpr (!is_normal<Cache>) return __builtin_bit_cast(bytex16, __builtin_nontemporal_load((global_b128*)p));
    return __builtin_bit_cast(bytex16, detail::b128(*(detail::global_b128*)p));
}

// buffer_store_byte.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_global_bytex1(const buffer_descriptor& buffer, u32 offset, const bytex1& x) {
    detail::buffer_store_b8(__builtin_bit_cast(u8, x), detail::pack(buffer), offset, 0, detail::store_bits<Cache>);
}

// global_store_byte.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_global_bytex1(void* p, const bytex1& x) {
    if constexpr (needs_descriptor<Cache>) store_global_bytex1<Cache>(gibibyte_around(p), offset_in_gibibyte(p), x);
    else if constexpr (!is_normal<Cache>) __builtin_nontemporal_store(x, (global_b8*)p);
    else *(global_b8*)p = x;
}

// buffer_store_short.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_global_bytex2(const buffer_descriptor& buffer, u32 offset, const bytex2& x) {
    detail::buffer_store_b16(__builtin_bit_cast(u16, x), detail::pack(buffer), offset, 0, detail::store_bits<Cache>);
}

// global_store_short.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_global_bytex2(void* p, const bytex2& x) {
    if constexpr (needs_descriptor<Cache>) store_global_bytex2<Cache>(gibibyte_around(p), offset_in_gibibyte(p), x);
    else if constexpr (!is_normal<Cache>) __builtin_nontemporal_store(x, (global_b16*)p);
    else *(global_b16*)p = x;
}

// buffer_store_dword.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_global_bytex4(const buffer_descriptor& buffer, u32 offset, const bytex4& x) {
    detail::buffer_store_b32(__builtin_bit_cast(u32, x), detail::pack(buffer), offset, 0, detail::store_bits<Cache>);
}

// global_store_dword.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_global_bytex4(void* p, const bytex4& x) {
    if constexpr (needs_descriptor<Cache>) store_global_bytex4<Cache>(gibibyte_around(p), offset_in_gibibyte(p), x);
    else if constexpr (!is_normal<Cache>) __builtin_nontemporal_store(x, (global_b32*)p);
    else *(global_b32*)p = x;
}

// buffer_store_dwordx2.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_global_bytex8(const buffer_descriptor& buffer, u32 offset, const bytex8& x) {
    detail::buffer_store_b64(__builtin_bit_cast(detail::b64, x), detail::pack(buffer), offset, 0, detail::store_bits<Cache>);
}

// global_store_dwordx2.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_global_bytex8(void* p, const bytex8& x) {
    if constexpr (needs_descriptor<Cache>) store_global_bytex8<Cache>(gibibyte_around(p), offset_in_gibibyte(p), x);
    else if constexpr (!is_normal<Cache>) __builtin_nontemporal_store(x, (global_b64*)p);
    else *(global_b64*)p = x;
}

// buffer_store_dwordx4.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_global_bytex16(const buffer_descriptor& buffer, u32 offset, const bytex16& x) {
    detail::buffer_store_b128(__builtin_bit_cast(detail::b128, x), detail::pack(buffer), offset, 0, detail::store_bits<Cache>);
}

// global_store_dwordx4.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_global_bytex16(void* p, const bytex16& x) {
    if constexpr (needs_descriptor<Cache>) store_global_bytex16<Cache>(gibibyte_around(p), offset_in_gibibyte(p), x);
    else if constexpr (!is_normal<Cache>) __builtin_nontemporal_store(x, (global_b128*)p);
    else *(global_b128*)p = x;
}

// ---- address_space::generic ----

// flat_load_ubyte.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bytex1 load_generic_bytex1(const void* p) {
    if constexpr (is_coherent<Cache>) return __builtin_bit_cast(bytex1, __scoped_atomic_load_n((generic_b8*)p, __ATOMIC_RELAXED, coherent_scope<Cache>));
    if constexpr (!is_normal<Cache>) return __builtin_bit_cast(bytex1, __builtin_nontemporal_load((generic_b8*)p));
    return __builtin_bit_cast(bytex1, u8(*(detail::generic_b8*)p));
}

// flat_load_ushort.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bytex2 load_generic_bytex2(const void* p) {
    if constexpr (is_coherent<Cache>) return __builtin_bit_cast(bytex2, __scoped_atomic_load_n((generic_b16*)p, __ATOMIC_RELAXED, coherent_scope<Cache>));
    if constexpr (!is_normal<Cache>) return __builtin_bit_cast(bytex2, __builtin_nontemporal_load((generic_b16*)p));
    return __builtin_bit_cast(bytex2, u16(*(detail::generic_b16*)p));
}

// flat_load_dword.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bytex4 load_generic_bytex4(const void* p) {
    if constexpr (is_coherent<Cache>) return __builtin_bit_cast(bytex4, __scoped_atomic_load_n((generic_b32*)p, __ATOMIC_RELAXED, coherent_scope<Cache>));
    if constexpr (!is_normal<Cache>) return __builtin_bit_cast(bytex4, __builtin_nontemporal_load((generic_b32*)p));
    return __builtin_bit_cast(bytex4, u32(*(detail::generic_b32*)p));
}

// flat_load_dwordx2.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bytex8 load_generic_bytex8(const void* p) {
    if constexpr (is_coherent<Cache>) return __builtin_bit_cast(bytex8, __scoped_atomic_load_n((generic_b64*)p, __ATOMIC_RELAXED, coherent_scope<Cache>));
    if constexpr (!is_normal<Cache>) return __builtin_bit_cast(bytex8, __builtin_nontemporal_load((generic_b64*)p));
    return __builtin_bit_cast(bytex8, u64(*(detail::generic_b64*)p));
}

// flat_load_dwordx4.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bytex16 load_generic_bytex16(const void* p) {
    if constexpr (is_coherent<Cache>) return __builtin_bit_cast(bytex16, load_halves<coherent_scope<Cache>>((generic_b64*)p));
    if constexpr (!is_normal<Cache>) return __builtin_bit_cast(bytex16, __builtin_nontemporal_load((generic_b128*)p));
    return __builtin_bit_cast(bytex16, detail::b128(*(detail::generic_b128*)p));
}

// flat_store_byte.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_generic_bytex1(void* p, const bytex1& x) {
    if constexpr (is_coherent<Cache>) __scoped_atomic_store_n((generic_b8*)p, x, __ATOMIC_RELAXED, coherent_scope<Cache>);
    else if constexpr (!is_normal<Cache>) __builtin_nontemporal_store(x, (generic_b8*)p);
    else *(generic_b8*)p = x;
}

// flat_store_short.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_generic_bytex2(void* p, const bytex2& x) {
    if constexpr (is_coherent<Cache>) __scoped_atomic_store_n((generic_b16*)p, x, __ATOMIC_RELAXED, coherent_scope<Cache>);
    else if constexpr (!is_normal<Cache>) __builtin_nontemporal_store(x, (generic_b16*)p);
    else *(generic_b16*)p = x;
}

// flat_store_dword.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_generic_bytex4(void* p, const bytex4& x) {
    if constexpr (is_coherent<Cache>) __scoped_atomic_store_n((generic_b32*)p, x, __ATOMIC_RELAXED, coherent_scope<Cache>);
    else if constexpr (!is_normal<Cache>) __builtin_nontemporal_store(x, (generic_b32*)p);
    else *(generic_b32*)p = x;
}

// flat_store_dwordx2.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_generic_bytex8(void* p, const bytex8& x) {
    if constexpr (is_coherent<Cache>) __scoped_atomic_store_n((generic_b64*)p, __builtin_bit_cast(u64, x), __ATOMIC_RELAXED, coherent_scope<Cache>);
    else if constexpr (!is_normal<Cache>) __builtin_nontemporal_store(__builtin_bit_cast(u64, x), (generic_b64*)p);
    else *(generic_b64*)p = __builtin_bit_cast(u64, x);
}

// flat_store_dwordx4.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_generic_bytex16(void* p, const bytex16& x) {
    if constexpr (is_coherent<Cache>) store_halves<coherent_scope<Cache>>((generic_b64*)p, x);
    else if constexpr (!is_normal<Cache>) __builtin_nontemporal_store(x, (generic_b128*)p);
    else *(generic_b128*)p = x;
}

// ---- address_space::lds ----

// ds_read_u8.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bytex1 load_lds_bytex1(const void* p) {
    if constexpr (is_coherent<Cache>) return __builtin_bit_cast(bytex1, __scoped_atomic_load_n((lds_b8*)p, __ATOMIC_RELAXED, __MEMORY_SCOPE_WRKGRP));
    return __builtin_bit_cast(bytex1, u8(*(detail::lds_b8*)p));
}

// ds_read_u16.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bytex2 load_lds_bytex2(const void* p) {
    if constexpr (is_coherent<Cache>) return __builtin_bit_cast(bytex2, __scoped_atomic_load_n((lds_b16*)p, __ATOMIC_RELAXED, __MEMORY_SCOPE_WRKGRP));
    return __builtin_bit_cast(bytex2, u16(*(detail::lds_b16*)p));
}

// ds_read_b32.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bytex4 load_lds_bytex4(const void* p) {
    if constexpr (is_coherent<Cache>) return __builtin_bit_cast(bytex4, __scoped_atomic_load_n((lds_b32*)p, __ATOMIC_RELAXED, __MEMORY_SCOPE_WRKGRP));
    return __builtin_bit_cast(bytex4, u32(*(detail::lds_b32*)p));
}

// ds_read_b64.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bytex8 load_lds_bytex8(const void* p) {
    if constexpr (is_coherent<Cache>) return __builtin_bit_cast(bytex8, __scoped_atomic_load_n((lds_b64*)p, __ATOMIC_RELAXED, __MEMORY_SCOPE_WRKGRP));
    return __builtin_bit_cast(bytex8, u64(*(detail::lds_b64*)p));
}

// ds_read_b128.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bytex16 load_lds_bytex16(const void* p) {
    if constexpr (is_coherent<Cache>) return __builtin_bit_cast(bytex16, load_halves<__MEMORY_SCOPE_WRKGRP>((lds_b64*)p));
    return __builtin_bit_cast(bytex16, detail::b128(*(detail::lds_b128*)p));
}

// ds_write_b8.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_lds_bytex1(void* p, const bytex1& x) {
    if constexpr (is_coherent<Cache>) __scoped_atomic_store_n((lds_b8*)p, x, __ATOMIC_RELAXED, __MEMORY_SCOPE_WRKGRP);
    else *(lds_b8*)p = x;
}

// ds_write_b16.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_lds_bytex2(void* p, const bytex2& x) {
    if constexpr (is_coherent<Cache>) __scoped_atomic_store_n((lds_b16*)p, x, __ATOMIC_RELAXED, __MEMORY_SCOPE_WRKGRP);
    else *(lds_b16*)p = x;
}

// ds_write_b32.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_lds_bytex4(void* p, const bytex4& x) {
    if constexpr (is_coherent<Cache>) __scoped_atomic_store_n((lds_b32*)p, x, __ATOMIC_RELAXED, __MEMORY_SCOPE_WRKGRP);
    else *(lds_b32*)p = x;
}

// ds_write_b64.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_lds_bytex8(void* p, const bytex8& x) {
    if constexpr (is_coherent<Cache>) __scoped_atomic_store_n((lds_b64*)p, __builtin_bit_cast(u64, x), __ATOMIC_RELAXED, __MEMORY_SCOPE_WRKGRP);
    else *(lds_b64*)p = __builtin_bit_cast(u64, x);
}

// ds_write_b128.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_lds_bytex16(void* p, const bytex16& x) {
    if constexpr (is_coherent<Cache>) store_halves<__MEMORY_SCOPE_WRKGRP>((lds_b64*)p, x);
    else *(lds_b128*)p = x;
}

}  // namespace untyped

template <int Bytes> using bytes_t = choose_t<(Bytes <= 4), unsigned_of<Bytes>, choose_t<Bytes == 8, untyped::bytex8, untyped::bytex16>>;

template <>
struct variants<address_space::global, void> : no_variants {
    static constexpr int widths = 1 | 2 | 4 | 8 | 16, buffered_stores = 1 | 2 | 4 | 8 | 16;

    template <int Width, cache_policy Cache, class... Arguments>
    GFXGEN_INLINE static auto load(const Arguments&... arguments) {
        if constexpr (Width == 1) return untyped::load_global_bytex1<Cache>(arguments...);
        else if constexpr (Width == 2) return untyped::load_global_bytex2<Cache>(arguments...);
        else if constexpr (Width == 4) return untyped::load_global_bytex4<Cache>(arguments...);
        else if constexpr (Width == 8) return untyped::load_global_bytex8<Cache>(arguments...);
        else return untyped::load_global_bytex16<Cache>(arguments...);
    }

    template <int Width, cache_policy Cache, memory_kind Memory, class... Arguments>
    GFXGEN_INLINE static auto store(const Arguments&... arguments) {
        if constexpr (Width == 1) return untyped::store_global_bytex1<Cache, Memory>(arguments...);
        else if constexpr (Width == 2) return untyped::store_global_bytex2<Cache, Memory>(arguments...);
        else if constexpr (Width == 4) return untyped::store_global_bytex4<Cache, Memory>(arguments...);
        else if constexpr (Width == 8) return untyped::store_global_bytex8<Cache, Memory>(arguments...);
        else return untyped::store_global_bytex16<Cache, Memory>(arguments...);
    }
};

template <>
struct variants<address_space::generic, void> : no_variants {
    static constexpr int widths = 1 | 2 | 4 | 8 | 16;

    template <int Width, cache_policy Cache, class... Arguments>
    GFXGEN_INLINE static auto load(const Arguments&... arguments) {
        if constexpr (Width == 1) return untyped::load_generic_bytex1<Cache>(arguments...);
        else if constexpr (Width == 2) return untyped::load_generic_bytex2<Cache>(arguments...);
        else if constexpr (Width == 4) return untyped::load_generic_bytex4<Cache>(arguments...);
        else if constexpr (Width == 8) return untyped::load_generic_bytex8<Cache>(arguments...);
        else return untyped::load_generic_bytex16<Cache>(arguments...);
    }

    template <int Width, cache_policy Cache, memory_kind Memory, class... Arguments>
    GFXGEN_INLINE static auto store(const Arguments&... arguments) {
        if constexpr (Width == 1) return untyped::store_generic_bytex1<Cache, Memory>(arguments...);
        else if constexpr (Width == 2) return untyped::store_generic_bytex2<Cache, Memory>(arguments...);
        else if constexpr (Width == 4) return untyped::store_generic_bytex4<Cache, Memory>(arguments...);
        else if constexpr (Width == 8) return untyped::store_generic_bytex8<Cache, Memory>(arguments...);
        else return untyped::store_generic_bytex16<Cache, Memory>(arguments...);
    }
};

template <>
struct variants<address_space::lds, void> : no_variants {
    static constexpr int widths = 1 | 2 | 4 | 8 | 16;

    template <int Width, cache_policy Cache, class... Arguments>
    GFXGEN_INLINE static auto load(const Arguments&... arguments) {
        if constexpr (Width == 1) return untyped::load_lds_bytex1<Cache>(arguments...);
        else if constexpr (Width == 2) return untyped::load_lds_bytex2<Cache>(arguments...);
        else if constexpr (Width == 4) return untyped::load_lds_bytex4<Cache>(arguments...);
        else if constexpr (Width == 8) return untyped::load_lds_bytex8<Cache>(arguments...);
        else return untyped::load_lds_bytex16<Cache>(arguments...);
    }

    template <int Width, cache_policy Cache, memory_kind Memory, class... Arguments>
    GFXGEN_INLINE static auto store(const Arguments&... arguments) {
        if constexpr (Width == 1) return untyped::store_lds_bytex1<Cache, Memory>(arguments...);
        else if constexpr (Width == 2) return untyped::store_lds_bytex2<Cache, Memory>(arguments...);
        else if constexpr (Width == 4) return untyped::store_lds_bytex4<Cache, Memory>(arguments...);
        else if constexpr (Width == 8) return untyped::store_lds_bytex8<Cache, Memory>(arguments...);
        else return untyped::store_lds_bytex16<Cache, Memory>(arguments...);
    }
};

}  // namespace gfxgen::detail

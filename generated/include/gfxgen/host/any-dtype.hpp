// Generated from variants/untyped.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// Loads and stores of plain bytes on the host. They serve the buffer wrappers, a view whose
// dtype, width or address space has no variant, and on gfx the rarer cache policies of every dtype.
#pragma once

namespace gfxgen::detail {
namespace untyped {

using bytex1 = u8;
using bytex2 = u16;
using bytex4 = u32;
using bytex8 = array<u32, 2>;
using bytex16 = array<u32, 4>;

// ---- address_space::global ----

// a plain access.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bytex1 load_global_bytex1(const void* p) {
    detail::if_coherent_forget_memory<Cache>();
    bytex1 x;
    __builtin_memcpy((void*)&x, p, 1);
    return x;
}

// a plain access.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bytex2 load_global_bytex2(const void* p) {
    detail::if_coherent_forget_memory<Cache>();
    bytex2 x;
    __builtin_memcpy((void*)&x, p, 2);
    return x;
}

// a plain access.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bytex4 load_global_bytex4(const void* p) {
    detail::if_coherent_forget_memory<Cache>();
    bytex4 x;
    __builtin_memcpy((void*)&x, p, 4);
    return x;
}

// a plain access.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bytex8 load_global_bytex8(const void* p) {
    detail::if_coherent_forget_memory<Cache>();
    bytex8 x;
    __builtin_memcpy((void*)&x, p, 8);
    return x;
}

// a plain access.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bytex16 load_global_bytex16(const void* p) {
    detail::if_coherent_forget_memory<Cache>();
    bytex16 x;
    __builtin_memcpy((void*)&x, p, 16);
    return x;
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_global_bytex1(void* p, const bytex1& x) {
    __builtin_memcpy((void*)p, &x, 1);
    detail::if_coherent_forget_memory<Cache>();
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_global_bytex2(void* p, const bytex2& x) {
    __builtin_memcpy((void*)p, &x, 2);
    detail::if_coherent_forget_memory<Cache>();
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_global_bytex4(void* p, const bytex4& x) {
    __builtin_memcpy((void*)p, &x, 4);
    detail::if_coherent_forget_memory<Cache>();
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_global_bytex8(void* p, const bytex8& x) {
    __builtin_memcpy((void*)p, &x, 8);
    detail::if_coherent_forget_memory<Cache>();
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_global_bytex16(void* p, const bytex16& x) {
    __builtin_memcpy((void*)p, &x, 16);
    detail::if_coherent_forget_memory<Cache>();
}

// ---- address_space::generic ----

// a plain access.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bytex1 load_generic_bytex1(const void* p) {
    detail::if_coherent_forget_memory<Cache>();
    bytex1 x;
    __builtin_memcpy((void*)&x, p, 1);
    return x;
}

// a plain access.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bytex2 load_generic_bytex2(const void* p) {
    detail::if_coherent_forget_memory<Cache>();
    bytex2 x;
    __builtin_memcpy((void*)&x, p, 2);
    return x;
}

// a plain access.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bytex4 load_generic_bytex4(const void* p) {
    detail::if_coherent_forget_memory<Cache>();
    bytex4 x;
    __builtin_memcpy((void*)&x, p, 4);
    return x;
}

// a plain access.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bytex8 load_generic_bytex8(const void* p) {
    detail::if_coherent_forget_memory<Cache>();
    bytex8 x;
    __builtin_memcpy((void*)&x, p, 8);
    return x;
}

// a plain access.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bytex16 load_generic_bytex16(const void* p) {
    detail::if_coherent_forget_memory<Cache>();
    bytex16 x;
    __builtin_memcpy((void*)&x, p, 16);
    return x;
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_generic_bytex1(void* p, const bytex1& x) {
    __builtin_memcpy((void*)p, &x, 1);
    detail::if_coherent_forget_memory<Cache>();
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_generic_bytex2(void* p, const bytex2& x) {
    __builtin_memcpy((void*)p, &x, 2);
    detail::if_coherent_forget_memory<Cache>();
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_generic_bytex4(void* p, const bytex4& x) {
    __builtin_memcpy((void*)p, &x, 4);
    detail::if_coherent_forget_memory<Cache>();
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_generic_bytex8(void* p, const bytex8& x) {
    __builtin_memcpy((void*)p, &x, 8);
    detail::if_coherent_forget_memory<Cache>();
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_generic_bytex16(void* p, const bytex16& x) {
    __builtin_memcpy((void*)p, &x, 16);
    detail::if_coherent_forget_memory<Cache>();
}

// ---- address_space::lds ----

// a plain access.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bytex1 load_lds_bytex1(const void* p) {
    detail::if_coherent_forget_memory<Cache>();
    bytex1 x;
    __builtin_memcpy((void*)&x, p, 1);
    return x;
}

// a plain access.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bytex2 load_lds_bytex2(const void* p) {
    detail::if_coherent_forget_memory<Cache>();
    bytex2 x;
    __builtin_memcpy((void*)&x, p, 2);
    return x;
}

// a plain access.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bytex4 load_lds_bytex4(const void* p) {
    detail::if_coherent_forget_memory<Cache>();
    bytex4 x;
    __builtin_memcpy((void*)&x, p, 4);
    return x;
}

// a plain access.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bytex8 load_lds_bytex8(const void* p) {
    detail::if_coherent_forget_memory<Cache>();
    bytex8 x;
    __builtin_memcpy((void*)&x, p, 8);
    return x;
}

// a plain access.
template <cache_policy Cache = cache_policy::normal>
GFXGEN_INLINE bytex16 load_lds_bytex16(const void* p) {
    detail::if_coherent_forget_memory<Cache>();
    bytex16 x;
    __builtin_memcpy((void*)&x, p, 16);
    return x;
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_lds_bytex1(void* p, const bytex1& x) {
    __builtin_memcpy((void*)p, &x, 1);
    detail::if_coherent_forget_memory<Cache>();
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_lds_bytex2(void* p, const bytex2& x) {
    __builtin_memcpy((void*)p, &x, 2);
    detail::if_coherent_forget_memory<Cache>();
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_lds_bytex4(void* p, const bytex4& x) {
    __builtin_memcpy((void*)p, &x, 4);
    detail::if_coherent_forget_memory<Cache>();
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_lds_bytex8(void* p, const bytex8& x) {
    __builtin_memcpy((void*)p, &x, 8);
    detail::if_coherent_forget_memory<Cache>();
}

// a plain access.
template <cache_policy Cache = cache_policy::normal, memory_kind Memory = memory_kind::device>
GFXGEN_INLINE void store_lds_bytex16(void* p, const bytex16& x) {
    __builtin_memcpy((void*)p, &x, 16);
    detail::if_coherent_forget_memory<Cache>();
}

}  // namespace untyped

template <int Bytes> using bytes_t = choose_t<(Bytes <= 4), unsigned_of<Bytes>, choose_t<Bytes == 8, untyped::bytex8, untyped::bytex16>>;

template <>
struct variants<address_space::global, void> : no_variants {
    static constexpr int widths = 1 | 2 | 4 | 8 | 16;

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

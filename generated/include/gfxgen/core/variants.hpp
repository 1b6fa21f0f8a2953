// Generated from core/variants.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// How a view finds the variant for (space, dtype, width). Each dtype's header binds its own.
#pragma once

namespace gfxgen::detail {

// Whole bytes move in the same way whatever they mean, so a view of indices or weights can load
// and store even if its dtype was not generated.
template <address_space Space, class T, int N>
struct accesses {
    static_assert(N * bits_of<T> >= 8, "gfxgen: this address space was not generated; add it to --space");

    template <cache_policy Cache, class Site>
    GFXGEN_INLINE static thread_buffer<T, N> read(const Site& at) {
        if constexpr (is<Space, address_space::vgpr>) return load_registers<T, N>(at);
        else return load<thread_buffer<T, N>, Cache>(at);
    }

    template <cache_policy Cache, memory_kind, class Site>
    GFXGEN_INLINE static void write(const Site& at, const thread_buffer<T, N>& x) {
        if constexpr (is<Space, address_space::vgpr>) store_registers(at, x);
        else store<Cache>(at, x);
    }
};

template <address_space Space, class T, int N>
struct atomics {
    static constexpr bool generated = false;
};

}  // namespace gfxgen::detail

#define GFXGEN_BIND_ACCESSES(space, T, N)                                                                  \
    template <>                                                                                            \
    struct accesses<address_space::space, ::gfxgen::T, N> {                                                \
        template <cache_policy Cache, class Site>                                                          \
        GFXGEN_INLINE static auto read(const Site& at) { return load_##space##_##T##x##N<Cache>(at); }     \
        template <cache_policy Cache, memory_kind Memory, class Site, class X>                             \
        GFXGEN_INLINE static void write(const Site& at, const X& value) {                                  \
            store_##space##_##T##x##N<Cache, Memory>(at, value);                                           \
        }                                                                                                  \
    };

#define GFXGEN_BIND(space, T, N)                                                                           \
    GFXGEN_BIND_ACCESSES(space, T, N)                                                                      \
    template <>                                                                                            \
    struct atomics<address_space::space, ::gfxgen::T, N> {                                                 \
        static constexpr bool generated = true;                                                            \
        template <class Op, memory_kind Memory, bool Fetch, class Site, class X>                           \
        GFXGEN_INLINE static X apply(const Site& at, const X& value) {                                     \
            if constexpr (same<Op, op_add>) return atomic_add_##space##_##T##x##N<Memory, Fetch>(at, value); \
            else if constexpr (same<Op, op_max>) return atomic_max_##space##_##T##x##N<Memory, Fetch>(at, value); \
            else return atomic_min_##space##_##T##x##N<Memory, Fetch>(at, value);                          \
        }                                                                                                  \
    };

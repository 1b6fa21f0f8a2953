// Generated from host/memory.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// What the variants of the host need.
#pragma once

namespace gfxgen::detail {

// The compiler keeps no value of memory across this, and holds no store back past it.
template <cache_policy Cache>
GFXGEN_INLINE void if_coherent_forget_memory() {
    if constexpr (is_coherent<Cache>) asm volatile("" : : : "memory");
}

inline constexpr int widest_swap_bytes = 8;

// A word for a compare-and-swap loop, and what it was last seen to hold. Bits are compared, so a loop ends on NaN too.
template <class Word, memory_kind>
struct generic_word {
    void* p;
    Word seen = __atomic_load_n(static_cast<Word*>(p), __ATOMIC_RELAXED);

    // Sequentially consistent, so that the compiler moves no access to a neighbour across it.
    GFXGEN_INLINE bool compare_exchange(Word desired) {
        return __atomic_compare_exchange_n(static_cast<Word*>(p), &seen, desired, false, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST);
    }
};

template <class Word, memory_kind Memory> using global_word = generic_word<Word, Memory>;
template <class Word, memory_kind Memory> using lds_word = generic_word<Word, Memory>;

}  // namespace gfxgen::detail

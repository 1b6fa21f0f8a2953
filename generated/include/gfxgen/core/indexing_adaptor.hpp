// Generated from core/indexing_adaptor.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// The row that a thread gathers from or scatters to: read once, then kept in a register.
#pragma once

namespace gfxgen {
namespace detail {

template <class Index> inline constexpr bool is_constant = false;
template <int Value> inline constexpr bool is_constant<constant<Value>> = true;

}  // namespace detail

template <class Index>
class indexing_adaptor {
public:
    constexpr indexing_adaptor() = default;
    GFXGEN_INLINE constexpr explicit indexing_adaptor(Index lower) : lower_(lower) {}

    // Every upper index of this thread maps to the one cached index.
    template <class Upper = int>
    GFXGEN_INLINE constexpr Index lower_index(Upper = {}) const { return lower_; }

    // A step passes through, and leaves the cached index as it is.
    template <class Step>
    GFXGEN_INLINE constexpr Step lower_step(Step upper_step) const { return upper_step; }

    GFXGEN_INLINE static constexpr bool is_known_at_compile_time() { return detail::is_constant<Index>; }

private:
    Index lower_{};
};

template <class Index>
GFXGEN_INLINE constexpr indexing_adaptor<Index> make_indexing_adaptor(Index lower) {
    return indexing_adaptor<Index>(lower);
}

}  // namespace gfxgen

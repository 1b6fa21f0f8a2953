// Generated from core/variants.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// What variants ask of their template arguments, and how a view finds its variants.
#pragma once

namespace gfxgen::detail {

template <memory_kind Memory> inline constexpr bool is_device = Memory == memory_kind::device;
template <cache_policy Cache> inline constexpr bool is_normal = Cache == cache_policy::normal;

// Each access with such a policy reaches memory, in every turn of a loop.
template <cache_policy Cache>
inline constexpr bool is_coherent = Cache == cache_policy::device_coherent || Cache == cache_policy::system_coherent;

struct two_words { u64 low, high; };

// The word with `field` in place of its bits `mask << shift`.
GFXGEN_INLINE u32 with_field(u32 word, u32 shift, u32 mask, u32 field) { return (word & ~(mask << shift)) | (field & mask) << shift; }

// Each dtype's header defines these: load, store, atomic_add, atomic_max and atomic_min, which call
// the variant of a given width, and those members of no_variants that are otherwise.
template <address_space Space, class T>
struct variants;

struct no_variants {
    // Sets of widths: all that were generated, and those that also take a descriptor.
    static constexpr int widths = 0, buffered_stores = 0, buffered_adds = 0, buffered_extremes = 0;

    // The bytes that one atomic instruction takes, and so must be aligned to. Zero for a loop.
    template <memory_kind, bool Fetch> static constexpr int add_bytes = 0;
    template <memory_kind, bool Fetch> static constexpr int extreme_bytes = 0;
};

// A dtype's header overloads this. So it may come after a view of that dtype was first used.
template <address_space Space, class T> struct view_of {};
no_variants variants_for(...);

// Whole bytes move in the same way whatever they mean, so a view of indices or weights can load and
// store even if its dtype was not generated. A target's any-dtype.hpp has these, by size in bytes.
template <address_space Space> using untyped_variants = variants<Space, void>;

// A target's lds.hpp specialises this for each layout that it has an instruction for.
template <transpose_layout>
struct transposed_read {
    static constexpr bool is_native = false;
};

}  // namespace gfxgen::detail

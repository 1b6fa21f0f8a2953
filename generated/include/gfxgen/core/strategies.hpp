// Generated from core/strategies.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// The ways in which variants use the target's instructions. Each atomic returns the old value.
#pragma once

namespace gfxgen::detail {

// One native instruction for each of its operands in x.
template <class Instruction, memory_kind Memory, bool Fetch, class Site, class X>
GFXGEN_INLINE X issue(const Site& at, const X& x) {
    using Operand = typename Instruction::operand;
    X old{};
    if ((Site::buffered && Instruction::has_buffer_form) || at.in_range) {
        GFXGEN_UNROLL
        for (u32 k = 0; k < sizeof(X) / sizeof(Operand); ++k) {
            const Operand operand = x.template get_as<Operand>(k);
            old.set_as(k, Instruction::template apply<Memory, Fetch>(at + k * sizeof(Operand), operand));
        }
    }
    return old;
}

// Float max or min as integer atomics. With the sign clear, floats order as signed integers; with
// it set, as unsigned ones in reverse. A NaN is given the sign that puts it beyond every number.
template <class Op, class IfPositive, class IfNegative, memory_kind Memory, bool Fetch, class Site, class T, int N>
GFXGEN_INLINE thread_buffer<T, N> by_sign(const Site& at, const thread_buffer<T, N>& x) {
    using Bits = unsigned_of<sizeof(T)>;
    constexpr Bits sign = Bits(1) << (bits_of<T> - 1);
    constexpr Bits nan = same<Op, op_max> ? ~sign : ~Bits(0);
    thread_buffer<T, N> old{};
    GFXGEN_UNROLL
    for (int k = 0; k < N; ++k) {
        const thread_buffer<Bits, 1> bits(is_nan(x[k]) ? nan : bits_in(x[k]));
        const bool negative = bits[0] >= sign;
        const Site element = at + k * sizeof(T);
        const auto if_positive = issue<IfPositive, Memory, Fetch>(element.only_if(!negative), bits);
        const auto if_negative = issue<IfNegative, Memory, Fetch>(element.only_if(negative), bits);
        old[k] = bit_cast<T>(negative ? if_negative[0] : if_positive[0]);
    }
    return old;
}

// Replaces a word with change(word). It compares bits, so it also ends on NaN.
template <class Word, memory_kind Memory, address_space Space, class Change>
GFXGEN_INLINE Word change_word(const pointer_site<Space>& at, Change change) {
    Word seen = peek<Word, Memory>(at), expected;
    do {
        expected = seen;
        seen = swap_if_equal<Memory>(at, expected, change(expected));
    } while (seen != expected);
    return seen;
}

// Sixteen nibbles go as two halves in turn, or the compiler decodes them all at once and spills.
template <class Op, class T, int N>
GFXGEN_INLINE thread_buffer<T, N> apply_to_word(thread_buffer<T, N> old, const thread_buffer<T, N>& x) {
#if defined(__HIP_DEVICE_COMPILE__)
    if constexpr (is_packed<T> && N == 16) {
        const auto in_turn = [](const thread_buffer<T, 8>& half) {
            u32 bits = bit_cast<u32>(half);
            asm volatile("" : "+v"(bits));
            return bit_cast<thread_buffer<T, 8>>(bits);
        };
        GFXGEN_UNROLL
        for (int k = 0; k < 2; ++k) set_part(old, k, in_turn(Op::of(in_turn(part<8>(old, k)), in_turn(part<8>(x, k)))));
        return old;
    }
#endif
    return Op::of(old, x);
}

// One compare-and-swap loop for each word of x.
template <class Op, int WordBytes, memory_kind Memory, address_space Space, class T, int N>
GFXGEN_INLINE thread_buffer<T, N> swap_loop(const pointer_site<Space>& at, const thread_buffer<T, N>& x) {
    using Word = swap_word<WordBytes>;
    constexpr int lanes = 8 * WordBytes / bits_of<T>;
    using Part = thread_buffer<T, lanes>;
    thread_buffer<T, N> old{};
    if (at.in_range) {
        GFXGEN_UNROLL
        for (int k = 0; k < N / lanes; ++k) {
            const Part operand = part<lanes>(x, k);
            const Word seen = change_word<Word, Memory>(at + k * WordBytes, [&](Word word) {
                return bit_cast<Word>(apply_to_word<Op>(bit_cast<Part>(word), operand));
            });
            set_part(old, k, bit_cast<Part>(seen));
        }
    }
    return old;
}

// Replaces an X of less than four bytes with change(X), through its aligned word. The other bits
// of the word are written back as they were.
template <class X, memory_kind Memory, address_space Space, class Change>
GFXGEN_INLINE X change_in_word(const pointer_site<Space>& at, Change change) {
    if (!at.in_range) return X{};
    constexpr u32 mask = (1u << vector_traits<X>::size * bits_of<scalar_t<X>>) - 1;
    const u32 byte = u32(reinterpret_cast<u64>(at.address)) % 4;
    const u32 shift = 8 * byte + 4 * at.nibble;
    const u32 seen = change_word<u32, Memory>(pointer_site<Space>{at.address - byte}, [&](u32 word) {
        const u32 changed = bits_in(change(from_bits<X>(word >> shift & mask))) & mask;
        return (word & ~(mask << shift)) | changed << shift;
    });
    return from_bits<X>(seen >> shift & mask);
}

template <class Op, memory_kind Memory, address_space Space, class X>
GFXGEN_INLINE X swap_in_word(const pointer_site<Space>& at, const X& x) {
    return change_in_word<X, Memory>(at, [&](const X& old) { return Op::of(old, x); });
}

template <class X, cache_policy Cache, class Site>
GFXGEN_INLINE X load_nibble(const Site& at) {
    return from_bits<X>(load<u8, Cache>(at) >> 4 * at.nibble & 0xF);
}

// Element by element and in the array's own type, so that the compiler can keep it in registers.
template <class T, int N>
GFXGEN_INLINE thread_buffer<T, N> load_registers(const pointer_site<address_space::vgpr>& at) {
    thread_buffer<T, N> x{};
    if (!at.in_range) return x;
    const T* source = reinterpret_cast<const T*>(at.address);
    if constexpr (is_packed<T> && N == 1) {
        x[0] = T{u8(source->bits >> 4 * at.nibble)};
    } else {
        GFXGEN_UNROLL
        for (u32 k = 0; k < sizeof(x) / sizeof(T); ++k) x.data[k] = source[k];
    }
    return x;
}

template <class T, int N>
GFXGEN_INLINE void store_registers(const pointer_site<address_space::vgpr>& at, const thread_buffer<T, N>& x) {
    if (!at.in_range) return;
    T* target = reinterpret_cast<T*>(at.address);
    if constexpr (is_packed<T> && N == 1) {
        nibble_reference<T>(*target, at.nibble) = x[0];
    } else {
        GFXGEN_UNROLL
        for (u32 k = 0; k < sizeof(x) / sizeof(T); ++k) target[k] = x.data[k];
    }
}

}  // namespace gfxgen::detail

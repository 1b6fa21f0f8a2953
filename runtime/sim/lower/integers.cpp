#include "sim/lower/integers.hpp"

#include "sim/engine/control.hpp"
#include "support/text.hpp"

namespace gfxgen::runtime::sim {
namespace {

using enum ir::Opcode;

template <class U>
constexpr U32 kTopBit = 8 * sizeof(U) - 1;

template <class U>
U all_if_negative(U x) {
  return -(x >> kTopBit<U>);
}

/// Work is done in 32, 64 or 128 bits.
std::size_t working_bits(const Type& type) {
  if (type.bits() > 128) throw NotModelled(concat("arithmetic on ", type.str()));
  return std::max<std::size_t>(std::bit_ceil(type.bits()), 32);
}

template <class Function>
Operation in_bits(std::size_t bits, Function function) {
  return bits == 32   ? lanewise<U32, U32>(function)
         : bits == 64 ? lanewise<U64, U64>(function)
                      : lanewise<U128, U128>(function);
}

template <class U>
U quotient(U a, U b) {
  b += b == 0 ? 1 : 0;
  // CPUs divide many doubles at once, and integers one by one.
  if constexpr (sizeof(U) == 4) {
    const auto half = static_cast<std::int32_t>(static_cast<double>(a) / b / 2);
    const U even = 2 * static_cast<U>(half);
    return even + (a - even * b >= b ? 1 : 0);
  } else {
    return a / b;
  }
}

template <class U>
U signed_quotient(U a, U b) {
  const U a_sign = all_if_negative(a);
  const U b_sign = all_if_negative(b);
  const U sign = a_sign ^ b_sign;
  return (quotient<U>((a ^ a_sign) - a_sign, (b ^ b_sign) - b_sign) ^ sign) - sign;
}

Pair sum(Pair a, Pair b) {
  const U32 low = a.low + b.low;
  return {low, a.high + b.high + (low < a.low ? 1 : 0)};
}

/// The chip takes a shift's low bits alone.
Operation operation_for(ir::Opcode opcode, std::size_t bits) {
  switch (opcode) {
    case add:
      if (bits == 64) return lanewise<Pair, Pair>([](Pair a, Pair b) { return sum(a, b); });
      return in_bits(bits, [](auto a, auto b) { return a + b; });
    case sub:
      return in_bits(bits, [](auto a, auto b) { return a - b; });
    case mul:
      return in_bits(bits, [](auto a, auto b) { return a * b; });
    case udiv:
      return in_bits(bits, [](auto a, auto b) { return quotient(a, b); });
    case sdiv:
      return in_bits(bits, [](auto a, auto b) { return signed_quotient(a, b); });
    case shl:
      return in_bits(bits, []<class U>(U a, U b) { return a << (b & kTopBit<U>); });
    case lshr:
      return in_bits(bits, []<class U>(U a, U b) { return a >> (b & kTopBit<U>); });
    default:
      return in_bits(bits, []<class U>(U a, U b) {
        return (a ^ all_if_negative(a)) >> (b & kTopBit<U>)^all_if_negative(a);
      });
  }
}

Value on_bits(Builder& builder, ir::Opcode opcode, const Value& a, const Value& b) {
  const Operation operation =
      opcode == bit_and  ? lanewise<U32, U32>([](U32 x, U32 y) { return x & y; })
      : opcode == bit_or ? lanewise<U32, U32>([](U32 x, U32 y) { return x | y; })
                         : lanewise<U32, U32>([](U32 x, U32 y) { return x ^ y; });
  const U64 neutral = opcode == bit_and ? UINT32_MAX : 0;
  Value result{a.type, {}};
  for (std::size_t k = 0; k < a.rows.size(); ++k) {
    const Rows x = {a.rows[k]};
    const Rows y = {b.rows[k]};
    result.rows.push_back(builder.known(y) == neutral   ? x[0]
                          : builder.known(x) == neutral ? y[0]
                                                        : builder.compute(operation, {x, y})[0]);
  }
  return result;
}

/// The optimiser takes wide vectors apart by such shifts, so they work at any width.
Value shift_by_constant(Builder& builder, ir::Opcode opcode, const Value& a, std::size_t by) {
  Value result = builder.constant(a.type);
  const std::size_t kept = a.type.bits() - by;
  if (opcode == shl) {
    builder.replace(result.rows, by, kept, builder.slice(a.rows, 0, kept));
    return result;
  }
  const Value rest{Type::integer(static_cast<U32>(kept)), builder.slice(a.rows, by, kept)};
  return resize(builder, rest, a.type.bits(), opcode == ashr);
}

void check_division(Builder& builder, const Value& a, const Value& b, bool is_signed) {
  const auto is = [&](const Value& x, U128 bits) {
    return compare_integers(builder, "eq", x, builder.constant(x.type, bits));
  };
  Value is_bad = is(b, 0);
  if (const Value is_minus_one = is(b, ~U128{0});
      is_signed && builder.known(is_minus_one.rows) != 0) {
    const Value is_lowest = is(a, U128{1} << (a.type.bits() - 1));
    is_bad = on_bits(builder, bit_or, is_bad, on_bits(builder, bit_and, is_minus_one, is_lowest));
  }
  if (builder.known(is_bad.rows) == 0) return;
  builder.effect({}, {&is_bad, 1}, [](Wave& wave) {
    if (const Lanes lanes = lanes_where(wave, wave.operand(0, 1).row(0)); lanes != 0)
      throw Fault(first_of(lanes), "integer division by zero, or of the lowest number by -1");
  });
}

}  // namespace

Value integer_operation(Builder& builder, ir::Opcode opcode, const Value& a, const Value& b) {
  require_types(a.type.bits() == b.type.bits() && a.type.bits() != 0);
  if (opcode >= bit_and) return on_bits(builder, opcode, a, b);
  if (const auto by = builder.known(b.rows);
      opcode >= shl && a.type.bits() > 32 && by && *by < a.type.bits()) {
    return shift_by_constant(builder, opcode, a, *by);
  }
  if (opcode == urem || opcode == srem) {
    const Value times = integer_operation(builder, opcode == urem ? udiv : sdiv, a, b);
    return integer_operation(builder, sub, a, integer_operation(builder, mul, times, b));
  }
  const std::size_t bits = working_bits(a.type);
  if (opcode == udiv || opcode == sdiv) check_division(builder, a, b, opcode == sdiv);
  const Rows result = builder.compute(
      operation_for(opcode, bits), {resize(builder, a, bits, opcode == sdiv || opcode == ashr).rows,
                                    resize(builder, b, bits, opcode == sdiv).rows});
  return {a.type, builder.slice(result, 0, a.type.bits())};
}

Value compare_integers(Builder& builder, std::string_view predicate, const Value& a,
                       const Value& b) {
  require_types(a.type.bits() == b.type.bits() && predicate.size() >= 2);
  const bool is_signed = predicate.starts_with('s');
  const std::size_t bits = working_bits(a.type);
  Rows x = resize(builder, a, bits, is_signed).rows;
  Rows y = resize(builder, b, bits, is_signed).rows;
  const std::string_view relation = predicate.substr(predicate.size() - 2);
  // Each is "differs" or "is less", perhaps with its operands swapped or its result inverted.
  if (relation == "gt" || relation == "le") std::swap(x, y);
  const Rows invert =
      builder.word(relation == "eq" || relation == "ge" || relation == "le" ? 1 : 0);
  const Rows sign = builder.word(is_signed ? 1U << 31 : 0);
  const auto with = [&](auto narrow, auto pair, auto wide) {
    const Operation operation = bits == 32   ? lanewise<U32, U32, U32, U32>(narrow)
                                : bits == 64 ? lanewise<Pair, Pair, U32, U32>(pair)
                                             : lanewise<U128, U128, U32, U32>(wide);
    return Value{Type::integer(1), builder.compute(operation, {x, y, sign, invert})};
  };
  if (predicate == "eq" || predicate == "ne") {
    const auto differs = [](auto p, auto q, U32, U32 flip) { return U32{p != q} ^ flip; };
    const auto halves_differ = [](Pair p, Pair q, U32, U32 flip) {
      return U32{((p.low ^ q.low) | (p.high ^ q.high)) != 0} ^ flip;
    };
    return with(differs, halves_differ, differs);
  }
  if (!contains("gt ge lt le", relation) ||
      !contains("su", predicate.substr(0, predicate.size() - 2)))
    fail("'", predicate, "' is no comparison of integers");
  const auto is_less = []<class U>(U p, U q, U32 bit, U32 flip) {
    const U top = U{bit} << (kTopBit<U> - 31);
    return U32{(p ^ top) < (q ^ top)} ^ flip;
  };
  const auto halves_are_less = [](Pair p, Pair q, U32 top, U32 flip) {
    return (U32{(p.high ^ top) < (q.high ^ top)} | (U32{p.high == q.high} & U32{p.low < q.low})) ^
           flip;
  };
  return with(is_less, halves_are_less, is_less);
}

Value resize(Builder& builder, const Value& value, std::size_t bits, bool is_signed) {
  const std::size_t from = value.type.bits();
  require_types(from != 0 && bits != 0);
  Value result{Type::integer(static_cast<U32>(bits)), value.rows};
  if (bits > from) {
    Rows filler = builder.word(0);
    if (is_signed) {
      const Operation extend = lanewise<U32, U32, U32>(
          [](U32 x, U32 up, U32 down) { return static_cast<std::int32_t>(x << up) >> down; });
      const Rows top = {value.rows.back()};
      const Rows spare = builder.word(static_cast<U32>(-from % 32));
      filler = builder.compute(extend, {top, spare, builder.word(31)});
      if (from % 32 != 0) result.rows.back() = builder.compute(extend, {top, spare, spare})[0];
    }
    result.rows.resize(result.type.registers(), filler[0]);
  }
  if (bits < from || (bits > from && is_signed)) result.rows = builder.slice(result.rows, 0, bits);
  return result;
}

Value choose(Builder& builder, const Value& condition, const Value& yes, const Value& no) {
  require_types(yes.rows.size() == no.rows.size() && condition.type.bits() == 1);
  if (const auto known = builder.known(condition.rows)) return *known != 0 ? yes : no;
  const Operation operation =
      lanewise<U32, U32, U32>([](U32 which, U32 a, U32 b) { return which != 0 ? a : b; });
  Value result{yes.type, yes.rows, yes.argument == no.argument ? yes.argument : -1};
  for (std::size_t k = 0; k < yes.rows.size(); ++k) {
    if (yes.rows[k] != no.rows[k])
      result.rows[k] = builder.compute(operation, {condition.rows, {yes.rows[k]}, {no.rows[k]}})[0];
  }
  return result;
}

Value advance(Builder& builder, const Value& pointer, const Value& index, std::uint64_t step) {
  const std::size_t bits = pointer.type.bits();
  Value offset = resize(builder, index, bits, true);
  Value result = pointer;
  if (bits == 64 && !builder.known(offset.rows) && std::has_single_bit(step) && step <= 1U << 31) {
    result.rows = builder.compute(
        lanewise<Pair, Pair, U32>([](Pair base, Pair k, U32 by) {
          return sum(base, {k.low << by, k.high << by | k.low >> 1 >> (31 - by)});
        }),
        {pointer.rows, offset.rows, builder.word(static_cast<U32>(std::countr_zero(step)))});
    return result;
  }
  if (step != 1)
    offset = integer_operation(builder, mul, offset, builder.constant(offset.type, step));
  if (builder.known(offset.rows) != 0)
    result.rows = integer_operation(builder, add, pointer, offset).rows;
  return result;
}

}  // namespace gfxgen::runtime::sim

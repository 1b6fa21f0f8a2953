#include "sim/models/atomics.hpp"

#include <cmath>
#include <map>

#include "sim/models/small_float.hpp"
#include "support/text.hpp"

namespace gfxgen::runtime::sim {

struct Atomic::Inputs {
  std::uint64_t old;
  std::uint64_t x;
  std::uint64_t expected;
  const Type& type;

  /// With the sign bit inverted, signed numbers compare as unsigned ones.
  [[nodiscard]] bool x_is_less() const {
    const std::uint64_t sign = std::uint64_t{1} << (type.element_bits - 1);
    return (x ^ sign) < (old ^ sign);
  }
};

namespace {

using U64 = std::uint64_t;
using In = const Atomic::Inputs&;
using Function = U64 (*)(In);

double decode(U64 bits, Type::Kind kind) {
  const auto word = static_cast<std::uint32_t>(bits);
  if (kind == Type::Kind::f64) return std::bit_cast<double>(bits);
  if (kind == Type::Kind::f32) return std::bit_cast<float>(word);
  return kind == Type::Kind::f16 ? kF16.decode(word) : kBf16.decode(word);
}

U64 encode(double value, Type::Kind kind) {
  if (kind == Type::Kind::f64) return std::bit_cast<U64>(value);
  if (kind == Type::Kind::f32) return std::bit_cast<std::uint32_t>(static_cast<float>(value));
  return kind == Type::Kind::f16 ? kF16.encode(value) : kBf16.encode(value);
}

/// A double is wide enough that rounding a sum twice gives what once would.
template <auto Operation>
U64 on_floats(In in) {
  const Type::Kind kind = in.type.kind;
  U64 result = 0;
  for (std::size_t bit = 0; bit < in.type.bits(); bit += in.type.element_bits)
    result |= encode(Operation(decode(in.old >> bit, kind), decode(in.x >> bit, kind)), kind)
              << bit;
  return result;
}

/// The most common by far.
U64 add_f32(In in) {
  return encode(decode(in.old, Type::Kind::f32) + decode(in.x, Type::Kind::f32), Type::Kind::f32);
}

template <bool IsMax, bool SkipsNan>
double extreme(double a, double b) {
  if (std::isunordered(a, b)) return std::isnan(a) == SkipsNan ? b : a;
  return (a == b ? std::signbit(a) : a < b) == IsMax ? b : a;
}

const std::map<std::string_view, Function>& functions() {
  static const std::map<std::string_view, Function> kFunctions = {
      {"xchg", [](In in) { return in.x; }},
      {"cmpswap", [](In in) { return in.old == in.expected ? in.x : in.old; }},
      {"add", [](In in) { return in.old + in.x; }},
      {"sub", [](In in) { return in.old - in.x; }},
      {"and", [](In in) { return in.old & in.x; }},
      {"nand", [](In in) { return ~(in.old & in.x); }},
      {"or", [](In in) { return in.old | in.x; }},
      {"xor", [](In in) { return in.old ^ in.x; }},
      {"max", [](In in) { return in.x_is_less() ? in.old : in.x; }},
      {"min", [](In in) { return in.x_is_less() ? in.x : in.old; }},
      {"umax", [](In in) { return std::max(in.old, in.x); }},
      {"umin", [](In in) { return std::min(in.old, in.x); }},
      {"uinc_wrap", [](In in) { return in.old >= in.x ? 0 : in.old + 1; }},
      {"udec_wrap", [](In in) { return in.old == 0 || in.old > in.x ? in.x : in.old - 1; }},
      {"usub_cond", [](In in) { return in.old >= in.x ? in.old - in.x : in.old; }},
      {"usub_sat", [](In in) { return in.old >= in.x ? in.old - in.x : 0; }},
      {"fadd", on_floats<std::plus<>{}>},
      {"fsub", on_floats<std::minus<>{}>},
      {"fmax", on_floats<extreme<true, true>>},
      {"fmin", on_floats<extreme<false, true>>},
      {"fmaximum", on_floats<extreme<true, false>>},
      {"fminimum", on_floats<extreme<false, false>>},
  };
  return kFunctions;
}

template <class Work>
void with_word(std::size_t bytes, Work work) {
  if (bytes == 8) return work(U64{});
  if (bytes == 4) return work(std::uint32_t{});
  bytes == 2 ? work(std::uint16_t{}) : work(std::uint8_t{});
}

}  // namespace

Atomic::Atomic(std::string_view operation, const Type& type) : type_(type) {
  const auto found = functions().find(operation);
  const bool suits =
      operation.starts_with('f') ? type.is_float() : type.length == 0 || operation == "xchg";
  if (found == functions().end() || !suits || type.bits() < 8 || type.bits() > 64 ||
      !std::has_single_bit(type.bits()))
    throw NotModelled(concat("an atomic ", operation, " of ", type.str()));
  function_ =
      operation == "fadd" && type == Type::floating(Type::Kind::f32) ? add_f32 : found->second;
}

void Atomic::apply(Wave& wave, const Access& access, Lanes lanes, const Addresses& addresses,
                   const Operand& operand, const Operand& expected, const Operand& old) const {
  Places places;
  locate(wave, access, lanes, addresses, places);
  const Addresses xs = addresses_in(operand);
  const Addresses expectations = addresses_in(expected);
  const Lanes earlier = low_bits(wave.block->random.below(kMostLanes));
  bool has_changed = false;
  Addresses olds;
  with_word(access.bytes, [&]<class Word>(Word) {
    for (const Lanes part : {lanes & ~earlier, lanes & earlier}) {
      for (const std::uint32_t lane : each(part)) {
        Word before = 0;
        std::memcpy(&before, places[lane], sizeof(Word));
        const auto after =
            static_cast<Word>(function_({before, xs[lane], expectations[lane], type_}));
        std::memcpy(places[lane], &after, sizeof(Word));
        has_changed |= after != before;
        olds[lane] = before;
      }
    }
  });
  for (std::size_t k = 0; k < old.registers(); ++k) {
    Row& row = old.row(k);
    for_lanes(lanes, [&](std::uint32_t lane) {
      row[lane] = static_cast<std::uint32_t>(olds[lane] >> 32 * k);
    });
  }
  if (has_changed) note_change(wave, access.space);
}

}  // namespace gfxgen::runtime::sim

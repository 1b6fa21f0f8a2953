// What joins a wave's lanes to its scalars: masks, reads and writes of one lane, and reductions.
#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>

#include "sim/models/lane_by_lane.hpp"
#include "sim/models/model.hpp"
#include "sim/models/permutes.hpp"

namespace gfxgen::runtime::sim {
namespace {

using Word = std::uint32_t;

/// Gives every lane a number of up to 64 bits.
void give_all(const Call& call, std::uint64_t bits) {
  const Operand result = call.result();
  result.row(0).fill(static_cast<Word>(bits));
  if (result.registers() > 1) result.row(1).fill(static_cast<Word>(bits >> 32));
}

std::uint64_t bits_of(const Operand& value, Word lane) {
  return value.registers() > 1 ? value.get<std::uint64_t>(lane) : value.get<Word>(lane);
}

std::int64_t sign_extended(std::uint64_t value, Word bits) {
  return static_cast<std::int64_t>(value << (64 - bits)) >> (64 - bits);
}

template <Word FirstLane>
void count_lower_lanes(const Call& call) {
  const Row& mask = call.argument(0).row(0);
  const Row& base = call.argument(1).row(0);
  Row& result = call.result().row(0);
  const Word wave_size = call.chip().wave_size;
  // Nearly every use has one mask for the wave, so a lane's count follows from its neighbour's.
  Word count = 0;
  for (Word lane = 0; lane < wave_size; ++lane) {
    const Lanes counted = Lanes{mask[lane]} << FirstLane;
    if (lane > 0 && mask[lane] == mask[lane - 1]) {
      count += has(counted, lane - 1) ? 1 : 0;
    } else {
      count = static_cast<Word>(std::popcount(counted & low_bits(lane)));
    }
    result[lane] = base[lane] + count;
  }
}

void ballot(const Call& call) {
  const Row& votes = call.argument(0).row(0);
  const Word wave_size = call.chip().wave_size;
  Lanes mask = 0;
  for (Word lane = 0; lane < wave_size; ++lane) mask |= Lanes{votes[lane] & 1} << lane;
  give_all(call, mask & call.active());
}

void inverse_ballot(const Call& call) {
  call.require_uniform(0, "an inverse ballot's mask");
  const Lanes mask = bits_of(call.argument(0), first_of(call.active()));
  Row& result = call.result().row(0);
  for (const Word lane : each(mask & call.active())) result[lane] = 1;
}

/// A comparison is the set of outcomes that make it true. These bits are those of LLVM's float
/// predicates.
enum Outcome : std::uint8_t { kEqual = 1, kGreater = 2, kLess = 4, kUnordered = 8 };

template <class T>
Outcome compare(T a, T b) {
  return a == b ? kEqual : a > b ? kGreater : a < b ? kLess : kUnordered;
}

template <class OutcomeOf>
Action ballot_of(std::uint64_t outcomes, OutcomeOf outcome_of) {
  return [=](const Call& call) {
    const Operand a = call.argument(0);
    const Operand b = call.argument(1);
    Lanes mask = 0;
    for (const Word lane : each(call.active())) {
      if ((outcome_of(a, b, lane) & outcomes) != 0) mask |= Lanes{1} << lane;
    }
    give_all(call, mask);
  };
}

Action bind_integer_comparison(const Site& site) {
  // LLVM numbers them from 32: eq, ne, and then gt, ge, lt and le, unsigned and signed.
  constexpr auto kOutcomes = std::to_array<Word>(
      {kEqual, kGreater | kLess, kGreater, kGreater | kEqual, kLess, kLess | kEqual});
  const std::uint64_t predicate = site.constant(2) - 32;
  const Type& type = argument_type(site, 0);
  const Word bits = type.element_bits;
  if (predicate > 9 || type.length != 0 || bits == 0 || bits > 64) return {};
  const bool is_signed = predicate >= kOutcomes.size();
  return ballot_of(kOutcomes[is_signed ? predicate - 4 : predicate],
                   [=](const Operand& a, const Operand& b, Word lane) {
                     const std::uint64_t x = bits_of(a, lane);
                     const std::uint64_t y = bits_of(b, lane);
                     return is_signed ? compare(sign_extended(x, bits), sign_extended(y, bits))
                                      : compare(x, y);
                   });
}

Action bind_float_comparison(const Site& site) {
  const std::uint64_t predicate = site.constant(2);
  if (predicate > 15) return {};
  return for_float_type(argument_type(site, 0), [&]<class T>(T) {
    return ballot_of(predicate, [](const Operand& a, const Operand& b, Word lane) {
      return compare(static_cast<double>(a.get<T>(lane)), static_cast<double>(b.get<T>(lane)));
    });
  });
}

void broadcast(const Call& call, Word source) {
  const Operand value = call.argument(0);
  const Operand result = call.result();
  for (std::size_t k = 0; k < result.registers(); ++k) result.row(k).fill(value.row(k)[source]);
}

void require_scalar(const Call& call, std::size_t argument) {
  if (call.chip().allows_divergent_first_lane) return;
  call.require_uniform(argument, "a value that is made uniform (first_lane=any allows this)");
}

void read_first_lane(const Call& call) {
  require_scalar(call, 0);
  broadcast(call, first_of(call.active()));
}

Word named_lane(const Call& call, std::string_view what) {
  call.require_uniform(1, what);
  return call.argument(1).row(0)[first_of(call.active())] % call.chip().wave_size;
}

Action bind_read_lane(const Site& site) {
  // ockl's reductions read the upper half's total, and only then ask whether that half is active.
  const bool may_be_dropped = site.chip.wave_size == 64 && site.result == Type::integer(32) &&
                              site.constants.size() == 2 && site.constants[1] == 32U;
  return [may_be_dropped](const Call& call) {
    const Word source = named_lane(call, "readlane's lane");
    if (has(call.active(), source)) return broadcast(call, source);
    if (!may_be_dropped) fail_inactive_source("readlane", first_of(call.active()), source);
    give_all(call, kStaleRegister);
  };
}

void write_lane(const Call& call) {
  require_scalar(call, 0);
  const Word target = named_lane(call, "writelane's lane");
  const Operand result = call.result();
  for (std::size_t k = 0; k < result.registers(); ++k) {
    result.row(k) = call.argument(2).row(k);
    result.row(k)[target] = call.argument(0).row(k)[first_of(call.active())];
  }
}

/// From the lowest lane to the highest, as the compiler's loop goes. A difference starts from zero.
template <class T, class Combine>
Action reduction() {
  return [](const Call& call) {
    const LaneValues<T> values(call.argument(0));
    const Lanes active = call.active();
    T total = values[first_of(active)];
    if constexpr (std::is_same_v<Combine, std::minus<>>) total = T{} - total;
    for (const Word lane : each(active & (active - 1))) total = Combine{}(total, values[lane]);
    const LaneValues<T> result(call.result());
    for (const Word lane : each(active)) result.set(lane, total);
  };
}

template <class Combine, bool IsSigned = false>
Action bind_integer_reduction(const Site& site) {
  if (site.result == Type::integer(32))
    return reduction<std::conditional_t<IsSigned, std::int32_t, std::uint32_t>, Combine>();
  if (site.result == Type::integer(64))
    return reduction<std::conditional_t<IsSigned, std::int64_t, std::uint64_t>, Combine>();
  return {};
}

template <class Combine>
Action bind_float_reduction(const Site& site) {
  if (site.result == Type::floating(Type::Kind::f32)) return reduction<float, Combine>();
  if (site.result == Type::floating(Type::Kind::f64)) return reduction<double, Combine>();
  return {};
}

/// A number beats a NaN, and -0 is less than +0.
template <Outcome Winning>
struct Extreme {
  template <class T>
  T operator()(T a, T b) const {
    if constexpr (std::is_floating_point_v<T>) {
      if (std::isnan(a)) return b;
      if (a == b) return std::signbit(b) == (Winning == kLess) ? b : a;
    }
    return compare(b, a) == Winning ? b : a;
  }
};

constexpr auto kLaneModels = std::to_array<Model>({
    {"mbcnt.lo", always<count_lower_lanes<0>>},
    {"mbcnt.hi", always<count_lower_lanes<32>>},
    {"ballot", always<ballot>},
    {"inverse.ballot", always<inverse_ballot>},
    {"icmp", bind_integer_comparison},
    {"fcmp", bind_float_comparison},
    {"readfirstlane", always<read_first_lane>},
    {"readlane", bind_read_lane},
    {"writelane", always<write_lane>},
    {"wave.reduce.add", bind_integer_reduction<std::plus<>>},
    {"wave.reduce.sub", bind_integer_reduction<std::minus<>>},
    {"wave.reduce.and", bind_integer_reduction<std::bit_and<>>},
    {"wave.reduce.or", bind_integer_reduction<std::bit_or<>>},
    {"wave.reduce.xor", bind_integer_reduction<std::bit_xor<>>},
    {"wave.reduce.umin", bind_integer_reduction<Extreme<kLess>>},
    {"wave.reduce.umax", bind_integer_reduction<Extreme<kGreater>>},
    {"wave.reduce.min", bind_integer_reduction<Extreme<kLess>, true>},
    {"wave.reduce.max", bind_integer_reduction<Extreme<kGreater>, true>},
    {"wave.reduce.fadd", bind_float_reduction<std::plus<>>},
    {"wave.reduce.fsub", bind_float_reduction<std::minus<>>},
    {"wave.reduce.fmin", bind_float_reduction<Extreme<kLess>>},
    {"wave.reduce.fmax", bind_float_reduction<Extreme<kGreater>>},
});

}  // namespace

std::span<const Model> lane_models() {
  static const std::vector<Model> all = [] {
    std::vector<Model> models(kLaneModels.begin(), kLaneModels.end());
    std::ranges::copy(permute_models(), std::back_inserter(models));
    return models;
  }();
  return all;
}

}  // namespace gfxgen::runtime::sim

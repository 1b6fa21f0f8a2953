// DPP, swizzles, permutes through the LDS crossbar, and the permlane family.
#include "sim/models/permutes.hpp"

#include <bit>

#include "sim/models/dpp.hpp"
#include "support/text.hpp"

namespace gfxgen::runtime::sim {
namespace {

using Word = std::uint32_t;

/// Moves `from` along the route, and gives the active lanes that found no active source.
Lanes gather(const Call& call, const Route& route, const Row& from, Row& to) {
  const Word wave_size = call.chip().wave_size;
  const Lanes active = call.active();
  for (Word lane = 0; lane < wave_size; ++lane) to[lane] = from[route.from[lane]];
  Lanes unserved = route.sourceless;
  if (active != low_bits(wave_size)) {
    for (const Word lane : each(active)) unserved |= (~active >> route.from[lane] & 1) << lane;
  }
  return unserved & active;
}

/// The same for each register of an argument, into the result.
Lanes gather(const Call& call, const Route& route, std::size_t argument) {
  const Operand from = call.argument(argument);
  const Operand to = call.result();
  Lanes unserved = 0;
  for (std::size_t k = 0; k < to.registers(); ++k)
    unserved = gather(call, route, from.row(k), to.row(k));
  return unserved;
}

void fill(const Call& call, Lanes lanes, Word word) {
  const Operand result = call.result();
  for (const Word lane : each(lanes)) {
    for (std::size_t k = 0; k < result.registers(); ++k) result.row(k)[lane] = word;
  }
}

/// These lanes are not written, so they keep the first argument.
void keep_old(const Call& call, Lanes lanes) {
  const Operand old = call.argument(0);
  const Operand result = call.result();
  for (std::size_t k = 0; k < result.registers(); ++k) {
    const Row& from = old.row(k);
    Row& to = result.row(k);
    for (const Word lane : each(lanes)) to[lane] = from[lane];
  }
}

void require_served(const Route& route, Lanes unserved, std::string_view what) {
  if (unserved != 0) fail_inactive_source(what, first_of(unserved), route.from[first_of(unserved)]);
}

Word uniform_word(const Call& call, std::size_t argument, std::string_view what) {
  call.require_uniform(argument, what);
  return call.argument(argument).row(0)[first_of(call.active())];
}

/// `Source` is the argument that moves, and the four controls follow it. mov.dpp has no old value
/// of its own, and the compiler ties its result to the source.
template <std::size_t Source>
Action bind_dpp(const Site& site) {
  const std::uint64_t control = site.constant(Source + 1);
  const std::optional<Route> route = dpp_route(site.chip, control);
  if (!route)
    site.refuse(concat("the control 0x", std::hex, control, ", which ", site.chip.name, " lacks"));
  const Lanes masked = ~dpp_enabled_lanes(site.constant(Source + 2), site.constant(Source + 3));
  const bool writes_zero = site.constant(Source + 4) != 0;
  return [route = *route, masked, writes_zero](const Call& call) {
    const Lanes unserved = gather(call, route, Source);
    if (writes_zero) fill(call, unserved, 0);
    keep_old(call, (masked & call.active()) | (writes_zero ? 0 : unserved));
  };
}

Action with_zero_for_inactive(const Route& route) {
  return [route](const Call& call) { fill(call, gather(call, route, 0), 0); };
}

Action bind_dpp8(const Site& site) {
  const std::uint64_t picks = site.constant(1);
  return with_zero_for_inactive(Route::of(
      site.chip.wave_size, [&](Word lane) { return (lane & ~7U) | (picks >> lane % 8 * 3 & 7); }));
}

Action bind_swizzle(const Site& site) {
  const auto route = swizzle_route(site.chip, static_cast<std::uint16_t>(site.constant(1)));
  if (!route) site.refuse("a rotation that has a mask");
  return with_zero_for_inactive(*route);
}

/// The lanes that the first argument's byte addresses name. On gfx10 and gfx11, each half of a
/// 64-lane wave reaches only itself.
Route addressed_lanes(const Call& call) {
  const Chip& chip = call.chip();
  const bool by_halves =
      chip.generation == Generation::gfx10 || chip.generation == Generation::gfx11;
  const Word own = by_halves ? 32 : 0;
  const Row& addresses = call.argument(0).row(0);
  return Route::of(chip.wave_size,
                   [&](Word lane) { return (lane & own) | (addresses[lane] / 4 & ~own); });
}

void pull(const Call& call) { fill(call, gather(call, addressed_lanes(call), 1), 0); }

void pull_even_inactive(const Call& call) {
  const Route route = addressed_lanes(call);
  require_served(route, gather(call, route, 1), "ds_bpermute_fi");
}

/// Of the lanes that name one target, the highest wins.
void push(const Call& call) {
  const Route targets = addressed_lanes(call);
  const Row& from = call.argument(1).row(0);
  Row& to = call.result().row(0);
  for (const Word lane : each(call.active())) to[targets.from[lane]] = from[lane];
}

/// What a permlane's last two arguments make of an inactive source.
struct InactiveRule {
  bool is_fetched;
  bool gives_zero;

  explicit InactiveRule(const Site& site)
      : is_fetched(site.constant(site.arguments.size() - 2) != 0),
        gives_zero(site.constant(site.arguments.size() - 1) != 0) {}
};

/// Four bits for each lane of a row, in two scalars.
Route picked_by_scalars(const Call& call, Word other_row) {
  const std::uint64_t low = uniform_word(call, 2, "a permlane's selector");
  const std::uint64_t picks =
      std::uint64_t{uniform_word(call, 3, "a permlane's selector")} << 32 | low;
  return Route::of(call.chip().wave_size, [&](Word lane) {
    return ((lane & ~15U) ^ other_row) | (picks >> lane % 16 * 4 & 15);
  });
}

Route picked_by_each_lane(const Call& call, Word other_row) {
  const Row& picks = call.argument(2).row(0);
  return Route::of(call.chip().wave_size,
                   [&](Word lane) { return ((lane & ~15U) ^ other_row) | (picks[lane] & 15); });
}

template <Route (*Picked)(const Call&, Word), Word OtherRow>
Action bind_permlane16(const Site& site) {
  return [rule = InactiveRule(site)](const Call& call) {
    const Route route = Picked(call, OtherRow);
    const Lanes unserved = gather(call, route, 1);
    if (rule.is_fetched) require_served(route, unserved, "a permlane with fi set");
    if (rule.gives_zero) {
      fill(call, unserved, 0);
    } else {
      keep_old(call, unserved);
    }
  };
}

/// In a wave of 32 lanes the instruction does nothing, and the compiler passes the source on.
Action bind_permlane64(const Site& site) {
  const Route route = Route::of(site.chip.wave_size, [](Word lane) { return lane ^ 32; });
  return [route](const Call& call) { require_served(route, gather(call, route, 0), "permlane64"); };
}

/// The first value's odd groups of `Width` lanes change places with the second's even groups.
template <Word Width>
Action bind_swap(const Site& site) {
  if (Width >= site.chip.wave_size) site.refuse("a wave of 32 lanes");
  return [rule = InactiveRule(site)](const Call& call) {
    const std::array<const Row*, 2> from{&call.argument(0).row(0), &call.argument(1).row(0)};
    const std::array<Row*, 2> to{&call.result().row(0), &call.result().row(1)};
    const Lanes active = call.active();
    for (std::size_t k = 0; k < 2; ++k) *to[k] = *from[k];
    for (const Word lane : each(active)) {
      const std::size_t taker = (lane & Width) != 0 ? 0 : 1;
      const Word partner = lane ^ Width;
      if (has(active, partner)) {
        (*to[taker])[lane] = (*from[1 - taker])[partner];
      } else if (rule.is_fetched) {
        fail_inactive_source("a permlane with fi set", lane, partner);
      } else if (rule.gives_zero) {
        (*to[taker])[lane] = 0;
      }
    }
  };
}

Word group_width(const Call& call, std::size_t argument) {
  const Word width = uniform_word(call, argument, "a permlane's group width");
  if (std::has_single_bit(width) && width <= call.chip().wave_size) return width;
  throw Fault(first_of(call.active()),
              concat("a permlane's group width is ", width, ", and must be a power of two up to ",
                     call.chip().wave_size));
}

Word broadcast_source(Word lane, Word pick, Word width) {
  return lane - lane % width + pick % width;
}
Word up_source(Word lane, Word step, Word width) {
  return step <= lane % width ? lane - step : lane;
}
Word down_source(Word lane, Word step, Word width) {
  return step < width - lane % width ? lane + step : lane;
}
Word xor_source(Word lane, Word flipped, Word width) {
  return (lane ^ flipped) / width <= lane / width ? lane ^ flipped : lane;
}

/// HIP's shuffles become these on gfx1250, and a reduction over part of a wave drops what they
/// read from the rest.
template <Word (*Source)(Word lane, Word selector, Word width)>
void permute_in_groups(const Call& call) {
  const Word selector = uniform_word(call, 1, "a permlane's selector");
  const Word width = group_width(call, 2);
  const Route route =
      Route::of(call.chip().wave_size, [&](Word lane) { return Source(lane, selector, width); });
  fill(call, gather(call, route, 0), kStaleRegister);
}

void address_in_group(const Call& call) {
  const Word width = group_width(call, 1);
  const Row& picks = call.argument(0).row(0);
  Row& result = call.result().row(0);
  for (const Word lane : each(call.active()))
    result[lane] = broadcast_source(lane, picks[lane], width) * 4;
}

/// LLVM makes an inactive lane's value poison, which is harmless until it is used.
void shuffle(const Call& call) {
  const Row& picks = call.argument(1).row(0);
  const Route route = Route::of(call.chip().wave_size, [&](Word lane) { return picks[lane]; });
  fill(call, gather(call, route, 0), kStaleRegister);
}

template <void (*Run)(const Call&)>
Action of_words(const Site& site) {
  return site.result.bits() % 32 == 0 ? Run : Action();
}

constexpr auto kPermuteModels = std::to_array<Model>({
    {"update.dpp", bind_dpp<1>},
    {"mov.dpp", bind_dpp<0>},
    {"mov.dpp8", bind_dpp8},
    {"ds.swizzle", bind_swizzle},
    {"ds.bpermute", of_words<pull>},
    {"ds.bpermute.fi.b32", of_words<pull_even_inactive>},
    {"ds.permute", of_words<push>},
    {"permlane16", bind_permlane16<picked_by_scalars, 0>},
    {"permlanex16", bind_permlane16<picked_by_scalars, 16>},
    {"permlane16.var", bind_permlane16<picked_by_each_lane, 0>},
    {"permlanex16.var", bind_permlane16<picked_by_each_lane, 16>},
    {"permlane64", bind_permlane64},
    {"permlane16.swap", bind_swap<16>},
    {"permlane32.swap", bind_swap<32>},
    {"permlane.bcast", of_words<permute_in_groups<broadcast_source>>},
    {"permlane.up", of_words<permute_in_groups<up_source>>},
    {"permlane.down", of_words<permute_in_groups<down_source>>},
    {"permlane.xor", of_words<permute_in_groups<xor_source>>},
    {"permlane.idx.gen", of_words<address_in_group>},
    {"wave.shuffle", of_words<shuffle>},
});

}  // namespace

void fail_inactive_source(std::string_view what, std::uint32_t reader, std::uint32_t source) {
  throw Fault(reader,
              concat("inactive lanes: ", what, " reads lane ", source, ", which is not active"));
}

std::span<const Model> permute_models() { return kPermuteModels; }

}  // namespace gfxgen::runtime::sim

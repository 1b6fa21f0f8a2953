// The sizes in this file come from uniform, skewed and real indexes on an H100.
#include "ops/sort.hpp"

namespace gfxgen::runtime::ops {
namespace {

struct Gather {
  Operand to;
  Operand from;
  Operand index;
  std::int64_t cache_bytes = 0;
  std::uint64_t missing = 0;

  [[nodiscard]] std::int64_t row_bytes() const { return to.columns() * to.dtype().bits / 8; }

  [[nodiscard]] Query query() const {
    const auto is_pairs = [](const Operand& x) {
      return x.columns() == 1 && x.is_dense() && x.as_one_row().alignment() >= 2;
    };
    return {.op = "gather",
            .dtype = to.dtype().name,
            .source_dtype = to.dtype().name,
            .alignment = std::min(to.alignment(), from.alignment()),
            .bytes = std::max({to.span(), from.span(), index.span()}),
            .columns = to.columns(),
            .in_pairs = is_pairs(to) && is_pairs(index)};
  }
};

/// A table that is too large for the cache, and whose rows are read again, is gathered in slabs of
/// columns that fit.
std::int64_t slabs_for(const Gather& g) {
  const std::int64_t cached_bytes = g.cache_bytes / 25 * 8;
  constexpr std::int64_t kLeastSlabBytes = 512;
  const std::int64_t row_bytes = g.row_bytes();
  if (g.to.rows() < g.from.rows()) return 1;
  for (std::int64_t slabs = 1;
       slabs <= 1024 && row_bytes % (slabs * 128) == 0 && row_bytes / slabs >= kLeastSlabBytes;
       slabs *= 2) {
    if (row_bytes / slabs * g.from.rows() <= cached_bytes) return slabs;
  }
  return 1;
}

/// Whether the reads that it saves repay a pass over the index, and writes out of order.
bool repays_ordering(const Gather& g) {
  constexpr std::int64_t kLineBytes = 128;       // writes that share a line cost up to half more
  constexpr std::int64_t kMostTable = 1024;      // beyond it, tiles drift too far apart
  constexpr std::int64_t kLeastCount = 16384;    // so that the last tile's filling is a small part
  const std::int64_t unit = g.cache_bytes / 50;  // of the sizes below: 1 MiB on an H100
  const std::int64_t table = std::min(g.from.rows() * g.row_bytes(), g.from.bytes()) / unit;
  const std::int64_t output = g.to.rows() * g.row_bytes() / unit;
  const bool is_large = (table >= 24 && output >= 256) || (table >= 14 && output >= 384);
  return is_large && table <= kMostTable && g.to.rows() >= std::max(g.from.rows(), kLeastCount) &&
         g.row_bytes() >= 2 * kLineBytes && g.to.alignment() * g.to.dtype().bits / 8 >= kLineBytes;
}

/// The two pairs of kernels that gather in table order.
enum class Sweep : std::uint8_t { none, by_words, by_entries };

Sweep sweep_for(const Call& call, const Gather& g, Query query) {
  constexpr std::int64_t kRowsInAWord = std::int64_t{1} << 21;
  query.force = call.options().force;
  if (!repays_ordering(g) && query.force.empty()) return Sweep::none;
  const auto kernels = [&](std::string_view op) {
    return call.library().kernels_for(op, query.dtype, query.dtype);
  };
  const auto has_forced = [&](std::span<const KernelInfo> some) {
    return std::ranges::find(some, query.force, &KernelInfo::entry) != some.end();
  };
  const auto ordered = kernels("gather_ordered");
  const auto tiled = kernels("gather_tiles");
  const auto orderers = call.library().kernels_for("order_entries", "i64", "i64");
  if (ordered.empty() || !can_plan(g.to.rows(), g.from.rows())) return Sweep::none;
  const bool takes_words = !tiled.empty() && g.from.rows() < kRowsInAWord;
  if (has_forced(ordered)) return Sweep::by_entries;
  if (takes_words && has_forced(tiled)) return Sweep::by_words;

  const KernelInfo& plain = select_kernel(call.library(), query);
  if (!repays_ordering(g) || query.alignment < ordered.front().alignment || plain.is_added ||
      plain.entry == query.force)
    return Sweep::none;
  const bool wants_entries = has_forced(orderers) ||
                             std::ranges::any_of(ordered, &KernelInfo::is_added) ||
                             std::ranges::any_of(orderers, &KernelInfo::is_added);
  return takes_words && !wants_entries ? Sweep::by_words : Sweep::by_entries;
}

/// How the pass that sorts cuts up the index, and the table.
struct Tiles {
  Tiles(const Pass& order, const Gather& g)
      : count(divide_up(g.to.rows(), order.info().vectors_per_block)),
        entries(count * order.info().vectors_per_block),
        shift(std::max(bits_of_rows(g.from.rows()) - most_digit_bits(order), 0)) {}

  std::int64_t count;
  std::int64_t entries;
  std::int64_t shift;
};

Query for_moving(std::string_view op, Query query, const Gather& g, const Tiles& tiles) {
  query.op = op;
  query.bytes = std::max(query.bytes, tiles.entries * g.row_bytes());
  return query;
}

void by_words(Call& call, const Gather& g, const Query& query, const IndexCheck& check) {
  const auto order = call.take<arguments::OrderTiles>({"order_tiles", "i64", "i64"});
  const Tiles tiles(order, g);
  const auto move = call.take<arguments::GatherTiles>(for_moving("gather_tiles", query, g, tiles));
  if (!call.may_launch()) return;
  check.run();

  const std::int64_t bytes = 4 * (tiles.entries + 1);
  const Buffer memory = call.scratch(bytes);
  const Region list{memory.data(), static_cast<std::size_t>(bytes)};
  void* const is_in_order = static_cast<std::uint32_t*>(memory.data()) + tiles.entries;
  order.launch(tiles.count, {list, g.index.region(false)},
               {.list = memory.data(),
                .is_in_order = is_in_order,
                .index = g.index.index_argument(),
                .count = g.to.rows(),
                .table_rows = g.from.rows(),
                .shift = tiles.shift});
  move.launch(move.blocks_for(tiles.entries, g.to.columns()),
              {g.to.region(true), g.from.region(false), g.index.region(false), list},
              {.dst = g.to.argument(),
               .src = g.from.argument(),
               .index = g.index.index_argument(),
               .list = memory.data(),
               .is_in_order = is_in_order,
               .count = g.to.rows(),
               .columns = g.to.columns(),
               .table_rows = g.from.rows(),
               .missing = g.missing,
               .tiles = static_cast<std::uint32_t>(tiles.count)});
}

void by_entries(Call& call, const Gather& g, const Query& query, const IndexCheck& check) {
  const auto order = call.take<arguments::OrderEntries>({"order_entries", "i64", "i64"});
  const Tiles tiles(order, g);
  const auto move =
      call.take<arguments::GatherOrdered>(for_moving("gather_ordered", query, g, tiles));
  if (!call.may_launch()) return;
  check.run();

  const Buffer entries = call.scratch(tiles.entries * kEntryBytes);
  const Region list{entries.data(), static_cast<std::size_t>(tiles.entries * kEntryBytes)};
  order.launch(tiles.count, {list, g.index.region(false)},
               {.entries = entries.data(),
                .index = g.index.index_argument(),
                .count = g.to.rows(),
                .table_rows = g.from.rows(),
                .shift = tiles.shift});
  move.launch(move.blocks_for(tiles.entries, g.to.columns()),
              {g.to.region(true), g.from.region(false), list},
              {.dst = g.to.argument(),
               .src = g.from.argument(),
               .entries = entries.data(),
               .entry_count = tiles.entries,
               .count = g.to.rows(),
               .columns = g.to.columns(),
               .missing = g.missing});
}

void in_index_order(Call& call, const Gather& g, const Query& query, const IndexCheck& check) {
  const auto pass = call.take<arguments::Gather>(query);
  if (!call.may_launch()) return;
  check.run();
  const std::int64_t slabs = pass.info().takes_slabs ? slabs_for(g) : 1;
  const std::int64_t columns = g.to.columns() / slabs;
  pass.launch({pass.blocks_for(g.to.rows(), pass.info().max_columns ? 1 : columns), slabs},
              {g.to.region(true), g.from.region(false), g.index.region(false)},
              {.dst = g.to.argument(),
               .src = g.from.argument(),
               .index = g.index.index_argument(),
               .count = g.to.rows(),
               .columns = columns,
               .table_rows = g.from.rows(),
               .missing = g.missing});
}

}  // namespace

void gather(Dispatcher& dispatcher, const Array& dst, const Array& src, const Array& index,
            Value missing, const Options& options) {
  Call call(dispatcher, options);
  Gather g{call.operand("out", dst), call.operand("src", src), Operand::index(index),
           call.device().cache_bytes()};
  g.to.require_dtype_of(g.from);
  g.to.require_shape(g.index.rows(), g.from.columns(), "one row of src for each index");
  g.to.require_distinct_elements();
  g.to.require_apart_from(g.from);
  g.to.require_apart_from(g.index);
  g.missing = value_argument(missing, g.to.dtype());

  const IndexCheck check(call, g.index, g.from.rows());
  if (g.to.size() == 0) {
    if (call.may_launch()) check.run();
    return;
  }
  const Query query = g.query();
  const Sweep sweep = sweep_for(call, g, query);
  if (sweep == Sweep::none) return in_index_order(call, g, query, check);
  call.explain("table order", "src is too large for the cache, and its rows are read again");
  (sweep == Sweep::by_words ? by_words : by_entries)(call, g, query, check);
}

}  // namespace gfxgen::runtime::ops

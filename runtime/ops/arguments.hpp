// Do not edit: scripts/format makes this from arguments.hpp.jinja, kernels.toml and records.toml.
// clang-format off
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "ops/by_name.hpp"

namespace gfxgen::runtime::ops::arguments {

/// kernels::rows
struct Rows {
  [[no_unique_address]] ByName<Rows> by_name = {};
  void* data = {};
  std::int64_t extent = {};
  std::int64_t origin = {};
  std::int64_t stride = {};
};
static_assert(offsetof(Rows, data) == 0);

/// kernels::index_list
struct IndexList {
  [[no_unique_address]] ByName<IndexList> by_name = {};
  Rows words = {};
  std::int32_t is_wide = {};
  std::int32_t is_signed = {};
};
static_assert(offsetof(IndexList, words) == 0);

/// kernels::plan_lists
struct PlanLists {
  [[no_unique_address]] ByName<PlanLists> by_name = {};
  void* entries = {};
  void* chunks = {};
  void* shared_runs = {};
  std::int64_t entry_count = {};
  std::int64_t chunk_count = {};
};
static_assert(offsetof(PlanLists, entries) == 0);

/// kernels::sort_pass
struct SortPass {
  [[no_unique_address]] ByName<SortPass> by_name = {};
  IndexList index = {};
  const void* from = {};
  void* to = {};
  void* counts = {};
  void* shared_runs = {};
  std::int64_t count = {};
  std::int64_t table_rows = {};
  std::int64_t tiles = {};
  std::int32_t shift = {};
  std::int32_t bits = {};
};
static_assert(offsetof(SortPass, index) == 0);

/// Of kernels::fill.
struct Fill {
  static constexpr std::string_view kSignature = "{pointer data, i64 extent, i64 origin, i64 stride} dst, i64 row_count, i64 columns, host_value value";

  [[no_unique_address]] ByName<Fill> by_name = {};
  Given<Rows> dst;
  Given<std::int64_t> row_count;
  Given<std::int64_t> columns;
  Given<std::uint64_t> value;

  auto addresses() { return addresses_of(dst, row_count, columns, value); }
};

/// Of kernels::copy.
struct Copy {
  static constexpr std::string_view kSignature = "{pointer data, i64 extent, i64 origin, i64 stride} dst, {pointer data, i64 extent, i64 origin, i64 stride} src, i64 row_count, i64 columns";

  [[no_unique_address]] ByName<Copy> by_name = {};
  Given<Rows> dst;
  Given<Rows> src;
  Given<std::int64_t> row_count;
  Given<std::int64_t> columns;

  auto addresses() { return addresses_of(dst, src, row_count, columns); }
};

/// Of kernels::gather.
struct Gather {
  static constexpr std::string_view kSignature = "{pointer data, i64 extent, i64 origin, i64 stride} dst, {pointer data, i64 extent, i64 origin, i64 stride} src, {{pointer data, i64 extent, i64 origin, i64 stride} words, i32 is_wide, i32 is_signed} index, i64 count, i64 columns, i64 table_rows, host_value missing";

  [[no_unique_address]] ByName<Gather> by_name = {};
  Given<Rows> dst;
  Given<Rows> src;
  Given<IndexList> index;
  Given<std::int64_t> count;
  Given<std::int64_t> columns;
  Given<std::int64_t> table_rows;
  Given<std::uint64_t> missing;

  auto addresses() { return addresses_of(dst, src, index, count, columns, table_rows, missing); }
};
using GatherShort = Gather;
using GatherPairs = Gather;

/// Of kernels::order_tiles.
struct OrderTiles {
  static constexpr std::string_view kSignature = "pointer list, pointer is_in_order, {{pointer data, i64 extent, i64 origin, i64 stride} words, i32 is_wide, i32 is_signed} index, i64 count, i64 table_rows, i64 shift";

  [[no_unique_address]] ByName<OrderTiles> by_name = {};
  Given<void*> list;
  Given<void*> is_in_order;
  Given<IndexList> index;
  Given<std::int64_t> count;
  Given<std::int64_t> table_rows;
  Given<std::int64_t> shift;

  auto addresses() { return addresses_of(list, is_in_order, index, count, table_rows, shift); }
};

/// Of kernels::gather_tiles.
struct GatherTiles {
  static constexpr std::string_view kSignature = "{pointer data, i64 extent, i64 origin, i64 stride} dst, {pointer data, i64 extent, i64 origin, i64 stride} src, {{pointer data, i64 extent, i64 origin, i64 stride} words, i32 is_wide, i32 is_signed} index, pointer list, pointer is_in_order, i64 count, i64 columns, i64 table_rows, host_value missing, u32 tiles";

  [[no_unique_address]] ByName<GatherTiles> by_name = {};
  Given<Rows> dst;
  Given<Rows> src;
  Given<IndexList> index;
  Given<const void*> list;
  Given<const void*> is_in_order;
  Given<std::int64_t> count;
  Given<std::int64_t> columns;
  Given<std::int64_t> table_rows;
  Given<std::uint64_t> missing;
  Given<std::uint32_t> tiles;

  auto addresses() { return addresses_of(dst, src, index, list, is_in_order, count, columns, table_rows, missing, tiles); }
};

/// Of kernels::order_entries.
struct OrderEntries {
  static constexpr std::string_view kSignature = "pointer entries, {{pointer data, i64 extent, i64 origin, i64 stride} words, i32 is_wide, i32 is_signed} index, i64 count, i64 table_rows, i64 shift";

  [[no_unique_address]] ByName<OrderEntries> by_name = {};
  Given<void*> entries;
  Given<IndexList> index;
  Given<std::int64_t> count;
  Given<std::int64_t> table_rows;
  Given<std::int64_t> shift;

  auto addresses() { return addresses_of(entries, index, count, table_rows, shift); }
};

/// Of kernels::gather_ordered.
struct GatherOrdered {
  static constexpr std::string_view kSignature = "{pointer data, i64 extent, i64 origin, i64 stride} dst, {pointer data, i64 extent, i64 origin, i64 stride} src, pointer entries, i64 entry_count, i64 count, i64 columns, host_value missing";

  [[no_unique_address]] ByName<GatherOrdered> by_name = {};
  Given<Rows> dst;
  Given<Rows> src;
  Given<const void*> entries;
  Given<std::int64_t> entry_count;
  Given<std::int64_t> count;
  Given<std::int64_t> columns;
  Given<std::uint64_t> missing;

  auto addresses() { return addresses_of(dst, src, entries, entry_count, count, columns, missing); }
};

/// Of kernels::check_index.
struct CheckIndex {
  static constexpr std::string_view kSignature = "pointer first_bad, {{pointer data, i64 extent, i64 origin, i64 stride} words, i32 is_wide, i32 is_signed} index, i64 count, i64 table_rows";

  [[no_unique_address]] ByName<CheckIndex> by_name = {};
  Given<void*> first_bad;
  Given<IndexList> index;
  Given<std::int64_t> count;
  Given<std::int64_t> table_rows;

  auto addresses() { return addresses_of(first_bad, index, count, table_rows); }
};

/// Of kernels::scatter.
struct Scatter {
  static constexpr std::string_view kSignature = "{pointer data, i64 extent, i64 origin, i64 stride} dst, {pointer data, i64 extent, i64 origin, i64 stride} src, {{pointer data, i64 extent, i64 origin, i64 stride} words, i32 is_wide, i32 is_signed} index, {pointer data, i64 extent, i64 origin, i64 stride} weights, i64 count, i64 columns, i64 table_rows";

  [[no_unique_address]] ByName<Scatter> by_name = {};
  Given<Rows> dst;
  Given<Rows> src;
  Given<IndexList> index;
  Given<Rows> weights;
  Given<std::int64_t> count;
  Given<std::int64_t> columns;
  Given<std::int64_t> table_rows;

  auto addresses() { return addresses_of(dst, src, index, weights, count, columns, table_rows); }
};
using ScatterCombined = Scatter;
using ScatterPrivate = Scatter;

/// Of kernels::add_sums.
struct AddSums {
  static constexpr std::string_view kSignature = "{pointer data, i64 extent, i64 origin, i64 stride} dst, {pointer data, i64 extent, i64 origin, i64 stride} sums, i64 row_count, i64 columns";

  [[no_unique_address]] ByName<AddSums> by_name = {};
  Given<Rows> dst;
  Given<Rows> sums;
  Given<std::int64_t> row_count;
  Given<std::int64_t> columns;

  auto addresses() { return addresses_of(dst, sums, row_count, columns); }
};

/// Of kernels::count_digits.
struct CountDigits {
  static constexpr std::string_view kSignature = "{{{pointer data, i64 extent, i64 origin, i64 stride} words, i32 is_wide, i32 is_signed} index, pointer from, pointer to, pointer counts, pointer shared_runs, i64 count, i64 table_rows, i64 tiles, i32 shift, i32 bits} pass";

  [[no_unique_address]] ByName<CountDigits> by_name = {};
  Given<SortPass> pass;

  auto addresses() { return addresses_of(pass); }
};
using PlaceEntries = CountDigits;
using ScanCounts = CountDigits;

/// Of kernels::cut_chunks.
struct CutChunks {
  static constexpr std::string_view kSignature = "{pointer entries, pointer chunks, pointer shared_runs, i64 entry_count, i64 chunk_count} plan, {{{pointer data, i64 extent, i64 origin, i64 stride} words, i32 is_wide, i32 is_signed} index, pointer from, pointer to, pointer counts, pointer shared_runs, i64 count, i64 table_rows, i64 tiles, i32 shift, i32 bits} pass, i64 length";

  [[no_unique_address]] ByName<CutChunks> by_name = {};
  Given<PlanLists> plan;
  Given<SortPass> pass;
  Given<std::int64_t> length;

  auto addresses() { return addresses_of(plan, pass, length); }
};

/// Of kernels::reduce_runs.
struct ReduceRuns {
  static constexpr std::string_view kSignature = "{pointer data, i64 extent, i64 origin, i64 stride} dst, {pointer data, i64 extent, i64 origin, i64 stride} src, {pointer data, i64 extent, i64 origin, i64 stride} weights, {pointer entries, pointer chunks, pointer shared_runs, i64 entry_count, i64 chunk_count} plan, {pointer data, i64 extent, i64 origin, i64 stride} parts, i64 columns";

  [[no_unique_address]] ByName<ReduceRuns> by_name = {};
  Given<Rows> dst;
  Given<Rows> src;
  Given<Rows> weights;
  Given<PlanLists> plan;
  Given<Rows> parts;
  Given<std::int64_t> columns;

  auto addresses() { return addresses_of(dst, src, weights, plan, parts, columns); }
};

/// Of kernels::merge_parts.
struct MergeParts {
  static constexpr std::string_view kSignature = "{pointer data, i64 extent, i64 origin, i64 stride} dst, {pointer entries, pointer chunks, pointer shared_runs, i64 entry_count, i64 chunk_count} plan, {pointer data, i64 extent, i64 origin, i64 stride} parts, i64 columns, i64 stride, i64 fan_in, i64 is_last";

  [[no_unique_address]] ByName<MergeParts> by_name = {};
  Given<Rows> dst;
  Given<PlanLists> plan;
  Given<Rows> parts;
  Given<std::int64_t> columns;
  Given<std::int64_t> stride;
  Given<std::int64_t> fan_in;
  Given<std::int64_t> is_last;

  auto addresses() { return addresses_of(dst, plan, parts, columns, stride, fan_in, is_last); }
};

/// Of kernels::copy_last.
struct CopyLast {
  static constexpr std::string_view kSignature = "{pointer data, i64 extent, i64 origin, i64 stride} dst, {pointer data, i64 extent, i64 origin, i64 stride} src, {pointer entries, pointer chunks, pointer shared_runs, i64 entry_count, i64 chunk_count} plan, i64 columns";

  [[no_unique_address]] ByName<CopyLast> by_name = {};
  Given<Rows> dst;
  Given<Rows> src;
  Given<PlanLists> plan;
  Given<std::int64_t> columns;

  auto addresses() { return addresses_of(dst, src, plan, columns); }
};

/// Of kernels::reduce_tiles.
struct ReduceTiles {
  static constexpr std::string_view kSignature = "{pointer data, i64 extent, i64 origin, i64 stride} dst, {pointer data, i64 extent, i64 origin, i64 stride} src, {pointer data, i64 extent, i64 origin, i64 stride} weights, pointer entries, pointer places, pointer end, pointer carried, {pointer data, i64 extent, i64 origin, i64 stride} parts, i64 count, i64 columns, u32 table_rows, u32 source_rows, u32 lanes, u32 lanes_reciprocal, u32 groups, u32 batches, u32 slots, u32 clearing_blocks, u32 overwrites, u32 keeps_src";

  [[no_unique_address]] ByName<ReduceTiles> by_name = {};
  Given<Rows> dst;
  Given<Rows> src;
  Given<Rows> weights;
  Given<const void*> entries;
  Given<const void*> places;
  Given<const void*> end;
  Given<void*> carried;
  Given<Rows> parts;
  Given<std::int64_t> count;
  Given<std::int64_t> columns;
  Given<std::uint32_t> table_rows;
  Given<std::uint32_t> source_rows;
  Given<std::uint32_t> lanes;
  Given<std::uint32_t> lanes_reciprocal;
  Given<std::uint32_t> groups;
  Given<std::uint32_t> batches;
  Given<std::uint32_t> slots;
  Given<std::uint32_t> clearing_blocks;
  Given<std::uint32_t> overwrites;
  Given<std::uint32_t> keeps_src;

  auto addresses() { return addresses_of(dst, src, weights, entries, places, end, carried, parts, count, columns, table_rows, source_rows, lanes, lanes_reciprocal, groups, batches, slots, clearing_blocks, overwrites, keeps_src); }
};

/// Of kernels::rank_entries.
struct RankEntries {
  static constexpr std::string_view kSignature = "pointer entries, pointer places, {{pointer data, i64 extent, i64 origin, i64 stride} words, i32 is_wide, i32 is_signed} index, {{pointer data, i64 extent, i64 origin, i64 stride} words, i32 is_wide, i32 is_signed} sources, i64 count, i64 table_rows";

  [[no_unique_address]] ByName<RankEntries> by_name = {};
  Given<void*> entries;
  Given<void*> places;
  Given<IndexList> index;
  Given<IndexList> sources;
  Given<std::int64_t> count;
  Given<std::int64_t> table_rows;

  auto addresses() { return addresses_of(entries, places, index, sources, count, table_rows); }
};

/// Of kernels::take_sources.
struct TakeSources {
  static constexpr std::string_view kSignature = "pointer to, pointer places, pointer from, pointer end, {{pointer data, i64 extent, i64 origin, i64 stride} words, i32 is_wide, i32 is_signed} sources, i64 count";

  [[no_unique_address]] ByName<TakeSources> by_name = {};
  Given<void*> to;
  Given<void*> places;
  Given<const void*> from;
  Given<const void*> end;
  Given<IndexList> sources;
  Given<std::int64_t> count;

  auto addresses() { return addresses_of(to, places, from, end, sources, count); }
};

/// Of kernels::keep_last.
struct KeepLast {
  static constexpr std::string_view kSignature = "pointer to, pointer from, pointer end, i64 count, u32 source_rows";

  [[no_unique_address]] ByName<KeepLast> by_name = {};
  Given<void*> to;
  Given<const void*> from;
  Given<const void*> end;
  Given<std::int64_t> count;
  Given<std::uint32_t> source_rows;

  auto addresses() { return addresses_of(to, from, end, count, source_rows); }
};

}  // namespace gfxgen::runtime::ops::arguments

// The operations that write each element once: fill, copy and gather.
#include "ops/pass.hpp"

namespace gfxgen::runtime::ops {
namespace {

/// A lone row may end anywhere, since the end of its view cuts the last vector off.
std::int64_t alignment_with_tail(const Operand& operand) {
  return operand.rows() == 1 ? operand.start_alignment() : operand.alignment();
}

/// A table that is too large for the cache, and whose rows are read again, is gathered in slabs of
/// columns that fit.
std::int64_t slabs_for(const Operand& table, std::int64_t count) {
  constexpr std::int64_t kCachedBytes = 16 << 20;
  constexpr std::int64_t kLeastSlabBytes = 512;
  const std::int64_t row_bytes = table.columns() * table.dtype().bits / 8;
  if (count < table.rows()) return 1;
  for (std::int64_t slabs = 1;
       slabs <= 1024 && row_bytes % (slabs * 128) == 0 && row_bytes / slabs >= kLeastSlabBytes;
       slabs *= 2) {
    if (row_bytes / slabs * table.rows() <= kCachedBytes) return slabs;
  }
  return 1;
}

}  // namespace

void fill(Dispatcher& dispatcher, const Array& dst, Value value, const Options& options) {
  Call call(dispatcher, options);
  Operand to = call.operand("dst", dst);
  const std::uint64_t bits = value_argument(value, to.dtype());
  if (to.size() == 0) return;
  if (to.is_dense()) to = to.as_one_row();

  const Pass pass = call.take({"fill", dst.dtype, dst.dtype, alignment_with_tail(to), to.span()});
  if (!call.may_launch()) return;
  pass.launch(pass.blocks_for(to.rows(), to.columns()), {to.region(true)}, to.argument(), to.rows(),
              to.columns(), bits);
}

void copy(Dispatcher& dispatcher, const Array& dst, const Array& src, const Options& options) {
  Call call(dispatcher, options);
  Operand to = call.operand("dst", dst);
  Operand from = call.operand("src", src);
  to.require_shape(from.rows(), from.columns(), "as src is");
  to.require_distinct_elements();
  if (to.size() == 0 || to.is_same_as(from)) return;
  to.require_apart_from(from);
  if (to.is_dense() && from.is_dense()) {
    to = to.as_one_row();
    from = from.as_one_row();
  }

  const Pass pass = call.take({"copy", dst.dtype, src.dtype,
                               std::min(alignment_with_tail(to), alignment_with_tail(from)),
                               std::max(to.span(), from.span())});
  if (!call.may_launch()) return;
  pass.launch(pass.blocks_for(to.rows(), to.columns()), {to.region(true), from.region(false)},
              to.argument(), from.argument(), to.rows(), to.columns());
}

void gather(Dispatcher& dispatcher, const Array& dst, const Array& src, const Array& index,
            Value missing, const Options& options) {
  Call call(dispatcher, options);
  const Operand to = call.operand("out", dst);
  const Operand from = call.operand("src", src);
  const Operand rows = Operand::index(index);
  to.require_dtype_of(from);
  to.require_shape(rows.rows(), from.columns(), "one row of src for each index");
  to.require_distinct_elements();
  to.require_apart_from(from);
  to.require_apart_from(rows);
  const std::uint64_t bits = value_argument(missing, to.dtype());

  const IndexCheck check(call, rows, from.rows());
  std::optional<Pass> pass;
  if (to.size() > 0) {
    pass = call.take({.op = "gather",
                      .dtype = dst.dtype,
                      .source_dtype = dst.dtype,
                      .alignment = std::min(to.alignment(), from.alignment()),
                      .bytes = std::max({to.span(), from.span(), rows.span()}),
                      .one_column = to.columns() == 1});
  }
  if (!call.may_launch()) return;
  check.run();
  if (!pass) return;
  const std::int64_t slabs = pass->info().takes_slabs ? slabs_for(from, to.rows()) : 1;
  const std::int64_t columns = to.columns() / slabs;
  pass->launch({pass->blocks_for(to.rows(), columns), slabs},
               {to.region(true), from.region(false), rows.region(false)}, to.argument(),
               from.argument(), rows.index_argument(), to.rows(), columns, from.rows(), bits);
}

}  // namespace gfxgen::runtime::ops

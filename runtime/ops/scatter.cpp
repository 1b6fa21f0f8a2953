#include "ops/pass.hpp"
#include "support/text.hpp"

namespace gfxgen::runtime::ops {
namespace {

constexpr std::array<std::string_view, 4> kScatterOps = {"scatter_add", "scatter_max",
                                                         "scatter_min", "scatter_set"};

struct Scatter {
  Operand to;
  Operand index;
  Operand from;
  Operand weights;  // empty if there are none
  Reduce reduce;

  [[nodiscard]] std::int64_t span() const {
    return std::max({to.span(), index.span(), from.span(), weights.span()});
  }
};

Scatter checked(const Call& call, const Array& dst, const Array& index, const Array& src,
                const ScatterOptions& how) {
  const Scatter s{call.operand("dst", dst), Operand::index(index), call.operand("src", src),
                  Operand::weights(how.weights.value_or(Array{.dtype = "f32"})), how.reduce};
  s.to.require_dtype_of(s.from);
  s.from.require_shape(s.index.rows(), s.to.columns(), "one row of dst for each index");
  if (how.weights) {
    if (how.reduce != Reduce::add || s.to.dtype().is_integer)
      fail("weights need reduce=add and a float dtype");
    s.weights.require_shape(s.index.rows(), 1, "one for each index");
  }
  s.to.require_distinct_elements();
  for (const Operand* input : {&s.index, &s.from, &s.weights}) s.to.require_apart_from(*input);
  return s;
}

void launch_atomics(const Pass& pass, const Scatter& s, const Operand& into) {
  pass.launch(
      pass.blocks_for(s.from.rows(), s.from.columns()),
      {into.region(true), s.from.region(false), s.index.region(false), s.weights.region(false)},
      into.argument(), s.from.argument(), s.index.index_argument(), s.weights.argument(),
      s.from.rows(), s.from.columns(), into.rows());
}

void with_atomics(Call& call, const Scatter& s, const IndexCheck& check) {
  const std::string_view dtype = s.to.dtype().name;
  const Pass pass = call.take({kScatterOps.at(static_cast<std::size_t>(s.reduce)), dtype, dtype,
                               std::min(s.to.alignment(), s.from.alignment()), s.span(),
                               call.device().memory_kind(s.to.argument().data)});
  if (!call.may_launch()) return;
  check.run();
  launch_atomics(pass, s, s.to);
}

/// Adds into an f32 table of dst's shape, and rounds once at the end.
void with_f32_table(Call& call, const Scatter& s, const IndexCheck& check) {
  const std::string_view dtype = s.to.dtype().name;
  const std::int64_t bytes = 4 * s.to.size();
  const std::int64_t span = std::max(s.span(), bytes);
  const Pass clear = call.take({"fill", "f32", "f32", 4, bytes});
  const Pass add = call.take({"scatter_add", "f32", dtype, s.from.alignment(), span});
  const Pass round = call.take({"add_sums", dtype, dtype, s.to.alignment(), span});
  if (!call.may_launch()) return;
  check.run();

  const Buffer memory = call.scratch(bytes);
  const Operand sums =
      call.operand("sums", {memory.data(), "f32", s.to.rows(), s.to.columns(), s.to.columns()});
  clear.launch(clear.blocks_for(1, sums.size()), {sums.region(true)}, sums.as_one_row().argument(),
               std::int64_t{1}, sums.size(), -0.0);
  launch_atomics(add, s, sums);
  round.launch(round.blocks_for(sums.rows(), sums.columns()),
               {s.to.region(true), sums.region(false)}, s.to.argument(), sums.argument(),
               sums.rows(), sums.columns());
}

}  // namespace

void scatter(Dispatcher& dispatcher, const Array& dst, const Array& index, const Array& src,
             const ScatterOptions& how, const Options& options) {
  Call call(dispatcher, options);
  const Scatter s = checked(call, dst, index, src, how);
  const IndexCheck check(call, s.index, s.to.rows());
  const bool rounds_badly =
      s.reduce == Reduce::add && !s.to.dtype().is_integer && s.to.dtype().bits < 32;
  if (s.to.size() == 0 || s.from.size() == 0) {
    if (call.may_launch()) check.run();
  } else if (how.strategy == Strategy::automatic && rounds_badly) {
    with_f32_table(call, s, check);
  } else {
    with_atomics(call, s, check);
  }
}

}  // namespace gfxgen::runtime::ops

#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/variant.h>
#include <nanobind/stl/vector.h>

#include "gfxgen/runtime.hpp"
#include "python/binding.hpp"

namespace gfxgen::runtime::python {
namespace {

/// Address, dtype, rows, columns and row stride.
using Rows = std::tuple<Address, std::string_view, std::int64_t, std::int64_t, std::int64_t>;
/// Stream, check, prepare only, the forced entry, and whether to return the steps.
using Settings = std::tuple<Address, bool, bool, std::string_view, bool>;
/// Integers first, so that a large one is not taken for a float.
using Number = std::variant<std::int64_t, std::uint64_t, double>;
using Reasons = std::vector<std::pair<std::string, std::string>>;
using Steps = std::vector<std::tuple<std::string, std::string, bool, bool, Reasons>>;

ops::Array array(const Rows& rows) {
  return {pointer(std::get<0>(rows)), std::get<1>(rows), std::get<2>(rows), std::get<3>(rows),
          std::get<4>(rows)};
}

ops::Value value(const Number& number) {
  return std::visit([](auto x) { return ops::Value(x); }, number);
}

template <class Operation>
Steps run(const Settings& settings, Operation operation) {
  const auto& [stream, check, prepare_only, force, trace] = settings;
  std::vector<ops::Step> steps;
  {
    const nb::gil_scoped_release unlocked;
    operation(ops::Options{pointer(stream), check, prepare_only, force, trace ? &steps : nullptr});
  }
  Steps rows;
  for (const ops::Step& step : steps) {
    Reasons reasons;
    for (const auto& [entry, reason] : step.rejections) reasons.emplace_back(entry, reason);
    rows.emplace_back(step.entry, step.variant, step.uses_pointers,
                      step.memory == MemoryKind::system, reasons);
  }
  return rows;
}

}  // namespace

void bind_ops(nb::module_& module) {
  module.def("fill", [](Dispatcher& dispatcher, const Settings& settings, const Rows& dst,
                        const Number& number) {
    return run(settings, [&](const ops::Options& options) {
      ops::fill(dispatcher, array(dst), value(number), options);
    });
  });
  module.def("copy", [](Dispatcher& dispatcher, const Settings& settings, const Rows& dst,
                        const Rows& src) {
    return run(settings, [&](const ops::Options& options) {
      ops::copy(dispatcher, array(dst), array(src), options);
    });
  });
  module.def("gather", [](Dispatcher& dispatcher, const Settings& settings, const Rows& dst,
                          const Rows& src, const Rows& index, const Number& missing) {
    return run(settings, [&](const ops::Options& options) {
      ops::gather(dispatcher, array(dst), array(src), array(index), value(missing), options);
    });
  });
  module.def("scatter", [](Dispatcher& dispatcher, const Settings& settings, const Rows& dst,
                           const Rows& src, const Rows& index, const Rows& weights, int reduce,
                           int strategy) {
    ops::ScatterOptions how{static_cast<ops::Reduce>(reduce), static_cast<ops::Strategy>(strategy)};
    if (!std::get<1>(weights).empty()) how.weights = array(weights);
    return run(settings, [&](const ops::Options& options) {
      ops::scatter(dispatcher, array(dst), array(index), array(src), how, options);
    });
  });
}

}  // namespace gfxgen::runtime::python

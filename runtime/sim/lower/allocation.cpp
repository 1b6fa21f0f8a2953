#include "sim/lower/allocation.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "sim/engine/control.hpp"

namespace gfxgen::runtime::sim {
namespace {

constexpr std::size_t kNone = SIZE_MAX;

std::span<RowId> results_of(Step& step) { return std::span(step.rows).first(step.results); }
std::span<RowId> inputs_of(Step& step) { return std::span(step.rows).subspan(step.results); }

/// Which loops a step lies in.
class Nest {
 public:
  Nest(std::size_t steps, const std::vector<Loop>& loops)
      : loops_(loops), innermost_(steps, kNone), parents_(loops.size()) {
    for (std::size_t k = loops.size(); k-- > 0;) {
      parents_[k] = innermost_[loops[k].first];
      std::ranges::fill(std::span(innermost_).first(loops[k].last + 1).subspan(loops[k].first), k);
    }
  }

  /// The outermost loop around `step` that `other` is not in, or else the step alone.
  [[nodiscard]] Loop around(std::size_t step, std::size_t other) const {
    Loop found{step, step};
    for (std::size_t k = innermost_[step];
         k != kNone && (other < loops_[k].first || other > loops_[k].last); k = parents_[k]) {
      found = loops_[k];
    }
    return found;
  }

 private:
  const std::vector<Loop>& loops_;
  std::vector<std::size_t> innermost_;
  std::vector<std::size_t> parents_;
};

std::vector<bool> needed_steps(Code& code) {
  std::vector<bool> is_read(code.rows);
  std::vector<bool> is_needed(code.steps.size());
  for (std::size_t k = code.steps.size(); k-- > 0;) {
    Step& step = code.steps[k];
    is_needed[k] = step.compute == nullptr ||
                   std::ranges::any_of(results_of(step), [&](RowId row) { return is_read[row]; });
    for (const RowId row : inputs_of(step)) {
      if (is_needed[k] && row < kShared) is_read[row] = true;
    }
  }
  return is_needed;
}

/// A step overwrites the lanes that have left its loop, so whatever reads its result after the loop
/// reads a copy. Gives each row's copy, or zero.
std::vector<RowId> read_copies(Code& code, const Nest& nest, const std::vector<bool>& is_needed) {
  std::vector<std::size_t> writers(code.rows, kNone);
  std::vector<RowId> copies(code.rows);
  for (std::size_t k = 0; k < code.steps.size(); ++k) {
    if (!is_needed[k]) continue;
    for (const RowId row : results_of(code.steps[k])) writers[row] = k;
    for (RowId& row : inputs_of(code.steps[k])) {
      if (row >= kShared || writers[row] == kNone) continue;
      if (nest.around(writers[row], k).last == writers[row]) continue;
      if (copies[row] == 0) copies[row] = code.rows++;
      row = copies[row];
    }
  }
  return copies;
}

void share_rows(Code& code, const Nest& nest) {
  const RowId fixed = code.parameter_rows + code.result_rows;
  const auto is_movable = [&](RowId row) { return row >= fixed && row < kShared; };
  std::vector<Loop> lives(code.rows, {kNone, 0});
  for (std::size_t k = 0; k < code.steps.size(); ++k) {
    for (const RowId row : code.steps[k].rows) {
      if (is_movable(row)) lives[row] = {std::min(lives[row].first, k), k};
    }
  }
  std::vector<std::vector<RowId>> born(code.steps.size());
  std::vector<std::vector<RowId>> dying(code.steps.size());
  for (RowId row = fixed; row < code.rows; ++row) {
    const auto [first, last] = lives[row];
    if (first == kNone) continue;
    // What enters or leaves a loop lives through all its turns.
    born[nest.around(first, last).first].push_back(row);
    dying[nest.around(last, first).last].push_back(row);
  }

  std::vector<RowId> homes(code.rows);
  std::vector<RowId> vacant;
  code.rows = fixed;
  for (std::size_t k = 0; k < code.steps.size(); ++k) {
    for (const RowId row : born[k]) {
      if (vacant.empty()) vacant.push_back(code.rows++);
      homes[row] = vacant.back();
      vacant.pop_back();
    }
    for (RowId& row : code.steps[k].rows) {
      if (is_movable(row)) row = homes[row];
    }
    for (const RowId row : dying[k]) vacant.push_back(homes[row]);
  }
}

}  // namespace

std::vector<std::size_t> allocate_rows(Code& code, std::vector<Loop> loops) {
  const std::vector<bool> is_needed = needed_steps(code);
  const std::vector<RowId> copies = read_copies(code, Nest(code.steps.size(), loops), is_needed);
  std::vector<std::size_t> places;
  for (Step& step : std::exchange(code.steps, {})) {
    places.push_back(code.steps.size());
    if (!is_needed[places.size() - 1]) continue;
    Step keeping{.location = step.location, .effect = keep};
    for (const RowId row : results_of(step)) {
      if (copies[row] != 0) keeping.rows.insert(keeping.rows.end(), {copies[row], row});
    }
    code.steps.push_back(std::move(step));
    if (!keeping.rows.empty()) code.steps.push_back(std::move(keeping));
  }
  for (Loop& loop : loops) loop = {places[loop.first], places[loop.last]};
  share_rows(code, Nest(code.steps.size(), loops));
  return places;
}

}  // namespace gfxgen::runtime::sim

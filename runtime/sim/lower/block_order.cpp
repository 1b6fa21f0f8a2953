#include "sim/lower/block_order.hpp"

#include <algorithm>
#include <cstdint>
#include <set>
#include <utility>

namespace gfxgen::runtime::sim {
namespace {

using Graph = std::vector<std::vector<std::size_t>>;
using Arc = std::pair<std::size_t, std::size_t>;

std::set<Arc> back_edges(const Graph& successors) {
  enum class Visit : std::uint8_t { waiting, open, closed };
  std::vector<Visit> visits(successors.size(), Visit::waiting);
  std::set<Arc> found;
  std::vector<Arc> path = {{0, 0}};  // a block, and how many of its successors are done
  while (!path.empty()) {
    const auto [block, done] = path.back();
    visits[block] = Visit::open;
    if (done == successors[block].size()) {
      visits[block] = Visit::closed;
      path.pop_back();
      continue;
    }
    ++path.back().second;
    const std::size_t next = successors[block][done];
    if (visits[next] == Visit::open) found.emplace(block, next);
    if (visits[next] == Visit::waiting) path.emplace_back(next, 0);
  }
  return found;
}

void add_loop_body(const Graph& predecessors, Arc back_edge, std::set<std::size_t>& body) {
  body.insert(back_edge.second);
  for (std::vector<std::size_t> work = {back_edge.first}; !work.empty();) {
    const std::size_t block = work.back();
    work.pop_back();
    if (body.insert(block).second)
      work.insert(work.end(), predecessors[block].begin(), predecessors[block].end());
  }
}

}  // namespace

std::vector<std::size_t> order_blocks(const Graph& successors) {
  const std::set<Arc> backward = back_edges(successors);
  Graph predecessors(successors.size());
  std::vector<std::size_t> unplaced_predecessors(successors.size());
  for (std::size_t block = 0; block < successors.size(); ++block) {
    for (const std::size_t next : successors[block]) {
      predecessors[next].push_back(block);
      if (!backward.contains({block, next})) ++unplaced_predecessors[next];
    }
  }
  std::vector<std::set<std::size_t>> loops(successors.size());  // by their heads
  for (const Arc& edge : backward) add_loop_body(predecessors, edge, loops[edge.second]);

  std::vector<std::size_t> order;
  std::set<std::size_t> ready = {0};
  std::vector<std::size_t> open_loops;
  while (!ready.empty()) {
    const auto choice = std::ranges::find_if(ready, [&](std::size_t block) {
      return open_loops.empty() || loops[open_loops.back()].contains(block);
    });
    if (choice == ready.end()) {
      open_loops.pop_back();
      continue;
    }
    const std::size_t block = ready.extract(choice).value();
    order.push_back(block);
    if (!loops[block].empty()) open_loops.push_back(block);
    for (const std::size_t next : successors[block]) {
      if (!backward.contains({block, next}) && --unplaced_predecessors[next] == 0)
        ready.insert(next);
    }
  }
  return order;
}

}  // namespace gfxgen::runtime::sim

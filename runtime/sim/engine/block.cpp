#include "sim/engine/block.hpp"

#include <algorithm>

#include "sim/engine/control.hpp"
#include "sim/ir/source_lines.hpp"
#include "support/text.hpp"

namespace gfxgen::runtime::sim {
namespace {

using State = Wave::State;

constexpr std::size_t kMostLinesShown = 8;

void run(Wave& wave) {
  wave.state = State::running;
  while (wave.state == State::running) {
    const Step* step = wave.next;
    for (; step->compute != nullptr; ++step) step->compute(wave.registers, step->rows.data());
    wave.next = step + 1;
    step->effect(wave);
  }
}

Wave* choose_wave(Block& block) {
  const std::size_t count = block.waves.size();
  for (std::size_t k = block.random.below(count), tried = 0; tried < count; ++tried) {
    Wave& wave = block.waves[k];
    if (wave.state == State::ready ||
        (wave.state == State::spinning && wave.changes_seen != block.all_changes())) {
      return &wave;
    }
    if (++k == count) k = 0;
  }
  return nullptr;
}

/// ", at file:line", and a line for each call that led there.
std::string place_of(const Wave& wave, const Step* step) {
  const ir::Module& module = *wave.grid().program.module;
  // Code that the optimiser has merged or moved has no line, so a neighbour's stands in.
  const std::vector<Step>& steps = wave.frames.back().code->steps;
  const auto has_line = [&](const Step& other) {
    const auto lines = ir::users_lines(module, {&other.location, 1});
    return !lines.empty();
  };
  const auto at = steps.begin() + (step - steps.data());
  const auto before = std::find_if(std::make_reverse_iterator(at + 1), steps.rend(), has_line);
  const auto after = before == steps.rend() ? std::find_if(at, steps.end(), has_line) : steps.end();
  const Step* named = before != steps.rend() ? &*before : after != steps.end() ? &*after : step;

  std::vector<Location> stack = {named->location};
  for (auto frame = wave.frames.rbegin(); frame->call != nullptr; ++frame) {
    if (frame->call->location != stack.back()) stack.push_back(frame->call->location);
  }
  std::string text;
  for (std::size_t k = 0; const ir::SourceLine& line : ir::users_lines(module, stack)) {
    if (k++ == kMostLinesShown) return text + "\n  and so on";
    text += k == 1 ? concat(named == step ? ", at " : ", near ", line.str())
                   : concat("\n  called from ", line.str(), ", in ", line.function);
  }
  return text;
}

[[noreturn]] void fail_in(const Wave& wave, const Step* step, std::uint32_t lane,
                          std::string_view what) {
  const Program& program = wave.grid().program;
  const auto& id = wave.block->id;
  fail("fault in kernel ", program.name, " on sim:", program.chip.name, ", block (", id[0], ", ",
       id[1], ", ", id[2], "), thread ", wave.index * program.chip.wave_size + lane, ", lane ",
       lane, ": ", what, place_of(wave, step));
}

}  // namespace

void start_block(Block& block, Grid& grid, std::uint64_t number) {
  const auto [blocks, size] = std::tie(grid.launch.grid, grid.launch.block);
  block.grid = &grid;
  block.number = number;
  block.id = {static_cast<std::uint32_t>(number % blocks.x),
              static_cast<std::uint32_t>(number / blocks.x % blocks.y),
              static_cast<std::uint32_t>(number / blocks.x / blocks.y)};
  block.random = Random(std::uint64_t{grid.seed} << 32 ^ number);
  block.lds.assign(grid.lds_bytes, kUnwritten);
  block.lds_awaited.clear();
  block.waves.resize(grid.thread_ids.size());
  block.live_waves = block.waves.size();
  block.loads_in_flight = block.arrivals = block.barriers = block.changes = block.turns = 0;
  block.log = nullptr;
  const std::uint32_t lanes = grid.program.chip.wave_size;
  for (std::uint32_t index = 0; Wave& wave : block.waves) {
    wave.block = &block;
    wave.index = index++;
    wave.lanes = low_bits(std::min(lanes, size.x * size.y * size.z - wave.index * lanes));
    start(wave);
  }
}

Progress advance(Block& block) {
  for (std::uint32_t slices = 1 + block.random.below(8); slices > 0; --slices) {
    if (block.live_waves == 0) return Progress::ended;
    Wave* wave = choose_wave(block);
    if (wave == nullptr) return Progress::stuck;
    try {
      run(*wave);
    } catch (const MustTakeTurns&) {
      --wave->next;
      wave->state = State::ready;
      return Progress::must_take_turns;
    } catch (const Fault& fault) {
      fail_in(*wave, &wave->step(), fault.lane, fault.what());
    } catch (const Error& error) {
      fail_in(*wave, &wave->step(), first_of(wave->active), error.what());
    }
  }
  return block.live_waves == 0 ? Progress::ended : Progress::made;
}

void fail_deadlock(Block& block, std::string_view why) {
  const Wave& wave = *std::ranges::find(block.waves, State::spinning, &Wave::state);
  // It is at the top of its loop. The first step with an effect is most likely what it waits on.
  const Step* step = wave.next;
  while (step->compute != nullptr) ++step;
  fail_in(wave, step, first_of(wave.active), concat("deadlock: it loops for ever, and ", why));
}

}  // namespace gfxgen::runtime::sim

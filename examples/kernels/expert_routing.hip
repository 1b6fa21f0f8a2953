// Mixture-of-experts routing. Token t has `top_k` choices; choice c = t * top_k + j.
// Blocks are one or more whole waves, and `width` is a multiple of 8.
#include <gfxgen/gfxgen.hpp>
using namespace gfxgen;
using X = thread_buffer<bf16, 8>;

template <class T>
GFXGEN_DEVICE auto row_of(T* array, i64 rows, i64 row, int width) {
  const auto all = make_buffer_view<address_space::global, bounds::vector>(array, rows * width);
  return all.window(row * width, width);
}

// One wave takes a choice: it claims a slot in its expert's queue, and copies the token there.
// slots[c] becomes that slot, or -1 if the queue is full or there is no such expert.
GFXGEN_KERNEL void dispatch(bf16* queues, i32* lengths, i32* slots, const bf16* tokens,
                            const i32* experts, int choices, int top_k, int expert_count,
                            int capacity, int width) {
  const int choice = make_uniform((block_id() * block_size() + thread_id()) / wave_size());
  const int expert = make_buffer_view<address_space::global>(experts, choices, -1)[choice];

  // An expert that does not exist reads as full.
  const auto queued = make_buffer_view<address_space::global>(lengths, expert_count, capacity);
  const int claimed = queued.fetch_update<memory_op::atomic_add>(expert, 0, lane_id() == 0, 1);
  const int place = shuffle(claimed, 0);
  const int slot = place < capacity ? expert * capacity + place : -1;
  make_buffer_view<address_space::global>(slots, choices).set(choice, 0, lane_id() == 0, slot);

  const auto in = row_of(tokens, choices / top_k, choice / top_k, width);
  const auto out = row_of(queues, i64(expert_count) * capacity, slot, width);
  for (int i = lane_id() * 8; i < width; i += wave_size() * 8) out.set(i, 0, true, in.get<X>(i));
}

// One block takes a token: it adds its experts' results, weighted, in f32, and rounds once.
GFXGEN_KERNEL void combine(bf16* tokens, const bf16* results, const i32* slots, const f32* weights,
                           int top_k, int slot_count, int width) {
  const auto out = row_of(tokens, grid_size(), block_id(), width);
  for (int i = thread_id() * 8; i < width; i += block_size() * 8) {
    thread_buffer<f32, 8> sum{};
    for (int c = block_id() * top_k; c < (block_id() + 1) * top_k; ++c) {
      // The row of slot -1 is empty, and adds zeros.
      sum += convert<f32>(row_of(results, slot_count, slots[c], width).get<X>(i)) * weights[c];
    }
    out.set(i, 0, true, convert<bf16>(sum));
  }
}

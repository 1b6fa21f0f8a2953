#pragma once

#include <type_traits>
#include <utility>

#include "sim/engine/code.hpp"

// Makes a step for a whole wave out of a function of one lane's values.
namespace gfxgen::runtime::sim {

using U32 = std::uint32_t;
using U64 = std::uint64_t;
__extension__ using U128 = unsigned __int128;

/// 64 bits, for work that vectorises better on the halves.
struct Pair {
  U32 low;
  U32 high;
};

struct Operation {
  Compute compute;
  std::uint32_t results;  ///< Rows, as are the inputs.
  std::uint32_t inputs;
};

namespace detail {

template <class T>
inline constexpr std::uint32_t kRows = (sizeof(T) + 3) / 4;

template <class T>
[[gnu::always_inline]] inline T gather(const U32* const* rows, std::size_t lane) {
  if constexpr (std::is_same_v<T, Pair>) {
    return {rows[0][lane], rows[1][lane]};
  } else if constexpr (sizeof(T) == 16) {
    return T{gather<U64>(rows + 2, lane)} << 64 | gather<U64>(rows, lane);
  } else if constexpr (sizeof(T) == 8) {
    return std::bit_cast<T>(U64{rows[1][lane]} << 32 | rows[0][lane]);
  } else {
    return std::bit_cast<T>(rows[0][lane]);
  }
}

template <class T>
[[gnu::always_inline]] inline U32 word_of(T value, std::size_t k) {
  if constexpr (std::is_same_v<T, Pair>) {
    return k == 0 ? value.low : value.high;
  } else if constexpr (std::is_floating_point_v<T>) {
    return word_of(std::bit_cast<std::conditional_t<sizeof(T) == 8, U64, U32>>(value), k);
  } else if constexpr (sizeof(T) <= 4) {
    return static_cast<U32>(value);
  } else {
    return static_cast<U32>(value >> 32 * k);
  }
}

template <class Function, class Indices, class... Inputs>
struct Lanewise;

template <class Function, std::size_t... K, class... Inputs>
struct Lanewise<Function, std::index_sequence<K...>, Inputs...> {
  static constexpr std::uint32_t kResults = kRows<std::invoke_result_t<Function, Inputs...>>;
  static constexpr std::uint32_t kInputs = (kRows<Inputs> + ...);
  template <std::size_t Input>
  static constexpr std::uint32_t kFirstRow = ((K < Input ? kRows<Inputs> : 0) + ...);

  [[gnu::always_inline]] static void run(const Registers& registers, const RowId* rows) {
    const U32* inputs[kInputs];
    for (std::size_t k = 0; k < kInputs; ++k) inputs[k] = registers[rows[kResults + k]].data();
    for (std::size_t first = 0; first < registers.lanes; first += 32) {
      U32 results[kResults][32];  // a copy, so that the compiler need not fear an overlap
      for (std::size_t lane = 0; lane < 32; ++lane) {
        const auto value = Function{}(gather<Inputs>(inputs + kFirstRow<K>, first + lane)...);
        for (std::size_t k = 0; k < kResults; ++k) results[k][lane] = word_of(value, k);
      }
      for (std::size_t k = 0; k < kResults; ++k)
        std::memcpy(&registers[rows[k]][first], results[k], sizeof(results[k]));
    }
  }

  static void on_any_cpu(const Registers& registers, const RowId* rows) { run(registers, rows); }

  GFXGEN_WITH_AVX2 static void on_avx2(const Registers& registers, const RowId* rows) {
    run(registers, rows);
  }
};

}  // namespace detail

/// For a function that gains nothing from the CPU's vector instructions.
template <class... Inputs, class Function>
Operation slow_lanewise(Function /*function*/) {
  using Loop = detail::Lanewise<Function, std::index_sequence_for<Inputs...>, Inputs...>;
  return {Loop::on_any_cpu, Loop::kResults, Loop::kInputs};
}

/// `function` captures nothing, and must be safe for any values, since inactive lanes hold rubbish.
template <class... Inputs, class Function>
Operation lanewise(Function function) {
  Operation operation = slow_lanewise<Inputs...>(function);
  if constexpr (((sizeof(Inputs) <= 8) && ...)) {
    if (has_avx2())
      operation.compute =
          detail::Lanewise<Function, std::index_sequence_for<Inputs...>, Inputs...>::on_avx2;
  }
  return operation;
}

}  // namespace gfxgen::runtime::sim

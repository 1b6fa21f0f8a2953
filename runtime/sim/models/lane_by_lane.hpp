#pragma once

#include <array>
#include <cstring>
#include <tuple>
#include <type_traits>
#include <utility>

#include "sim/models/model.hpp"
#include "sim/models/small_float.hpp"

// Makes an action of a function of one lane's values.
namespace gfxgen::runtime::sim {

/// A 16-bit float as it lies in a register.
template <const SmallFloat& Format>
struct Stored16 {
  std::uint16_t bits = 0;

  Stored16() = default;
  explicit Stored16(double value) : bits(static_cast<std::uint16_t>(Format.encode(value))) {}
  explicit operator double() const { return Format.decode(bits); }
};

using StoredF16 = Stored16<kF16>;
using StoredBf16 = Stored16<kBf16>;

/// An operand as values of type T. Its rows are looked up once, and not for each lane.
template <class T>
class LaneValues {
 public:
  explicit LaneValues(const Operand& operand) {
    for (std::size_t k = 0; k < rows_.size(); ++k) rows_[k] = &operand.row(k);
  }

  T operator[](std::uint32_t lane) const {
    Words words;
    for (std::size_t k = 0; k < words.size(); ++k) words[k] = (*rows_[k])[lane];
    T value;
    std::memcpy(static_cast<void*>(&value), words.data(), sizeof(T));
    return value;
  }

  void set(std::uint32_t lane, const T& value) const {
    Words words{};
    std::memcpy(words.data(), static_cast<const void*>(&value), sizeof(T));
    for (std::size_t k = 0; k < words.size(); ++k) (*rows_[k])[lane] = words[k];
  }

 private:
  using Words = std::array<std::uint32_t, (sizeof(T) + 3) / 4>;
  std::array<Row*, std::tuple_size_v<Words>> rows_{};
};

/// The call's arguments are read as `Arguments`, and its result has the type that `function` gives.
template <class... Arguments, class Function>
Action lane_by_lane(Function function) {
  return [function](const Call& call) {
    [&]<std::size_t... K>(std::index_sequence<K...>) {
      const std::tuple inputs{LaneValues<Arguments>(call.argument(K))...};
      const LaneValues<std::invoke_result_t<Function, Arguments...>> result(call.result());
      for (const std::uint32_t lane : each(call.active()))
        result.set(lane, function(std::get<K>(inputs)[lane]...));
    }(std::index_sequence_for<Arguments...>{});
  };
}

/// Calls `bind` with a zero of the C++ type that holds `type`. Empty unless that is a lone float.
template <class Bind>
Action for_float_type(const Type& type, Bind bind) {
  if (type.length != 0) return {};
  switch (type.kind) {
    case Type::Kind::f16:
      return bind(StoredF16{});
    case Type::Kind::bf16:
      return bind(StoredBf16{});
    case Type::Kind::f32:
      return bind(float{});
    case Type::Kind::f64:
      return bind(double{});
    default:
      return {};
  }
}

inline const Type& argument_type(const Site& site, std::size_t k) {
  if (k >= site.arguments.size()) site.refuse("too few arguments");
  return site.arguments[k];
}

}  // namespace gfxgen::runtime::sim

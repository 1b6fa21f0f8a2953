#include "sim/lower/builder.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace gfxgen::runtime::sim {
namespace {

constexpr std::uint64_t kMostRegisters = 8192;

std::size_t registers_of(const Type& type) {
  if (type.registers() > kMostRegisters)
    fail("a value of ", type.str(), " takes more than ", kMostRegisters, " registers");
  return type.registers();
}

}  // namespace

void require_types(bool are_right) {
  if (!are_right) fail("an instruction has the wrong operands");
}

RowId Constants::holding(U32 word) {
  const auto [found, is_new] = by_word_.emplace(word, 0);
  if (is_new) {
    found->second = for_argument();
    rows_.back().fill(word);
    is_known_.back() = true;
  }
  return found->second;
}

RowId Constants::for_argument() {
  rows_.emplace_back();
  is_known_.push_back(false);
  return static_cast<RowId>(rows_.size() - 1) | kShared;
}

void Constants::derive(const Operation& operation, Rows& rows) {
  for (RowId k = 0; k < operation.results; ++k) rows[k] = for_argument();
  prologue_.push_back({operation.compute, rows, operation.results});
}

std::optional<U32> Constants::word_in(RowId row) const {
  if (row < kShared || !is_known_[row - kShared]) return std::nullopt;
  return rows_[row - kShared][0];
}

Value Builder::constant(const Type& type, U128 bits) {
  if (type.bits() < 128) bits &= (U128{1} << type.bits()) - 1;
  Value value{type, Rows(registers_of(type))};
  for (RowId& row : value.rows) {
    row = constants_.holding(static_cast<U32>(bits));
    bits >>= 32;
  }
  return value;
}

std::optional<U64> Builder::known(const Rows& rows) const {
  U64 value = 0;
  for (std::size_t k = 0; k < rows.size(); ++k) {
    const std::optional<U32> part = constants_.word_in(rows[k]);
    if (!part || (k >= 2 && *part != 0)) return std::nullopt;
    if (k < 2) value |= U64{*part} << 32 * k;
  }
  return value;
}

Value Builder::fresh(const Type& type) {
  Value value{type, Rows(registers_of(type))};
  for (RowId& row : value.rows) row = rows_used_++;
  return value;
}

Rows Builder::compute(const Operation& operation, std::initializer_list<Rows> inputs) {
  Rows rows(operation.results);
  for (const Rows& input : inputs) rows.insert(rows.end(), input.begin(), input.end());
  require_types(rows.size() == operation.results + operation.inputs);

  const bool is_constant =
      std::ranges::all_of(std::span(rows).subspan(operation.results),
                          [&](RowId row) { return constants_.word_in(row).has_value(); });
  if (is_constant) {
    std::vector<Row> values(rows.size());
    for (RowId k = 0; k < rows.size(); ++k)
      values[k].fill(constants_.word_in(std::exchange(rows[k], k)).value_or(0));
    operation.compute({{values.data(), nullptr}, 32}, rows.data());
    for (RowId k = 0; k < operation.results; ++k) rows[k] = constants_.holding(values[k][0]);
  } else if (std::ranges::min(std::span(rows).subspan(operation.results)) >= kShared) {
    constants_.derive(operation, rows);
  } else {
    for (RowId k = 0; k < operation.results; ++k) rows[k] = rows_used_++;
    steps.push_back({operation.compute, rows, operation.results, location});
  }
  rows.resize(operation.results);
  return rows;
}

Value Builder::effect(const Type& result, Values inputs, Effect effect) {
  Value value = fresh(result);
  Step step{nullptr, value.rows, static_cast<U32>(value.rows.size()), location, std::move(effect)};
  for (const Value& input : inputs)
    step.rows.insert(step.rows.end(), input.rows.begin(), input.rows.end());
  steps.push_back(std::move(step));
  return value;
}

Rows Builder::slice(const Rows& rows, std::size_t first, std::size_t count) {
  const auto row = [&](std::size_t k) { return k < rows.size() ? Rows{rows[k]} : word(0); };
  const auto shift = static_cast<U32>(first % 32);
  Rows bits;
  for (std::size_t done = 0; done < count; done += 32) {
    const std::size_t k = (first + done) / 32;
    const std::size_t width = std::min<std::size_t>(count - done, 32);
    Rows part = row(k);
    if (shift + width > 32) {
      part = compute(lanewise<U32, U32, U32, U32>([](U32 low, U32 high, U32 by, U32 mask) {
                       return (low >> by | high << (32 - by)) & mask;
                     }),
                     {part, row(k + 1), word(shift), word(static_cast<U32>(low_bits(width)))});
    } else if (width < 32) {
      part =
          compute(lanewise<U32, U32, U32>([](U32 x, U32 by, U32 mask) { return x >> by & mask; }),
                  {part, word(shift), word(static_cast<U32>(low_bits(width)))});
    }
    bits.push_back(part[0]);
  }
  return bits;
}

void Builder::replace(Rows& rows, std::size_t first, std::size_t count, const Rows& bits) {
  require_types(first + count <= 32 * rows.size() && count <= 32 * bits.size());
  for (std::size_t at = first; at < first + count;) {
    const std::size_t width = std::min(32 - at % 32, first + count - at);
    RowId& row = rows[at / 32];
    const Rows part = width == count ? Rows{bits[0]} : slice(bits, at - first, width);
    if (width == 32 || (at % 32 == 0 && known({row}) == 0)) {
      row = part[0];
    } else {
      row = compute(lanewise<U32, U32, U32, U32>(
                        [](U32 old, U32 kept, U32 x, U32 by) { return (old & kept) | x << by; }),
                    {{row},
                     word(~static_cast<U32>(low_bits(width) << at % 32)),
                     part,
                     word(static_cast<U32>(at % 32))})[0];
    }
    at += width;
  }
}

Value Builder::element(const Value& value, std::size_t k) {
  if (value.type.length == 0) return value;
  const std::size_t bits = value.type.element_bits;
  return {value.type.element(), slice(value.rows, k * bits, bits)};
}

Value Builder::vector_of(Values elements) {
  Value all = constant(Type::vector(elements[0].type, static_cast<U32>(elements.size())));
  const std::size_t bits = all.type.element_bits;
  for (std::size_t k = 0; k < elements.size(); ++k)
    replace(all.rows, k * bits, bits, elements[k].rows);
  return all;
}

Value Builder::each_element(Values operands, const std::function<Value(Values)>& function) {
  std::uint32_t length = 0;
  for (const Value& operand : operands) {
    require_types(operand.type.element_bits != 0);
    length = std::max(length, operand.type.length);
  }
  if (length == 0) return function(operands);
  std::vector<Value> results;
  for (std::size_t k = 0; k < length; ++k) {
    std::vector<Value> scalars;
    for (const Value& operand : operands) scalars.push_back(element(operand, k));
    results.push_back(function(scalars));
  }
  return vector_of(results);
}

}  // namespace gfxgen::runtime::sim

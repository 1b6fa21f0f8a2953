// Gathers the matrices from the lanes as doubles, multiplies them, and deals out the result.
// Doubles hold every product but f64's exactly, and every integer sum.
#include "sim/models/matrix_product.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <span>

#include "support/text.hpp"

namespace gfxgen::runtime::sim {
namespace {

using Matrix = std::array<double, kMostMatrixElements>;

constexpr std::uint32_t kScaledRun = 32;
/// As unwritten memory has, so that a use of it shows.
constexpr std::uint32_t kUndefinedWord = 0xFBFBFBFB;

std::span<double> used_part(Matrix& matrix, const MatrixOperand& operand) {
  return std::span(matrix).first(std::size_t{operand.layout.lanes} * operand.layout.slots);
}

template <class Decode>
void gather(const Operand& from, const MatrixOperand& operand, Matrix& matrix, Decode decode) {
  const MatrixLayout& layout = operand.layout;
  const std::uint32_t bits = bits_of(operand.element);
  const std::uint64_t mask = low_bits(bits);
  for (std::uint32_t slot = 0; slot < layout.slots; ++slot) {
    const std::uint32_t first = slot * operand.slot_bits + operand.first_bit;
    const Row& low = from.row(first / 32);
    const Row& high = from.row((first + bits - 1) / 32);
    double* const to = &matrix[layout.of_slot[slot]];
    for (std::uint32_t lane = 0; lane < layout.lanes; ++lane) {
      const std::size_t source = operand.source[lane];
      const std::uint64_t both = std::uint64_t{high[source]} << 32 | low[source];
      to[layout.of_lane[lane]] = decode(both >> first % 32 & mask);
    }
  }
}

float as_f32(std::uint64_t code) { return std::bit_cast<float>(static_cast<std::uint32_t>(code)); }

void read(const Call& call, const MatrixOperand& operand, Matrix& matrix) {
  const auto read_as = [&](auto decode) {
    gather(call.argument(operand.argument), operand, matrix, decode);
  };
  switch (operand.element) {
    case Element::f64:
      read_as([](std::uint64_t code) { return std::bit_cast<double>(code); });
      break;
    case Element::f32:
      read_as([](std::uint64_t code) { return as_f32(code); });
      break;
    case Element::xf32:
      read_as([](std::uint64_t code) {
        return as_f32(std::isnan(as_f32(code)) ? code : code & ~low_bits(13));
      });
      break;
    case Element::f16:
      read_as([](std::uint64_t code) { return kF16.decode(static_cast<std::uint32_t>(code)); });
      break;
    case Element::bf16:
      read_as([](std::uint64_t code) { return as_f32(code << 16); });
      break;
    case Element::i32:
      read_as([](std::uint64_t code) { return static_cast<std::int32_t>(code); });
      break;
    default:
      read_as([&](std::uint64_t code) { return operand.values[code]; });
  }
  if (operand.is_negated) {
    for (double& value : used_part(matrix, operand)) value = -value;
  }
}

/// A line is a row of A or a column of B. The strides step between lines, and along the depth.
void apply_scales(const Call& call, const MatrixOperand::Scale& scale, std::size_t lines,
                  std::size_t line_stride, std::size_t depth_stride, Matrix& matrix) {
  const Row& codes = call.argument(scale.argument).row(0);
  for (std::size_t lane = 0; lane < kMostLanes; ++lane) {
    const double factor = decode_e8m0(codes[lane] >> 8 * scale.byte & 0xFF);
    const std::size_t first = lane % lines * line_stride + lane / lines * kScaledRun * depth_stride;
    for (std::size_t k = 0; k < kScaledRun; ++k) matrix[first + k * depth_stride] *= factor;
  }
}

void flush(const Call& call, const MatrixOperand& operand, Matrix& matrix) {
  const double least_normal = Decoder(operand.element, call.chip()).least_normal();
  for (double& value : used_part(matrix, operand)) value = flushed(value, least_normal);
}

void require_copies(const Call& call, const MatrixOperand& operand, char name) {
  const Operand from = call.argument(operand.argument);
  const std::uint32_t lanes = call.chip().wave_size;
  for (std::size_t k = 0; k < from.registers(); ++k) {
    const Row& row = from.row(k);
    for (std::uint32_t lane = 16; lane < lanes; ++lane) {
      if (row[lane] == row[lane % 16]) continue;
      throw Fault(lane, concat("divergent value: WMMA on gfx11 needs each 16 lanes to hold the "
                               "same ",
                               name, ", and lane ", lane, " differs from lane ", lane % 16));
    }
  }
}

/// Takes `Width` columns at a time, whose sums stay in the host's registers.
template <std::size_t Width, class Step>
void accumulate(const MatrixInstruction& shape, const Matrix& a, const Matrix& b, Matrix& d,
                Step step) {
  const std::size_t size = shape.size;
  const std::size_t depth = shape.depth;
  for (std::size_t row = 0; row < shape.blocks * size; ++row) {
    for (std::size_t column = 0; column < size; column += Width) {
      const double* const left = &a[row * depth];
      const double* right = &b[row / size * depth * size + column];
      std::array<double, Width> sums;
      std::copy_n(&d[row * size + column], Width, sums.begin());
      for (std::size_t k = 0; k < depth; ++k, right += size) {
#pragma GCC unroll 16
        for (std::size_t j = 0; j < Width; ++j) sums[j] = step(left[k], right[j], sums[j]);
      }
      std::ranges::copy(sums, &d[row * size + column]);
    }
  }
}

void multiply(const MatrixInstruction& shape, const Matrix& a, const Matrix& b, Matrix& d) {
  const auto add_product = [](double x, double y, double sum) { return sum + x * y; };
  if (shape.a == Element::f64) {
    accumulate<4>(shape, a, b, d,
                  [](double x, double y, double sum) { return std::fma(x, y, sum); });
  } else if (shape.a == Element::f32) {
    accumulate<4>(shape, a, b, d, [](double x, double y, double sum) {
      return std::fma(static_cast<float>(x), static_cast<float>(y), static_cast<float>(sum));
    });
  } else if (shape.size == 4) {
    accumulate<4>(shape, a, b, d, add_product);
  } else {
    accumulate<16>(shape, a, b, d, add_product);
  }
}

/// For elements of 32 bits, or of 16 whose places hold zeros.
template <class Encode>
void scatter(const Matrix& matrix, const MatrixOperand& operand, const Operand& to, Encode encode) {
  const MatrixLayout& layout = operand.layout;
  for (std::uint32_t slot = 0; slot < layout.slots; ++slot) {
    const std::uint32_t first = slot * operand.slot_bits + operand.first_bit;
    Row& row = to.row(first / 32);
    const double* const from = &matrix[layout.of_slot[slot]];
    for (std::uint32_t lane = 0; lane < layout.lanes; ++lane)
      row[lane] |= encode(from[layout.of_lane[lane]]) << first % 32;
  }
}

void write(const Matrix& matrix, const MatrixOperand& operand, bool saturates, const Operand& to) {
  const auto write_as = [&](auto encode) { scatter(matrix, operand, to, encode); };
  switch (operand.element) {
    case Element::f64:
      for (std::uint32_t slot = 0; slot < operand.layout.slots; ++slot) {
        for (std::uint32_t lane = 0; lane < operand.layout.lanes; ++lane) {
          const auto code = std::bit_cast<std::uint64_t>(
              matrix[operand.layout.of_slot[slot] + operand.layout.of_lane[lane]]);
          to.row(std::size_t{2} * slot)[lane] = static_cast<std::uint32_t>(code);
          to.row(std::size_t{2} * slot + 1)[lane] = static_cast<std::uint32_t>(code >> 32);
        }
      }
      break;
    case Element::f16:
      write_as([](double sum) { return kF16.encode(sum); });
      break;
    case Element::bf16:
      write_as([](double sum) { return kBf16.encode(sum); });
      break;
    case Element::i32:
      write_as([&](double sum) {
        const auto exact = static_cast<std::int64_t>(sum);
        return static_cast<std::uint32_t>(
            saturates ? std::clamp<std::int64_t>(exact, INT32_MIN, INT32_MAX) : exact);
      });
      break;
    default:
      write_as([](double sum) { return std::bit_cast<std::uint32_t>(static_cast<float>(sum)); });
  }
}

/// gfx11 puts a 16-bit result in one half of each register.
void fill_other_halves(const Call& call, const MatrixOperand& c, bool keeps) {
  const std::uint32_t mask = 0xFFFF0000 >> c.first_bit;
  for (std::uint32_t slot = 0; slot < c.layout.slots; ++slot) {
    const Row& old = call.argument(c.argument).row(slot);
    Row& row = call.result().row(slot);
    for (std::uint32_t lane = 0; lane < c.layout.lanes; ++lane)
      row[lane] |= (keeps ? old[lane] : kUndefinedWord) & mask;
  }
}

}  // namespace

MatrixOperand::MatrixOperand(std::size_t position, Element type, const MatrixLayout& places,
                             const Chip& chip)
    : argument(position), element(type), layout(places), slot_bits(bits_of(type)) {
  std::iota(source.begin(), source.end(), 0);
  if (slot_bits > 8) return;
  const Decoder decode(type, chip);
  for (std::uint32_t code = 0; code < 1U << slot_bits; ++code) values.push_back(decode(code));
}

void MatrixProduct::operator()(const Call& call) const {
  const Generation generation = call.chip().generation;
  call.require_all_lanes(generation == Generation::gcn ? "MFMA" : "WMMA");
  if (generation == Generation::gfx11) {
    require_copies(call, a, 'A');
    require_copies(call, b, 'B');
  }
  Matrix left;
  Matrix right;
  Matrix sums;
  read(call, a, left);
  read(call, b, right);
  read(call, c, sums);
  if (a.scale) apply_scales(call, *a.scale, instruction.size, instruction.depth, 1, left);
  if (b.scale) apply_scales(call, *b.scale, instruction.size, 1, instruction.size, right);
  if (flushes_subnormals) {
    flush(call, a, left);
    flush(call, b, right);
    flush(call, c, sums);
  }
  multiply(instruction, left, right, sums);
  if (flushes_subnormals) flush(call, c, sums);
  write(sums, c, saturates, call.result());
  if (c.slot_bits > bits_of(c.element)) fill_other_halves(call, c, keeps_other_halves);
}

}  // namespace gfxgen::runtime::sim

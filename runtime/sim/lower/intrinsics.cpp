// The intrinsics that every LLVM target has, and that only work out a value.
#include <map>

#include "sim/lower/floats.hpp"
#include "sim/lower/integers.hpp"
#include "sim/lower/operations.hpp"
#include "sim/models/model.hpp"
#include "support/text.hpp"

namespace gfxgen::runtime::sim {
namespace {

using enum ir::Opcode;

/// One element's call.
struct Scalars {
  Builder& builder;
  std::string_view name;
  Type result;
  Values arguments;

  const Value& operator[](std::size_t k) const {
    require_types(k < arguments.size());
    return arguments[k];
  }
  [[nodiscard]] bool is_signed() const {
    return name.starts_with('s') || name.starts_with("fptosi");
  }
  [[nodiscard]] std::size_t bits() const { return (*this)[0].type.bits(); }
  [[nodiscard]] Value apply(ir::Opcode opcode, const Value& a, const Value& b) const {
    return integer_operation(builder, opcode, a, b);
  }
  [[nodiscard]] Value apply(std::string_view function,
                            std::initializer_list<Value> operands) const {
    return float_operation(builder, function, operands);
  }
  [[nodiscard]] Value is_less(const Value& a, const Value& b) const {
    return compare_integers(builder, is_signed() ? "slt" : "ult", a, b);
  }
};

Value extreme(const Scalars& call) {
  const bool is_max = call.name.ends_with("max");
  return choose(call.builder, call.is_less(call[0], call[1]), call[is_max ? 1 : 0],
                call[is_max ? 0 : 1]);
}

Value three_way(const Scalars& call) {
  const auto is_less = [&](std::size_t a, std::size_t b) {
    return resize(call.builder, call.is_less(call[a], call[b]), call.result.bits());
  };
  return call.apply(sub, is_less(1, 0), is_less(0, 1));
}

Value absolute(const Scalars& call) {
  const Value zero = call.builder.constant(call[0].type);
  return choose(call.builder, compare_integers(call.builder, "slt", call[0], zero),
                call.apply(sub, zero, call[0]), call[0]);
}

/// The result of a name such as "sadd.sat", in twice the bits.
Value exactly(const Scalars& call) {
  const auto wide = [&](std::size_t k) {
    return resize(call.builder, call[k], 2 * call.bits(), call.is_signed());
  };
  return call.apply(contains(call.name, "add")   ? add
                    : contains(call.name, "sub") ? sub
                                                 : mul,
                    wide(0), wide(1));
}

Value clamp_to_result(const Scalars& call, Value wide, bool may_be_negative) {
  Builder& builder = call.builder;
  const std::size_t bits = call.result.bits();
  require_types(bits != 0 && bits <= 64);
  const U128 most = low_bits(call.is_signed() ? bits - 1 : bits);
  const Value top = builder.constant(wide.type, most);
  wide = choose(builder, compare_integers(builder, may_be_negative ? "sgt" : "ugt", wide, top), top,
                wide);
  if (may_be_negative) {
    const Value bottom = builder.constant(wide.type, call.is_signed() ? ~most : 0);
    wide = choose(builder, compare_integers(builder, "slt", wide, bottom), bottom, wide);
  }
  return resize(builder, wide, bits);
}

Value saturated(const Scalars& call) {
  return clamp_to_result(call, exactly(call), call.name != "uadd.sat");
}

Value saturated_float(const Scalars& call) {
  return clamp_to_result(
      call, float_to_integer(call.builder, call[0], call.result.bits(), call.is_signed()),
      call.is_signed());
}

Value wrapped(const Scalars& call) { return resize(call.builder, exactly(call), call.bits()); }

Value overflows(const Scalars& call) {
  const Value exact = exactly(call);
  const Value narrow = resize(call.builder, exact, call.bits());
  return compare_integers(call.builder, "ne", exact,
                          resize(call.builder, narrow, exact.type.bits(), call.is_signed()));
}

Value funnel_shift(const Scalars& call) {
  Builder& builder = call.builder;
  const std::size_t bits = call.bits();
  Value both = resize(builder, call[1], 2 * bits);
  builder.replace(both.rows, bits, bits, call[0].rows);
  const Value by =
      resize(builder, call.apply(urem, call[2], builder.constant(call[2].type, bits)), 2 * bits);
  const bool is_left = call.name == "fshl";
  return {call[0].type,
          builder.slice(call.apply(is_left ? shl : lshr, both, by).rows, is_left ? bits : 0, bits)};
}

Value swap_bytes(const Scalars& call) {
  Value result = call.builder.constant(call[0].type);
  for (std::size_t bit = 0; bit + 8 <= call.bits(); bit += 8)
    call.builder.replace(result.rows, bit, 8,
                         call.builder.slice(call[0].rows, call.bits() - 8 - bit, 8));
  return result;
}

/// `Function` takes the bits, and how many of the 64 are spare.
template <auto Function>
Value of_bits(const Scalars& call) {
  Builder& builder = call.builder;
  if (call.bits() > 64) throw NotModelled(concat("llvm.", call.name, " of ", call[0].type.str()));
  const Rows rows = builder.compute(
      slow_lanewise<U64, int>(
          [](U64 x, int spare) { return static_cast<U64>(Function(x, spare)); }),
      {resize(builder, call[0], 64).rows, builder.word(static_cast<U32>(64 - call.bits()))});
  return {call[0].type, builder.slice(rows, 0, call.bits())};
}

int count_ones(U64 x, int /*spare*/) { return std::popcount(x); }
int leading_zeros(U64 x, int spare) { return std::countl_zero(x) - spare; }
int trailing_zeros(U64 x, int spare) { return std::min(std::countr_zero(x), 64 - spare); }
U64 reversed(U64 x, int spare) {
  U64 result = 0;
  for (int k = spare; k < 64; ++k, x >>= 1) result = result << 1 | (x & 1);
  return result;
}

Value rounded(const Scalars& call) {
  const Value whole = call.apply(call.name.ends_with("round") ? "round" : "rint", {call[0]});
  return float_to_integer(call.builder, whole, call.result.bits(), true);
}

Value integer_power(const Scalars& call) {
  const Type wide = Type::floating(Type::Kind::f64);
  const Value power = call.apply("pow", {convert_float(call.builder, call[0], wide),
                                         integer_to_float(call.builder, call[1], wide, true)});
  return convert_float(call.builder, power, call[0].type);
}

Value exponent(const Scalars& call) {
  return resize(call.builder, exponent_of(call.builder, call[0]), call.result.bits(), true);
}

Value mantissa(const Scalars& call) {
  const Value power = exponent_of(call.builder, call[0]);
  return scale_by_power_of_two(call.builder, call[0],
                               call.apply(sub, call.builder.constant(power.type), power));
}

Value unchanged(const Scalars& call) { return call[0]; }

using Lowering = Value (*)(const Scalars&);

/// One function for each member of the result.
const std::map<std::string_view, std::vector<Lowering>>& lowerings() {
  static const std::map<std::string_view, std::vector<Lowering>> kLowerings = {
      {"smin", {extreme}},
      {"smax", {extreme}},
      {"umin", {extreme}},
      {"umax", {extreme}},
      {"scmp", {three_way}},
      {"ucmp", {three_way}},
      {"abs", {absolute}},
      {"sadd.sat", {saturated}},
      {"uadd.sat", {saturated}},
      {"ssub.sat", {saturated}},
      {"usub.sat", {saturated}},
      {"sadd.with.overflow", {wrapped, overflows}},
      {"uadd.with.overflow", {wrapped, overflows}},
      {"ssub.with.overflow", {wrapped, overflows}},
      {"usub.with.overflow", {wrapped, overflows}},
      {"smul.with.overflow", {wrapped, overflows}},
      {"umul.with.overflow", {wrapped, overflows}},
      {"fshl", {funnel_shift}},
      {"fshr", {funnel_shift}},
      {"bswap", {swap_bytes}},
      {"bitreverse", {of_bits<reversed>}},
      {"ctpop", {of_bits<count_ones>}},
      {"ctlz", {of_bits<leading_zeros>}},
      {"cttz", {of_bits<trailing_zeros>}},
      {"ptrmask", {[](const Scalars& call) { return call.apply(bit_and, call[0], call[1]); }}},
      {"fptosi.sat", {saturated_float}},
      {"fptoui.sat", {saturated_float}},
      {"lround", {rounded}},
      {"llround", {rounded}},
      {"lrint", {rounded}},
      {"llrint", {rounded}},
      {"powi", {integer_power}},
      {"frexp", {mantissa, exponent}},
      {"ldexp",
       {[](const Scalars& call) { return scale_by_power_of_two(call.builder, call[0], call[1]); }}},
      {"is.fpclass",
       {[](const Scalars& call) { return is_in_class(call.builder, call[0], call[1]); }}},
      {"expect", {unchanged}},
      {"arithmetic.fence", {unchanged}},
      {"launder.invariant.group", {unchanged}},
      {"strip.invariant.group", {unchanged}},
  };
  return kLowerings;
}

/// A sum or a product of floats has its first term apart, and runs in order.
std::optional<Value> reduce(Builder& builder, std::string_view name, Values arguments) {
  static const std::map<std::string_view, ir::Opcode> kOpcodes = {
      {"add", add}, {"mul", mul}, {"and", bit_and}, {"or", bit_or}, {"xor", bit_xor}};
  static const std::map<std::string_view, std::string_view> kFunctions = {
      {"fmin", "minnum"}, {"fmax", "maxnum"}, {"fminimum", "minimum"}, {"fmaximum", "maximum"}};
  const Value& vector = arguments.back();
  // The optimiser starts a sum at +0 only where the sign may be lost, and the back end drops that.
  if (name == "fadd" && arguments.size() == 2 && builder.known(arguments[0].rows) == 0)
    arguments = arguments.last(1);
  std::optional<Value> total = builder.element(arguments[0], 0);
  for (std::size_t k = arguments.size() == 1 ? 1 : 0; total && k < vector.type.length; ++k) {
    const std::array pair = {*total, builder.element(vector, k)};
    total = kOpcodes.contains(name)
                ? integer_operation(builder, kOpcodes.at(name), pair[0], pair[1])
                : lower_intrinsic(builder, kFunctions.contains(name) ? kFunctions.at(name) : name,
                                  pair[0].type, pair);
  }
  return total;
}

/// The place of the first element that is not zero, or else the length.
Value first_set_element(Builder& builder, const Type& result, const Value& vector) {
  Value place = builder.constant(result, vector.type.length);
  for (std::size_t k = vector.type.length; k-- > 0;) {
    const Value element = builder.element(vector, k);
    const Value is_set = compare_integers(builder, "ne", element, builder.constant(element.type));
    place = choose(builder, is_set, builder.constant(result, k), place);
  }
  return place;
}

}  // namespace

std::optional<Value> lower_intrinsic(Builder& builder, std::string_view name, const Type& result,
                                     Values arguments) {
  if (arguments.empty()) return std::nullopt;
  if (name == "experimental.cttz.elts") return first_set_element(builder, result, arguments[0]);
  if (constexpr std::string_view kReduce = "vector.reduce."; name.starts_with(kReduce))
    return reduce(builder, name.substr(kReduce.size()), arguments);
  if (const auto found = lowerings().find(name); found != lowerings().end()) {
    std::vector<Value> members;
    for (const Lowering lowering : found->second) {
      const Type type = found->second.size() == 1 ? result : result.member(members.size());
      members.push_back(builder.each_element(arguments, [&](Values scalars) {
        return lowering({builder, name, type.element(), scalars});
      }));
    }
    return aggregate_of(result, members);
  }
  if (!is_float_operation(name)) return std::nullopt;
  return builder.each_element(
      arguments, [&](Values scalars) { return float_operation(builder, name, scalars); });
}

}  // namespace gfxgen::runtime::sim

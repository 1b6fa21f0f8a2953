#include "sim/ir/type.hpp"

#include <algorithm>
#include <bit>

#include "support/text.hpp"

namespace gfxgen::runtime::sim {
namespace {

constexpr std::uint64_t kMostBytes = std::uint64_t{1} << 48;
constexpr std::uint64_t kMostVectorBits = 1 << 17;

std::uint64_t round_up(std::uint64_t count, std::uint64_t unit) {
  return (count + unit - 1) / unit * unit;
}

}  // namespace

Type Type::floating(Kind kind) {
  return {kind, Space::generic, kind == Kind::f64 ? 64U : kind == Kind::f32 ? 32U : 16U};
}

Type Type::pointer(Space space) {
  const bool is_short = space == Space::lds || space == Space::scratch;
  return {Kind::pointer, space, space == Space::descriptor ? 128U : is_short ? 32U : 64U};
}

Type Type::vector(Type element, std::uint32_t length) {
  if (element.element_bits == 0 || element.length != 0 || length == 0 ||
      std::uint64_t{element.element_bits} * length > kMostVectorBits) {
    fail("there is no vector of ", length, " x ", element.str());
  }
  element.length = length;
  return element;
}

Type Type::array(const Type& element, std::uint64_t length) {
  if (length > kMostBytes / std::max<std::uint64_t>(element.bytes(), 1))
    fail("an array of ", length, " elements is too large");
  return {.kind = Kind::array,
          .members = std::make_shared<Members>(Members{{element},
                                                       {},
                                                       length,
                                                       length * element.bytes(),
                                                       element.alignment(),
                                                       length * element.registers()})};
}

Type Type::record(std::vector<Type> fields, bool is_packed) {
  Members all{.types = std::move(fields), .offsets = {}};
  for (const Type& field : all.types) {
    const std::uint64_t alignment = is_packed ? 1 : field.alignment();
    all.offsets.push_back(round_up(all.bytes, alignment));
    all.bytes = all.offsets.back() + field.bytes();
    all.alignment = std::max(all.alignment, alignment);
    all.registers += field.registers();
    if (all.bytes > kMostBytes) fail("a record is too large");
  }
  all.count = all.types.size();
  all.bytes = round_up(all.bytes, all.alignment);
  return {.kind = Kind::record, .members = std::make_shared<Members>(std::move(all))};
}

std::uint64_t Type::stored_bytes() const { return members ? members->bytes : (bits() + 7) / 8; }

std::uint64_t Type::bytes() const { return round_up(stored_bytes(), alignment()); }

std::uint64_t Type::alignment() const {
  if (members) return members->alignment;
  const std::uint64_t natural = std::bit_ceil(stored_bytes());
  return kind == Kind::integer && length == 0 ? std::min<std::uint64_t>(natural, 8) : natural;
}

std::uint64_t Type::registers() const { return members ? members->registers : (bits() + 31) / 32; }

std::uint64_t Type::member_count() const { return members ? members->count : 0; }

const Type& Type::member(std::uint64_t k) const {
  if (k >= member_count()) fail(str(), " has no member ", k);
  return members->types[kind == Kind::array ? 0 : k];
}

std::uint64_t Type::member_offset(std::uint64_t k) const {
  const std::uint64_t step = member(k).bytes();
  return kind == Kind::array ? k * step : members->offsets[k];
}

std::uint64_t Type::member_register(std::uint64_t k) const {
  const std::uint64_t step = member(k).registers();
  if (kind == Kind::array) return k * step;
  std::uint64_t first = 0;
  for (std::uint64_t before = 0; before < k; ++before) first += member(before).registers();
  return first;
}

std::string Type::str() const {
  if (length != 0) return concat("<", length, " x ", element().str(), ">");
  switch (kind) {
    case Kind::none:
      break;
    case Kind::integer:
      return concat("i", element_bits);
    case Kind::f16:
      return "half";
    case Kind::bf16:
      return "bfloat";
    case Kind::f32:
      return "float";
    case Kind::f64:
      return "double";
    case Kind::pointer:
      return concat("ptr addrspace(", static_cast<int>(space), ")");
    case Kind::array:
      return concat("[", members->count, " x ", members->types[0].str(), "]");
    case Kind::record:
      return concat("a record of ", members->count, " members");
  }
  return "void";
}

bool Type::operator==(const Type& other) const {
  if (kind != other.kind || space != other.space || element_bits != other.element_bits ||
      length != other.length) {
    return false;
  }
  return members == other.members ||
         (members->count == other.members->count && members->types == other.members->types);
}

}  // namespace gfxgen::runtime::sim

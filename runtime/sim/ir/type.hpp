#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace gfxgen::runtime::sim {

/// AMDGPU's address spaces, by LLVM's numbers.
enum class Space : std::uint8_t {
  generic = 0,
  global = 1,
  lds = 3,
  constant = 4,
  scratch = 5,
  descriptor = 8,
};

struct Members;

/// An LLVM type, with AMDGPU's layout.
struct Type {
  enum class Kind : std::uint8_t { none, integer, f16, bf16, f32, f64, pointer, array, record };

  Kind kind = Kind::none;
  Space space = Space::generic;    ///< Of a pointer.
  std::uint32_t element_bits = 0;  ///< Of a scalar, or of each element of a vector.
  std::uint32_t length = 0;        ///< Of a vector; 0 for anything else.
  std::shared_ptr<const Members> members = nullptr;  ///< Of an array or a record.

  static Type integer(std::uint32_t bits) { return {Kind::integer, Space::generic, bits}; }
  static Type floating(Kind kind);
  static Type pointer(Space space);
  static Type vector(Type element, std::uint32_t length);
  static Type array(const Type& element, std::uint64_t length);
  static Type record(std::vector<Type> fields, bool is_packed = false);

  [[nodiscard]] bool is_aggregate() const { return members != nullptr; }
  [[nodiscard]] bool is_float() const { return kind >= Kind::f16 && kind <= Kind::f64; }
  /// A scalar counts as a vector of one.
  [[nodiscard]] std::uint32_t elements() const { return length == 0 ? 1 : length; }
  [[nodiscard]] Type element() const { return {kind, space, element_bits}; }
  [[nodiscard]] std::size_t bits() const { return std::size_t{element_bits} * elements(); }

  /// What a load or a store touches.
  [[nodiscard]] std::uint64_t stored_bytes() const;
  /// With the padding that it has in an array.
  [[nodiscard]] std::uint64_t bytes() const;
  [[nodiscard]] std::uint64_t alignment() const;
  /// The 32-bit registers that hold it. Each member of an aggregate starts a new one.
  [[nodiscard]] std::uint64_t registers() const;

  [[nodiscard]] std::uint64_t member_count() const;
  /// These three throw if there is no such member.
  [[nodiscard]] const Type& member(std::uint64_t k) const;
  [[nodiscard]] std::uint64_t member_offset(std::uint64_t k) const;
  [[nodiscard]] std::uint64_t member_register(std::uint64_t k) const;

  [[nodiscard]] std::string str() const;
  bool operator==(const Type& other) const;
};

struct Members {
  std::vector<Type> types;  ///< An array has one.
  std::vector<std::uint64_t> offsets;
  std::uint64_t count = 0;
  std::uint64_t bytes = 0;
  std::uint64_t alignment = 1;
  std::uint64_t registers = 0;
};

}  // namespace gfxgen::runtime::sim

#pragma once

#include <optional>
#include <string_view>

#include "sim/ir/type.hpp"

// What the name of a memory instruction says.
namespace gfxgen::runtime::sim::isa {

struct MemoryOperation {
  enum class Path : std::uint8_t { lds, global, flat, buffer, scalar };
  enum class Kind : std::uint8_t { load, store, atomic, load_to_lds, transpose };

  Path path = Path::lds;
  Kind kind = Kind::load;
  Type type = {};                   ///< Of what one address holds.
  bool is_signed = false;           ///< A narrow load that extends the sign.
  std::uint32_t pair_step = 0;      ///< With two addresses, the bytes that an offset counts in.
  bool returns = false;             ///< An LDS atomic that gives the old value.
  std::string_view operation = {};  ///< As atomicrmw has it, or a transposed read's intrinsic.
  std::string_view buffer_operation = {};
};

std::optional<MemoryOperation> memory_operation_named(std::string_view mnemonic);

}  // namespace gfxgen::runtime::sim::isa

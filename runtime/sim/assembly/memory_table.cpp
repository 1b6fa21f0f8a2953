#include "sim/assembly/memory_table.hpp"

#include "sim/assembly/formula.hpp"

namespace gfxgen::runtime::sim::isa {
namespace {

using Path = MemoryOperation::Path;
using Kind = MemoryOperation::Kind;

// Each list has the names from before gfx11, and those since.

struct Transfer {
  std::string_view prefixes;
  Path path;
  Kind kind;
  std::uint32_t pair_step = 0;  ///< In elements.
};

constexpr auto kTransfers = std::to_array<Transfer>({
    {"ds_read ds_load", Path::lds, Kind::load},
    {"ds_read2 ds_load_2addr", Path::lds, Kind::load, 1},
    {"ds_read2st64 ds_load_2addr_stride64", Path::lds, Kind::load, 64},
    {"ds_write ds_store", Path::lds, Kind::store},
    {"ds_write2 ds_store_2addr", Path::lds, Kind::store, 1},
    {"ds_write2st64 ds_store_2addr_stride64", Path::lds, Kind::store, 64},
    {"global_load", Path::global, Kind::load},
    {"global_load_lds", Path::global, Kind::load_to_lds},
    {"global_store", Path::global, Kind::store},
    {"flat_load", Path::flat, Kind::load},
    {"flat_store", Path::flat, Kind::store},
    {"buffer_load", Path::buffer, Kind::load},
    {"buffer_store", Path::buffer, Kind::store},
    {"s_load", Path::scalar, Kind::load},
});

struct Width {
  std::string_view suffixes;
  std::uint32_t bits;
  bool is_signed = false;
};

constexpr auto kWidths = std::to_array<Width>({
    {"ubyte byte u8 b8", 8},
    {"sbyte i8", 8, true},
    {"ushort short u16 b16", 16},
    {"sshort i16", 16, true},
    {"dword b32", 32},
    {"dwordx2 b64", 64},
    {"dwordx3 b96", 96},
    {"dwordx4 b128", 128},
    {"dwordx8 b256", 256},
    {"dwordx16 b512", 512},
});

struct Transpose {
  std::string_view mnemonic;
  std::string_view intrinsic;
  std::string_view element;
  std::uint32_t length;
};

constexpr auto kTransposes = std::to_array<Transpose>({
    {"ds_read_b64_tr_b16", "ds.read.tr16.b64", "i16", 4},
    {"ds_read_b64_tr_b8", "ds.read.tr8.b64", "i32", 2},
    {"ds_read_b96_tr_b6", "ds.read.tr6.b96", "i32", 3},
    {"ds_read_b64_tr_b4", "ds.read.tr4.b64", "i32", 2},
    {"ds_load_tr16_b128", "ds.load.tr16.b128", "i16", 8},
    {"ds_load_tr8_b64", "ds.load.tr8.b64", "i32", 2},
});

constexpr auto kAtomicPaths = std::to_array<std::pair<std::string_view, Path>>({
    {"ds_", Path::lds},
    {"global_atomic_", Path::global},
    {"flat_atomic_", Path::flat},
    {"buffer_atomic_", Path::buffer},
});

struct Atomic {
  std::string_view names;
  std::string_view type;
  std::string_view operation;
  std::string_view buffer_operation;
};

constexpr auto kAtomics = std::to_array<Atomic>({
    {"add add_u32", "i32", "add", "add"},
    {"add_x2 add_u64", "i64", "add", "add"},
    {"sub sub_u32", "i32", "sub", "sub"},
    {"smin min_i32", "i32", "min", "smin"},
    {"smax max_i32", "i32", "max", "smax"},
    {"umin min_u32", "i32", "umin", "umin"},
    {"umax max_u32", "i32", "umax", "umax"},
    {"and and_b32", "i32", "and", "and"},
    {"or or_b32", "i32", "or", "or"},
    {"xor xor_b32", "i32", "xor", "xor"},
    {"swap swap_b32 wrxchg_b32 storexchg_b32", "i32", "xchg", "swap"},
    {"add_f32", "f32", "fadd", "fadd"},
    {"add_f64", "f64", "fadd", "fadd"},
    {"pk_add_f16", "v2f16", "fadd", "fadd"},
    {"pk_add_bf16", "v2bf16", "fadd", "fadd"},
});

std::optional<MemoryOperation> transfer_named(std::string_view mnemonic) {
  const std::size_t last = mnemonic.rfind('_');
  for (const Transfer& transfer : kTransfers) {
    if (!is_among(mnemonic.substr(0, last), transfer.prefixes)) continue;
    for (const auto& [suffixes, bits, is_signed] : kWidths) {
      if (!is_among(mnemonic.substr(last + 1), suffixes)) continue;
      const Type type = bits > 32 ? Type::vector(words(1), bits / 32) : Type::integer(bits);
      return MemoryOperation{transfer.path, transfer.kind, type, is_signed,
                             transfer.pair_step * bits / 8};
    }
  }
  return std::nullopt;
}

std::optional<MemoryOperation> atomic_named(std::string_view mnemonic) {
  for (const auto& [prefix, path] : kAtomicPaths) {
    if (!mnemonic.starts_with(prefix)) continue;
    std::string name(mnemonic.substr(prefix.size()));
    constexpr std::string_view kReturns = "_rtn";
    const bool returns = contains(name, kReturns);
    if (returns) name.erase(name.find(kReturns), kReturns.size());
    for (const Atomic& atomic : kAtomics) {
      if (!is_among(name, atomic.names)) continue;
      return MemoryOperation{.path = path,
                             .kind = Kind::atomic,
                             .type = type_named(atomic.type),
                             .returns = returns,
                             .operation = atomic.operation,
                             .buffer_operation = atomic.buffer_operation};
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<MemoryOperation> memory_operation_named(std::string_view mnemonic) {
  for (const Transpose& read : kTransposes) {
    if (read.mnemonic != mnemonic) continue;
    return MemoryOperation{.kind = Kind::transpose,
                           .type = Type::vector(type_named(read.element), read.length),
                           .operation = read.intrinsic};
  }
  const auto transfer = transfer_named(mnemonic);
  return transfer ? transfer : atomic_named(mnemonic);
}

}  // namespace gfxgen::runtime::sim::isa

#pragma once

#include <elf.h>

#include <cstring>
#include <string_view>
#include <vector>

// Reads 64-bit ELF files. An offset past the end throws std::out_of_range.
namespace gfxgen::runtime {

template <class T>
T read_at(std::string_view bytes, std::size_t offset) {
  T value{};
  const std::string_view part = bytes.substr(offset, sizeof(T));
  std::memcpy(&value, part.data(), part.size());
  return value;
}

/// Empty if there is none.
std::string_view section_named(std::string_view elf, std::string_view name);

struct ElfSymbol {
  std::string_view name;
  Elf64_Sym fields;
};

/// The rows of a table such as ".dynsym", whose names are in the section `names`.
std::vector<ElfSymbol> symbols_in(std::string_view elf, std::string_view table,
                                  std::string_view names);

}  // namespace gfxgen::runtime

#include "support/elf.hpp"

namespace gfxgen::runtime {
namespace {

std::string_view string_at(std::string_view strings, std::size_t offset) {
  const std::string_view rest = strings.substr(offset);
  return rest.substr(0, rest.find('\0'));
}

}  // namespace

std::string_view section_named(std::string_view elf, std::string_view name) {
  const auto header = read_at<Elf64_Ehdr>(elf, 0);
  const auto section = [&](std::size_t k) {
    return read_at<Elf64_Shdr>(elf, header.e_shoff + k * sizeof(Elf64_Shdr));
  };
  const std::string_view names = elf.substr(section(header.e_shstrndx).sh_offset);
  for (std::size_t k = 0; k < header.e_shnum; ++k) {
    if (string_at(names, section(k).sh_name) == name)
      return elf.substr(section(k).sh_offset, section(k).sh_size);
  }
  return {};
}

std::vector<ElfSymbol> symbols_in(std::string_view elf, std::string_view table,
                                  std::string_view names) {
  const std::string_view rows = section_named(elf, table);
  const std::string_view strings = section_named(elf, names);
  std::vector<ElfSymbol> symbols;
  for (std::size_t at = 0; at < rows.size(); at += sizeof(Elf64_Sym)) {
    const auto fields = read_at<Elf64_Sym>(rows, at);
    symbols.push_back({string_at(strings, fields.st_name), fields});
  }
  return symbols;
}

}  // namespace gfxgen::runtime

#include "devices/code_object.hpp"

#include <elf.h>

#include <cstring>
#include <nlohmann/json.hpp>

namespace gfxgen::runtime {
namespace {

constexpr Elf64_Word kMetadataNote = 32;  // NT_AMDGPU_METADATA

template <class T>
T read_at(std::string_view bytes, std::size_t offset) {
  T value{};
  const std::string_view part = bytes.substr(offset, sizeof(T));
  std::memcpy(&value, part.data(), part.size());
  return value;
}

std::size_t padded(std::size_t bytes) { return (bytes + 3) / 4 * 4; }

std::string_view metadata_in(std::string_view elf) {
  const auto header = read_at<Elf64_Ehdr>(elf, 0);
  for (std::size_t k = 0; k < header.e_phnum; ++k) {
    const auto segment = read_at<Elf64_Phdr>(elf, header.e_phoff + k * sizeof(Elf64_Phdr));
    if (segment.p_type != PT_NOTE) continue;
    const std::string_view notes = elf.substr(segment.p_offset, segment.p_filesz);
    for (std::size_t at = 0; at < notes.size();) {
      const auto note = read_at<Elf64_Nhdr>(notes, at);
      const std::size_t body = at + sizeof(note) + padded(note.n_namesz);
      if (note.n_type == kMetadataNote) return notes.substr(body, note.n_descsz);
      at = body + padded(note.n_descsz);
    }
  }
  return {};
}

}  // namespace

std::optional<std::vector<std::size_t>> code_object_parameters(const std::string& binary,
                                                               const std::string& entry) {
  try {
    const auto metadata = nlohmann::json::from_msgpack(metadata_in(binary));
    for (const auto& kernel : metadata.at("amdhsa.kernels")) {
      if (kernel.at(".name") != entry) continue;
      std::vector<std::size_t> sizes;
      for (const auto& argument : kernel.value(".args", nlohmann::json::array())) {
        if (!argument.at(".value_kind").get<std::string>().starts_with("hidden_"))
          sizes.push_back(argument.at(".size"));
      }
      return sizes;
    }
  } catch (const std::exception&) {
    return std::nullopt;  // not a plain code object; HIP has accepted it all the same
  }
  return std::nullopt;
}

}  // namespace gfxgen::runtime

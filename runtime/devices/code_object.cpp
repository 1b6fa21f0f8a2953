#include "devices/code_object.hpp"

#include <nlohmann/json.hpp>

#include "support/elf.hpp"

namespace gfxgen::runtime {
namespace {

using Sizes = std::optional<std::vector<std::size_t>>;

constexpr Elf64_Word kMetadataNote = 32;                // NT_AMDGPU_METADATA
constexpr Elf64_Word kGenericVersionMask = 0xFF000000;  // EF_AMDGPU_GENERIC_VERSION_V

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

// The driver can tell too, but only by failing after the last, which compute-sanitizer reports.
Sizes cubin_parameters(const std::string& binary, const std::string& entry) {
  struct Attribute {
    std::uint8_t format, kind;
    std::uint16_t value;  // or the size of the record that follows
  };
  struct Parameter {
    std::uint32_t index;
    std::uint16_t ordinal, offset;
    std::uint32_t size_and_flags;
  };
  constexpr std::uint8_t kHasRecord = 4, kParameter = 0x17, kParameterBytes = 0x19;

  const std::string_view attributes = section_named(binary, ".nv.info." + entry);
  std::vector<std::size_t> sizes;
  std::size_t end = 0, total = 0;
  for (std::size_t at = 0; at < attributes.size();) {
    const auto attribute = read_at<Attribute>(attributes, at);
    at += sizeof(attribute);
    if (attribute.kind == kParameterBytes) total = attribute.value;
    if (attribute.kind == kParameter) {
      const auto parameter = read_at<Parameter>(attributes, at);
      sizes.resize(std::max<std::size_t>(sizes.size(), parameter.ordinal + 1));
      sizes[parameter.ordinal] = parameter.size_and_flags >> 18;
      end = std::max(end, parameter.offset + sizes[parameter.ordinal]);
    }
    if (attribute.format == kHasRecord) at += attribute.value;
  }
  // The layout is not documented, so it is trusted only where it adds up.
  return !attributes.empty() && end == total ? std::optional(sizes) : std::nullopt;
}

Sizes amdgpu_parameters(const std::string& binary, const std::string& entry) {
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
  return std::nullopt;
}

}  // namespace

Sizes parameter_sizes_in(const std::string& binary, const std::string& entry) {
  try {
    const bool is_cubin = read_at<Elf64_Ehdr>(binary, 0).e_machine == EM_CUDA;
    return is_cubin ? cubin_parameters(binary, entry) : amdgpu_parameters(binary, entry);
  } catch (const std::exception&) {
    return std::nullopt;  // not a plain ELF file; the driver has accepted it all the same
  }
}

bool is_for_generic_target(const std::string& binary) {
  return (read_at<Elf64_Ehdr>(binary, 0).e_flags & kGenericVersionMask) != 0;
}

}  // namespace gfxgen::runtime

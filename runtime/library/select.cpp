#include "gfxgen/runtime/select.hpp"

#include <algorithm>

#include "library/target_id.hpp"
#include "support/text.hpp"

namespace gfxgen::runtime {
namespace {

enum class Misfit : std::uint8_t { none, alignment, size, columns, pairs, memory };

Misfit misfit(const KernelInfo& kernel, const Query& query) {
  if (query.alignment < kernel.alignment) return Misfit::alignment;
  if (kernel.max_bytes && query.bytes > *kernel.max_bytes) return Misfit::size;
  if (kernel.max_columns && query.columns > *kernel.max_columns) return Misfit::columns;
  if (kernel.in_pairs && !query.in_pairs) return Misfit::pairs;
  if (kernel.device_memory_only && query.memory != MemoryKind::device) return Misfit::memory;
  return Misfit::none;
}

std::string why_not(const KernelInfo& kernel, const Query& query) {
  switch (misfit(kernel, query)) {
    case Misfit::alignment:
      return concat("it needs rows aligned to ", kernel.alignment,
                    " elements, and these are aligned to ", query.alignment);
    case Misfit::size:
      return concat("it spans at most ", kernel.max_bytes.value_or(0), " bytes, not ", query.bytes);
    case Misfit::columns:
      return concat("its rows have a length of at most ", kernel.max_columns.value_or(0), ", not ",
                    query.columns);
    case Misfit::pairs:
      return "it needs the output and the index to be aligned pairs, with no gaps";
    case Misfit::memory:
      return "its atomics may do nothing on managed or host memory";
    case Misfit::none:
      break;
  }
  return "it fits, but another was forced or has a higher priority";
}

}  // namespace

std::string select_target(const Library& library, std::string_view device_target) {
  TargetId id = TargetId::parse(device_target);
  std::vector<std::string> names;
  for (const TargetInfo& target : library.targets()) {
    if (target.name == id.chip) return id.str();
    names.push_back(target.name);
  }
  // With no features named, generic code runs whatever the device's are.
  if (const auto generic = library.generic_of(id.chip); !generic.empty())
    return std::string(generic);
  fail("the sources were generated for ", join(names, ", "), ", not for ", id.chip,
       "; add it to --arch");
}

const KernelInfo& select_kernel(const Library& library, const Query& query,
                                std::vector<Rejection>* rejections) {
  const auto candidates = library.kernels_for(query.op, query.dtype, query.source_dtype);
  auto chosen = std::ranges::find(candidates, query.force, &KernelInfo::entry);
  if (chosen == candidates.end()) {
    chosen = std::ranges::find(candidates, Misfit::none,
                               [&](const KernelInfo& kernel) { return misfit(kernel, query); });
  } else if (misfit(*chosen, query) != Misfit::none) {
    fail("cannot force ", query.force, ": ", why_not(*chosen, query));
  }
  if (chosen == candidates.end()) {
    const auto from = query.source_dtype == query.dtype ? "" : concat(" from ", query.source_dtype);
    if (candidates.empty()) fail("no ", query.op, " kernel was generated for ", query.dtype, from);
    fail("no ", query.op, " kernel fits; of ", candidates.back().entry, ", ",
         why_not(candidates.back(), query));
  }
  if (rejections != nullptr) {
    for (const KernelInfo& kernel : candidates) {
      if (&kernel != &*chosen) rejections->push_back({kernel.entry, why_not(kernel, query)});
    }
  }
  return *chosen;
}

}  // namespace gfxgen::runtime

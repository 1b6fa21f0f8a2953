#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "gfxgen/runtime/library.hpp"

// Selection is pure: it reads the manifest and nothing else.
namespace gfxgen::runtime {

enum class MemoryKind : std::uint8_t { device, system };

struct Query {
  std::string_view op;
  std::string_view dtype;
  std::string_view source_dtype;
  /// The largest power of two, in elements, to which every vector of every array is aligned.
  std::int64_t alignment = 1;
  /// The span of the largest array.
  std::int64_t bytes = 0;
  MemoryKind memory = MemoryKind::device;
  /// An entry point to take instead of the best, if it does this job. It must still fit.
  std::string_view force = {};
  std::int64_t columns = 0;
  /// The output and the index are each one column of aligned pairs, with no gaps.
  bool in_pairs = false;
};

struct Rejection {
  std::string entry;
  std::string reason;
};

/// The target id to compile for a device: its own chip if that was generated, else its generic one.
std::string select_target(const Library& library, std::string_view device_target);

/// The fitting kernel of highest priority. Says why each other one lost, if asked.
const KernelInfo& select_kernel(const Library& library, const Query& query,
                                std::vector<Rejection>* rejections = nullptr);

}  // namespace gfxgen::runtime

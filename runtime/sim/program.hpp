#pragma once

#include <memory>
#include <string>
#include <vector>

#include "gfxgen/runtime/device.hpp"
#include "sim/abi.hpp"

namespace gfxgen::runtime::sim {

struct Model;

struct Intrinsic {
  std::string name;
  const Model* model = nullptr;    ///< Null if there is none.
  std::vector<std::string> types;  ///< The result's, then each argument's.
  std::vector<std::size_t> bytes;  ///< Likewise.
  std::vector<Space> spaces;       ///< Likewise, for pointers.
};

/// A retargeted kernel library, loaded into this process.
struct Program {
  Program(const std::string& binary, std::string name);

  std::string name;
  std::shared_ptr<void> library;
  HostTable* host = nullptr;
  void (*entry)(void** arguments) = nullptr;
  std::vector<Intrinsic> intrinsics;
  std::vector<Region> globals;
  std::vector<Region> lds;
  const void* dynamic_lds = nullptr;
  std::vector<std::size_t> parameter_sizes;
  std::uint32_t max_threads = 0;
};

}  // namespace gfxgen::runtime::sim

#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "gfxgen/runtime/library.hpp"
#include "library/target_id.hpp"

namespace gfxgen::runtime {

enum class Product : std::uint8_t {
  binary,      ///< A code object or a cubin.
  assembly,    ///< Its text: AMDGPU assembly or PTX.
  simulation,  ///< A host library that the simulator runs.
};

struct Job {
  const Library& library;
  TargetId target;
  Product product;
  std::string entry;
  std::string source;  ///< The main file. It stands beside the library's "include" and "kernels".
  std::vector<std::string> defines;
};

struct Compiled {
  std::string bytes;
  std::string command;
  std::string log;
};

class Compiler {
 public:
  virtual ~Compiler() = default;

  [[nodiscard]] virtual std::string version() const = 0;
  /// Changes whenever the output might: the compiler's version, and the flags that it is given.
  [[nodiscard]] virtual std::string identity(const Job& job) const = 0;
  /// Throws the compiler's messages if it fails.
  [[nodiscard]] virtual Compiled compile(const Job& job) const = 0;
};

std::chrono::seconds compile_timeout();

[[noreturn]] void fail_to_compile(const Job& job, const std::string& log);

/// The job for one of the library's own kernels.
Job job_for(const Library& library, const KernelInfo& kernel, TargetId target, Product product);

}  // namespace gfxgen::runtime

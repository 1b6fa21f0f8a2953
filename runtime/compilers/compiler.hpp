#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gfxgen/runtime/error.hpp"
#include "gfxgen/runtime/library.hpp"
#include "library/target_id.hpp"
#include "support/files.hpp"

namespace gfxgen::runtime {

enum class Product : std::uint8_t {
  binary,      ///< A code object or a cubin.
  assembly,    ///< Its text: AMDGPU assembly or PTX.
  simulation,  ///< The optimised LLVM IR that the simulator runs.
};

struct Job {
  const Library& library;
  TargetId target;
  Product product;
  std::string entry;   ///< The kernel's name in C++. Empty stands for the whole source.
  std::string source;  ///< The main file. It stands beside the library's "include" and "kernels".
  std::vector<std::string> defines;
  std::vector<fs::path> include_dirs = {};  ///< Absolute.
  std::vector<std::string> flags = {};
};

struct Compiled {
  std::string bytes;
  std::string command;
  std::string log;
  std::string symbol = {};  ///< The kernel's.
  /// Each file that was read, but for the job's own. Nothing if the compiler cannot say.
  std::optional<std::vector<fs::path>> files_read = std::nullopt;
};

class Compiler {
 public:
  virtual ~Compiler() = default;

  [[nodiscard]] virtual std::string version() const = 0;
  /// Changes whenever the output might: the compiler's version, and the flags that it is given.
  [[nodiscard]] virtual std::string identity(const Job& job) const = 0;
  /// Changes whenever it would look elsewhere for the headers that are not the job's own.
  [[nodiscard]] virtual std::string header_search() const;
  /// Throws the compiler's messages if it fails.
  [[nodiscard]] virtual Compiled compile(const Job& job) const = 0;
};

std::chrono::seconds compile_timeout();

/// The compiler ran, and refused the source.
struct CompileError : Error {
  using Error::Error;
};

[[noreturn]] void fail_to_compile(const Job& job, const std::string& log);

/// That failure, with `advice` at the end of its first line.
CompileError with_advice(std::string failure, std::string_view advice);

/// Whether the compiler's messages suggest that the source lacks HIP's headers or libraries.
bool speaks_of_hip(std::string_view failure);

/// HIP's headers take far longer to read than ours, and need not be installed. So only a source
/// that fails without them gets them. `with_hip` is told that failure.
Compiled with_hip_if_needed(const std::function<Compiled()>& without_hip,
                            const std::function<Compiled(const std::string&)>& with_hip);

/// "NAME=VALUE" as a #define.
std::string define_directive(const std::string& define);

/// The job for one of the library's own kernels.
Job job_for(const Library& library, const KernelInfo& kernel, TargetId target, Product product);

}  // namespace gfxgen::runtime

#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "compilers/compiler.hpp"
#include "dispatch/find_compiler.hpp"
#include "support/files.hpp"

namespace gfxgen::runtime {

struct CacheSettings {
  fs::path folder;                 ///< Empty if the user has no place for one.
  std::vector<fs::path> prebuilt;  ///< Looked in first, and never written.
  std::uint64_t max_bytes = 0;
  bool may_compile = true;

  static CacheSettings from_environment();
};

struct CacheEntry {
  fs::path path;
  std::uint64_t bytes = 0;
  fs::file_time_type used;
};

struct Built {
  std::string bytes;
  std::string symbol;  ///< The kernel's.
};

/// Compiled kernels on disk. docs/runtime.md describes the key and the layout.
class Cache {
 public:
  using FindCompiler = std::function<std::unique_ptr<Compiler>(const Job&)>;

  explicit Cache(CacheSettings settings = CacheSettings::from_environment())
      : settings_(std::move(settings)) {}

  /// The job's product, compiled only if no whole entry has it.
  [[nodiscard]] Built fetch(const Job& job, const FindCompiler& find = find_compiler) const;

  /// Those of the writable folder, least recently used first.
  [[nodiscard]] std::vector<CacheEntry> entries() const;

  /// Removes the least recently used entries until the rest fit.
  void trim(std::uint64_t max_bytes) const;

  /// Makes the writable folder. Returns why it cannot be used, or an empty string.
  [[nodiscard]] std::string prepare_folder() const;

  [[nodiscard]] const CacheSettings& settings() const { return settings_; }

 private:
  [[nodiscard]] std::vector<fs::path> readable_roots() const;
  void mark_used(const fs::path& entry) const;
  [[nodiscard]] std::optional<Built> find_entry(const Job& job, const std::string& plain_name,
                                                const std::string& start) const;
  /// `change` is set to why an entry was passed over.
  [[nodiscard]] std::optional<Built> find_from_any_compiler(const Job& job,
                                                            std::string& change) const;
  [[nodiscard]] Built fetch_with_no_compiler(const Job& job, const Error& why) const;
  void publish(const std::string& name, const Job& job, const Compiled& compiled,
               const std::string& inputs) const;

  CacheSettings settings_;
};

}  // namespace gfxgen::runtime

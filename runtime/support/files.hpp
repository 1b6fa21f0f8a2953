#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace gfxgen::runtime {

namespace fs = std::filesystem;

inline constexpr std::size_t kMaxFileBytes = std::size_t{256} << 20;

/// Owns a file descriptor.
class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {}
  ~Descriptor();
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;

  [[nodiscard]] int get() const { return number_; }

 private:
  int number_;
};

/// The text of `errno`.
std::string system_error_text();

std::string read_file(const fs::path& path);

/// Makes the parent folders too.
void write_file(const fs::path& path, std::string_view bytes);

/// Sorted. Empty if the folder cannot be read.
std::vector<fs::path> children(const fs::path& folder);

/// TMPDIR as an absolute path, or /tmp if that names no folder.
fs::path system_temporary_folder();

/// A private folder that is removed, with all in it, when this ends.
class TemporaryFolder {
 public:
  /// In the system's folder for temporary files.
  TemporaryFolder();
  explicit TemporaryFolder(const fs::path& parent);
  ~TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;

  static constexpr std::string_view kPrefix = "gfxgen-tmp-";

  [[nodiscard]] const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

}  // namespace gfxgen::runtime

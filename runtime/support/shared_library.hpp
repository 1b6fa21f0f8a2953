#pragma once

#include <string>
#include <vector>

namespace gfxgen::runtime {

/// Where to look for a library, apart from where the loader does.
struct LibraryFolders {
  std::vector<std::string> before_loader = {};
  std::vector<std::string> after_loader = {};
};

/// A vendor library, opened at run time and never closed: drivers do not survive it.
class SharedLibrary {
 public:
  /// Takes the file that the environment variable `override` names. Else it takes the first of
  /// `names` that the process has loaded already, so as to share PyTorch's copy. Else it looks
  /// in `folders` and where the loader does.
  SharedLibrary(const char* override, const std::vector<std::string>& names,
                const LibraryFolders& folders = {});

  template <class Function>
  void bind(Function*& function, const std::string& symbol) const {
    function = reinterpret_cast<Function*>(require(symbol));
  }

  [[nodiscard]] const std::string& path() const { return path_; }

 private:
  [[nodiscard]] void* require(const std::string& symbol) const;

  void* handle_ = nullptr;
  std::string path_;
};

}  // namespace gfxgen::runtime

#include "support/shared_library.hpp"

#include <dlfcn.h>
#include <link.h>

#include "support/text.hpp"

namespace gfxgen::runtime {
namespace {

void* open_first(const std::vector<std::string>& names, int flags, std::string& problem) {
  for (const std::string& name : names) {
    if (void* handle = dlopen(name.c_str(), flags)) return handle;
    // A library that is there but does not load says more than one that is missing.
    const char* message = dlerror();
    if (message != nullptr && !std::string_view(message).starts_with(name + ": cannot open")) {
      problem = concat(" (", message, ")");
    }
  }
  return nullptr;
}

}  // namespace

SharedLibrary::SharedLibrary(const char* override, const std::vector<std::string>& names,
                             const std::vector<std::string>& folders) {
  std::string problem;
  if (const std::string chosen = environment(override); !chosen.empty()) {
    handle_ = open_first({chosen}, RTLD_NOW, problem);
    if (handle_ == nullptr) fail("cannot load ", chosen, ", which ", override, " names", problem);
  } else {
    std::vector<std::string> paths = names;
    for (const std::string& folder : folders) {
      for (const std::string& name : names) paths.push_back(concat(folder, "/", name));
    }
    handle_ = open_first(names, RTLD_NOW | RTLD_NOLOAD, problem);
    if (handle_ == nullptr) handle_ = open_first(paths, RTLD_NOW, problem);
    if (handle_ == nullptr) {
      fail(names.back(), " was not found", problem, "; install it, or set ", override);
    }
  }
  link_map* map = nullptr;
  if (dlinfo(handle_, RTLD_DI_LINKMAP, static_cast<void*>(&map)) == 0) path_ = map->l_name;
}

void* SharedLibrary::require(const std::string& symbol) const {
  void* address = dlsym(handle_, symbol.c_str());
  if (address == nullptr) fail(path_, " is too old: it has no ", symbol);
  return address;
}

std::vector<std::string> rocm_folders(const std::string& subfolder) {
  std::vector<std::string> folders;
  for (const std::string& root : {environment("ROCM_PATH"), std::string("/opt/rocm")}) {
    if (!root.empty()) folders.push_back(concat(root, "/", subfolder));
  }
  return folders;
}

}  // namespace gfxgen::runtime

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

std::vector<std::string> paths_in(const std::vector<std::string>& folders,
                                  const std::vector<std::string>& names) {
  std::vector<std::string> paths;
  for (const std::string& folder : folders) {
    for (const std::string& name : names) paths.push_back(concat(folder, "/", name));
  }
  return paths;
}

}  // namespace

SharedLibrary::SharedLibrary(const char* override, const std::vector<std::string>& names,
                             const LibraryFolders& folders) {
  std::string problem;
  if (const std::string chosen = environment(override); !chosen.empty()) {
    handle_ = open_first({chosen}, RTLD_NOW, problem);
    if (handle_ == nullptr) fail("cannot load ", chosen, ", which ", override, " names", problem);
  } else {
    handle_ = open_first(names, RTLD_NOW | RTLD_NOLOAD, problem);
    for (const auto& paths :
         {paths_in(folders.before_loader, names), names, paths_in(folders.after_loader, names)}) {
      if (handle_ == nullptr) handle_ = open_first(paths, RTLD_NOW, problem);
    }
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

}  // namespace gfxgen::runtime

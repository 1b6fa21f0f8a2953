#include "sim/program.hpp"

#include <dlfcn.h>

#include <nlohmann/json.hpp>

#include "sim/intrinsics.hpp"
#include "sim/ir_text.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace gfxgen::runtime::sim {

Program::Program(const std::string& binary, std::string kernel_name)
    : name(std::move(kernel_name)) {
  // A private copy: the bytes that were checked are the ones that run, with variables of their own.
  const TemporaryFolder folder;
  const fs::path path = folder.path() / (name + ".so");
  write_file(path, binary);
  void* handle = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
  if (handle == nullptr) fail("the simulator cannot load ", name, ": ", dlerror());
  library.reset(handle, dlclose);
  const auto symbol = [&](const char* wanted) {
    void* address = dlsym(handle, wanted);
    if (address == nullptr) fail(name, " was not compiled for the simulator");
    return address;
  };

  host = static_cast<HostTable*>(symbol("gfxsim_host"));
  entry = reinterpret_cast<void (*)(void**)>(symbol("gfxsim_entry"));
  const auto description =
      nlohmann::json::parse(static_cast<const char*>(symbol("gfxsim_description")));
  max_threads = description.at("max_threads");
  for (const auto& row : description.at("intrinsics")) {
    Intrinsic& intrinsic = intrinsics.emplace_back();
    intrinsic.name = row.at("name");
    intrinsic.model = find_model(intrinsic.name);
    intrinsic.types = row.at("types");
    for (const std::string& type : intrinsic.types) {
      intrinsic.bytes.push_back(scalar_bytes(type));
      intrinsic.spaces.push_back(Typed{type, ""}.space());
    }
  }

  const auto* numbers = static_cast<const std::uint64_t*>(symbol("gfxsim_numbers"));
  for (const auto& kind : description.at("variables")) {
    const Region variable{reinterpret_cast<const void*>(numbers[0]), numbers[1],
                          kind != "constant"};
    numbers += 2;
    if (kind == "dynamic_lds") {
      dynamic_lds = variable.data;
    } else {
      (kind == "lds" ? lds : globals).push_back(variable);
    }
  }
  parameter_sizes.assign(numbers, numbers + description.at("parameters").get<std::size_t>());
}

}  // namespace gfxgen::runtime::sim

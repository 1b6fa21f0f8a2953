#pragma once

#include <nanobind/nanobind.h>

#include <cstdint>

namespace gfxgen::runtime::python {

namespace nb = nanobind;

using Address = std::uintptr_t;

inline void* pointer(Address address) { return reinterpret_cast<void*>(address); }

void bind_finding(nb::module_& module);
void bind_ops(nb::module_& module);

}  // namespace gfxgen::runtime::python

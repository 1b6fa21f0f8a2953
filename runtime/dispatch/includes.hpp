#pragma once

#include <optional>
#include <string>

#include "compilers/compiler.hpp"

namespace gfxgen::runtime {

/// A directive by which the job may read, or look for, a file that is not one of its library's
/// sources. It ignores conditions and comments, so it can name one that the compiler would pass
/// over.
std::optional<std::string> outside_include(const Job& job);

}  // namespace gfxgen::runtime

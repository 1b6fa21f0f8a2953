# Header-only libraries, private to the runtime. An installed copy is used where there is one.
include(FetchContent)

add_library(gfxgen_headers INTERFACE)

function(gfxgen_header_library name header subfolder repository tag)
  find_path(GFXGEN_${name}_INCLUDE_DIR ${header})
  set(folder "${GFXGEN_${name}_INCLUDE_DIR}")
  if(NOT folder)
    # SOURCE_SUBDIR names no folder, so that the library's own build stays out of ours.
    FetchContent_Declare(gfxgen_${name} GIT_REPOSITORY ${repository} GIT_TAG ${tag} GIT_SHALLOW ON
                         SOURCE_SUBDIR no-build)
    FetchContent_MakeAvailable(gfxgen_${name})
    set(folder "${gfxgen_${name}_SOURCE_DIR}/${subfolder}")
  endif()
  target_include_directories(gfxgen_headers SYSTEM INTERFACE "${folder}")
endfunction()

find_package(nlohmann_json 3.11 QUIET)
if(nlohmann_json_FOUND)
  target_link_libraries(gfxgen_headers INTERFACE nlohmann_json::nlohmann_json)
else()
  gfxgen_header_library(json nlohmann/json.hpp single_include https://github.com/nlohmann/json v3.11.3)
endif()

# Debian ships no CMake package for xxHash.
gfxgen_header_library(xxhash xxhash.h . https://github.com/Cyan4973/xxHash v0.8.2)

find_package(Threads REQUIRED)

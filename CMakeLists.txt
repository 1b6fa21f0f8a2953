cmake_minimum_required(VERSION 3.24)
project(gfxgen VERSION 0.1.0 LANGUAGES CXX)

option(GFXGEN_BUILD_RUNTIME "Define gfxgen::runtime; gfxgen_generate needs it only for EMBED" ON)
option(GFXGEN_BUILD_TESTS "Build the runtime's tests and benchmarks" OFF)
option(GFXGEN_BUILD_PYTHON "Build the Python binding" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release)
endif()

set_property(GLOBAL PROPERTY GFXGEN_PYTHON_PATH "${PROJECT_SOURCE_DIR}/codegen")
include(cmake/generate.cmake)

if(GFXGEN_BUILD_RUNTIME)
  include(cmake/dependencies.cmake)
  if(PROJECT_IS_TOP_LEVEL)
    add_subdirectory(runtime)
    include(cmake/install.cmake)
  else()
    add_subdirectory(runtime EXCLUDE_FROM_ALL)
  endif()
endif()

if(GFXGEN_BUILD_TESTS)
  add_subdirectory(tests/runtime)
  add_subdirectory(bench)
endif()

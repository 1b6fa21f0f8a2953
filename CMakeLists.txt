cmake_minimum_required(VERSION 3.24)
project(gfxgen VERSION 0.1.0 LANGUAGES CXX)

option(GFXGEN_BUILD_TESTS "Build the runtime's tests and benchmarks" OFF)
option(GFXGEN_BUILD_PYTHON "Build the Python binding" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release)
endif()

include(cmake/dependencies.cmake)
add_subdirectory(runtime)

if(GFXGEN_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests/runtime)
endif()

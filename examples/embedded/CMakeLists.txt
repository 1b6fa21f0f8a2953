cmake_minimum_required(VERSION 3.24)
project(embedded LANGUAGES CXX)

if(NOT COMMAND gfxgen_generate)
  find_package(gfxgen REQUIRED)
endif()
gfxgen_generate(TARGET kernels ARCHS gfx942 gfx1100 sm_90 DTYPES f32 EMBED)

add_executable(embedded main.cpp)
target_link_libraries(embedded PRIVATE kernels)

cmake_minimum_required(VERSION 3.24)
project(lookup LANGUAGES C)

find_package(gfxgen REQUIRED)
gfxgen_generate(TARGET kernels ARCHS gfx942 gfx1100 sm_90 DTYPES i32 EMBED)

add_executable(lookup main.c)
target_link_libraries(lookup PRIVATE kernels)

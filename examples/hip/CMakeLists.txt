cmake_minimum_required(VERSION 3.24)
set(CMAKE_HIP_ARCHITECTURES gfx942 gfx1100 CACHE STRING "The chips in the fat binary")
project(halves LANGUAGES CXX HIP)

find_package(gfxgen REQUIRED)
gfxgen_generate(TARGET views ARCHS ${CMAKE_HIP_ARCHITECTURES} DTYPES f16)

add_executable(halves main.hip)
target_link_libraries(halves PRIVATE views)
# As PyTorch builds its ROCm extensions.
target_compile_definitions(halves PRIVATE __HIP_PLATFORM_AMD__=1 USE_ROCM=1 HIPBLAS_V2 CUDA_HAS_FP16=1
                           __HIP_NO_HALF_OPERATORS__=1 __HIP_NO_HALF_CONVERSIONS__=1 HIP_ENABLE_WARP_SYNC_BUILTINS=1)
target_compile_options(halves PRIVATE -fno-gpu-rdc -Wall -Wextra -Werror)

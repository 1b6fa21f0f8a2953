add_executable(launch_bench launch.cpp)
target_include_directories(launch_bench PRIVATE ../runtime)
target_link_libraries(launch_bench PRIVATE gfxgen::runtime)

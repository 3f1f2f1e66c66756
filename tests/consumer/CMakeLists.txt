# .ci/packaging copies this folder out of the checkout, next to the two examples it builds.
cmake_minimum_required(VERSION 3.10)
project(consumer C CXX)
find_package(wordladder 0.1 REQUIRED)

add_executable(with_shared ../ladders.cpp)
target_compile_features(with_shared PRIVATE cxx_std_17)
target_link_libraries(with_shared wordladder::wordladder)

add_executable(with_static ../length.c)
target_link_libraries(with_static wordladder::static)

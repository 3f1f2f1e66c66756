# Builds two of the programs in the folder EXAMPLES against an installed library.
cmake_minimum_required(VERSION 3.10)
project(consumer C CXX)
find_package(wordladder 0.1 REQUIRED)

add_executable(with_shared ${EXAMPLES}/cpp/ladders.cpp)
target_compile_features(with_shared PRIVATE cxx_std_17)
target_link_libraries(with_shared wordladder::wordladder)

add_executable(with_static ${EXAMPLES}/c/length.c)
target_link_libraries(with_static wordladder::static)

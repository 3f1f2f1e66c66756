# Builds two of the programs in the folder EXAMPLES, against the library from the git URL FETCH, or
# from the folder SUBDIRECTORY, or else as installed.
cmake_minimum_required(VERSION 3.21)
project(consumer C CXX)
file(TO_CMAKE_PATH "${EXAMPLES}" EXAMPLES)
if(FETCH)
  include(FetchContent)
  FetchContent_Declare(wordladder GIT_REPOSITORY "${FETCH}" GIT_TAG "${TAG}")
  FetchContent_MakeAvailable(wordladder)
elseif(SUBDIRECTORY)
  add_subdirectory("${SUBDIRECTORY}" wordladder)
else()
  find_package(wordladder 0.1 REQUIRED COMPONENTS shared)
endif()

add_executable(with_shared ${EXAMPLES}/cpp/ladders.cpp)
target_compile_features(with_shared PRIVATE cxx_std_17)
target_link_libraries(with_shared wordladder::wordladder)

add_executable(with_component ${EXAMPLES}/c/length.c)
target_link_libraries(with_component wordladder::shared)
if(WIN32)
  add_custom_command(TARGET with_component POST_BUILD COMMAND_EXPAND_LISTS
    COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_RUNTIME_DLLS:with_component> $<TARGET_FILE_DIR:with_component>)
endif()

add_executable(with_static ${EXAMPLES}/c/length.c)
target_link_libraries(with_static wordladder::static)

enable_testing()
foreach(program with_shared with_component with_static)
  add_test(NAME ${program} COMMAND ${program})
  set_tests_properties(${program} PROPERTIES PASS_REGULAR_EXPRESSION "^5")
endforeach()

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_executable(keeps_errno errno.c)
  target_link_libraries(keeps_errno wordladder::static)
  add_test(NAME keeps_errno COMMAND keeps_errno)

  # The program and the shared library, side by side.
  set_target_properties(with_component PROPERTIES INSTALL_RPATH "$ORIGIN")
  install(TARGETS with_component DESTINATION bin)
  install(IMPORTED_RUNTIME_ARTIFACTS wordladder::shared DESTINATION bin)
endif()

# Where there is no make, this is how the C tests are run.
if(SUBDIRECTORY)
  file(TO_CMAKE_PATH "${SUBDIRECTORY}" root)
  file(GLOB sources "${root}/tests/c/*.c")
  foreach(source IN LISTS sources)
    get_filename_component(name "${source}" NAME_WE)
    add_executable(${name} "${source}")
    target_link_libraries(${name} wordladder::static)
    target_compile_definitions(${name} PRIVATE "WORDS=\"${root}/examples/words/english.txt\"")
    target_compile_options(${name} PRIVATE $<$<C_COMPILER_ID:MSVC>:/utf-8>)
    add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY "${root}")
  endforeach()
endif()

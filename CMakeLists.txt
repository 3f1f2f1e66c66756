# For FetchContent, add_subdirectory and Windows. It has cargo build the library, lays that out as an
# installed tree, and reads the file that find_package would, so the targets are the same.
cmake_minimum_required(VERSION 3.15)
file(STRINGS Cargo.toml VERSION REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9.]+" VERSION "${VERSION}")
file(READ codegen/soname.rs ABI)
string(REGEX REPLACE ".*const ABI: u32 = ([0-9]+).*" "\\1" ABI "${ABI}")
project(wordladder VERSION ${VERSION} LANGUAGES C)

set(tree "${PROJECT_BINARY_DIR}/tree")
set(LIBDIR "${tree}/lib")
set(INCLUDEDIR "${tree}/include")
set(POINTER_BYTES ${CMAKE_SIZEOF_VOID_P})
foreach(file include/wordladder.h include/wordladder.hpp)
  configure_file(${file} "${tree}/${file}" COPYONLY)
endforeach()
foreach(file wordladder-config.cmake wordladder-config-version.cmake)
  configure_file(packaging/${file}.in "${LIBDIR}/cmake/wordladder/${file}" @ONLY)
endforeach()
include("${LIBDIR}/cmake/wordladder/wordladder-config.cmake")

find_program(CARGO cargo HINTS "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin" NO_CMAKE_FIND_ROOT_PATH)
if(NOT CARGO)
  message(FATAL_ERROR "wordladder needs Rust 1.88 or later, and cargo was not found")
endif()
include(packaging/c-compiler.cmake)
include(packaging/rust-target.cmake)
include(packaging/rust-linker.cmake)
set(cargo "${CMAKE_COMMAND}" -E env ${link_variables} "${CARGO}" rustc --locked --release --lib --crate-type cdylib,staticlib
  --target-dir "${PROJECT_BINARY_DIR}/cargo" --target ${CARGO_BUILD_TARGET} -- ${link_flags})

# `files` are the libraries in the tree, and `placing` is the commands that put them there.
set(built "${PROJECT_BINARY_DIR}/cargo/${CARGO_BUILD_TARGET}/release")
set(run COMMAND "${CMAKE_COMMAND}" -E)
get_target_property(shared wordladder::shared IMPORTED_LOCATION)
get_target_property(static wordladder::static IMPORTED_LOCATION)
if(WIN32)
  get_target_property(imports wordladder::shared IMPORTED_IMPLIB)
  get_filename_component(name "${imports}" NAME)
  set(files "${shared}" "${imports}")
  set(placing ${run} copy "${built}/wordladder.dll" "${built}/${name}" "${LIBDIR}")
elseif(ANDROID)
  set(files "${shared}")
  set(placing ${run} copy "${built}/libwordladder.so" "${shared}")
else()
  # As with `make install`, the file has the whole version in its name, and two links lead to it.
  set(name libwordladder${CMAKE_SHARED_LIBRARY_SUFFIX})
  set(soname ${name}.${ABI})
  set(real_name ${name}.${VERSION})
  if(APPLE)
    set(soname libwordladder.${ABI}.dylib)
    set(real_name libwordladder.${VERSION}.dylib)
    set(PC_RPATH " -Wl,-rpath,\${libdir}")
  endif()
  set(shared "${LIBDIR}/${real_name}")
  set_target_properties(wordladder::wordladder wordladder::shared PROPERTIES IMPORTED_LOCATION "${shared}")
  set(files "${shared}" "${LIBDIR}/${soname}" "${LIBDIR}/${name}")
  set(placing ${run} copy "${built}/${name}" "${shared}"
    ${run} create_symlink ${real_name} "${LIBDIR}/${soname}"
    ${run} create_symlink ${soname} "${LIBDIR}/${name}")

  # The prefix is not known until the moment of installing, so the file finds it from its own place.
  set(PC_PREFIX "\${pcfiledir}/../..")
  set(PC_LIBDIR "\${prefix}/lib")
  set(PC_INCLUDEDIR "\${prefix}/include")
  configure_file(packaging/wordladder.pc.in "${LIBDIR}/pkgconfig/wordladder.pc" @ONLY)
endif()
get_filename_component(archive "${static}" NAME)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  list(APPEND placing COMMAND sh packaging/seal-archive "${built}/${archive}" "${static}" ${compiler})
else()
  list(APPEND placing ${run} copy "${built}/${archive}" "${static}")
endif()
list(APPEND files "${static}")

# CONFIGURE_DEPENDS notices a file that has been added or renamed.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.rs codegen/*.rs codegen/*.toml .cargo/*.toml words/*.txt)
add_custom_command(OUTPUT ${files} DEPENDS ${sources} build.rs Cargo.toml Cargo.lock packaging/seal-archive
  COMMAND ${cargo} ${placing}
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" USES_TERMINAL VERBATIM)
add_custom_target(wordladder_cargo ALL DEPENDS ${files})
foreach(target wordladder::wordladder wordladder::shared wordladder::static)
  set_target_properties(${target} PROPERTIES IMPORTED_GLOBAL TRUE)
  add_dependencies(${target} wordladder_cargo)
endforeach()

if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  # The libraries are installed by name, since the tree may still hold those of an older version.
  install(DIRECTORY "${tree}/" DESTINATION . PATTERN "libwordladder.*" EXCLUDE)
  list(REMOVE_ITEM files "${shared}")
  install(PROGRAMS "${shared}" DESTINATION lib)
  install(FILES ${files} DESTINATION lib)
  install(FILES words/english.txt words/common.txt words/NOTICE LICENSE NOTICES DESTINATION share/wordladder)
endif()

# Chooses the Rust target that matches the C compiler, unless CARGO_BUILD_TARGET names one.
# Reads `machine` and `runtime`, from c-compiler.cmake. Sets CARGO_BUILD_TARGET, and `host`, which
# is cargo's own.

# The targets for cross builds, by CMAKE_SYSTEM_NAME. Cargo's host is tried first, so most native
# builds need no entry.
set(Linux_targets x86_64-unknown-linux-gnu i686-unknown-linux-gnu aarch64-unknown-linux-gnu
  x86_64-unknown-linux-musl aarch64-unknown-linux-musl)
set(Darwin_targets x86_64-apple-darwin aarch64-apple-darwin)
set(Windows_targets x86_64-pc-windows-msvc i686-pc-windows-msvc aarch64-pc-windows-msvc
  x86_64-pc-windows-gnu i686-pc-windows-gnu aarch64-pc-windows-gnullvm)
# llvm-mingw and MSYS2's CLANG64 have GCC's name for their machine, but not the libgcc that Rust's
# windows-gnu targets link.
if(runtime MATCHES "clang_rt")
  list(PREPEND Windows_targets x86_64-pc-windows-gnullvm i686-pc-windows-gnullvm)
endif()
set(Android_targets aarch64-linux-android armv7-linux-androideabi x86_64-linux-android i686-linux-android)

# C and Rust name one machine differently, as in arm-linux-gnueabihf and armv7-unknown-linux-gnueabihf.
# This turns either name into words that can be compared: "arm linux with 4-byte pointers".
# CMake's functions are global, so a plainer name could replace one of a parent project's.
function(wordladder_describe triple pointer_bytes result)
  string(TOLOWER "${triple}" triple)
  string(REGEX MATCH "^[^-]+" processor "${triple}")
  string(REGEX REPLACE "^(x86_64|amd64|x64|i.86)$" x86 processor "${processor}")
  string(REGEX REPLACE "^arm64$" aarch64 processor "${processor}")
  string(REGEX REPLACE "^(armeabi|(arm|thumb)v[0-9][0-9a-z]*)$" arm processor "${processor}")
  string(REGEX REPLACE "^(riscv..).+" "\\1" processor "${processor}")
  string(REGEX REPLACE "^ppc" powerpc processor "${processor}")
  string(REGEX REPLACE "^sparcv9$" sparc64 processor "${processor}")

  if(triple MATCHES "mingw|windows-gnu")
    set(system mingw)
  elseif(triple MATCHES "-(msvc|android|dragonfly)")
    set(system ${CMAKE_MATCH_1})
  elseif(triple MATCHES "-linux")
    string(REGEX MATCHALL "linux|musl|uclibc|ohos|x32" system "${triple}")
    # "eabi" without "hf" passes floats differently, except on Fedora's and SUSE's armv7hl.
    if(triple MATCHES "eabi$" AND NOT triple MATCHES "^armv.hl")
      list(APPEND system soft-float)
    endif()
  else()
    # The third part, without its version: freebsd, in x86_64-unknown-freebsd14.1.
    string(REGEX REPLACE "^[^-]*-[^-]*-([a-z]+).*" "\\1" system "${triple}")
    string(REPLACE illumos solaris system "${system}")
  endif()
  string(JOIN " " description ${processor} ${system})
  set(${result} "${description} with ${pointer_bytes}-byte pointers" PARENT_SCOPE)
endfunction()

execute_process(COMMAND "${CARGO}" -vV OUTPUT_VARIABLE host)
string(REGEX REPLACE ".*host: ([^\r\n]+).*" "\\1" host "${host}")
if(NOT CARGO_BUILD_TARGET)
  set(CARGO_BUILD_TARGET "$ENV{CARGO_BUILD_TARGET}")
endif()

# GCC names the same machine with or without -m32, so the size of a pointer is taken from CMake.
wordladder_describe("${machine}" "${CMAKE_SIZEOF_VOID_P}" wanted)
if(machine STREQUAL "")
  set(wanted "a machine that it does not name")
endif()
foreach(target ${host} ${${CMAKE_SYSTEM_NAME}_targets})
  set(pointer_bytes 4)
  if(target MATCHES "^([^-]*64|s390x|sparcv9)" AND NOT target MATCHES "32$")
    set(pointer_bytes 8)
  endif()
  wordladder_describe(${target} ${pointer_bytes} offered)
  if(NOT CARGO_BUILD_TARGET AND offered STREQUAL wanted)
    set(CARGO_BUILD_TARGET ${target})
  endif()
endforeach()
if(NOT CARGO_BUILD_TARGET)
  message(FATAL_ERROR "wordladder knows no Rust target for this C compiler, which builds for ${wanted}. "
    "Set CARGO_BUILD_TARGET to Rust's name for that, and build for one processor at a time. "
    "If the system is not ${CMAKE_SYSTEM_NAME}, set CMAKE_SYSTEM_NAME too.")
endif()
message(STATUS "wordladder: the Rust target is ${CARGO_BUILD_TARGET}")

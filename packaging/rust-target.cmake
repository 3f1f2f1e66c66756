# Chooses the Rust target that matches the C compiler, unless CARGO_BUILD_TARGET names one.
# Sets CARGO_BUILD_TARGET, `compiler` (the command that runs it) and `link_flags` (for rustc).

# A pattern for "system processor pointer-bytes", and Rust's name for that target.
set(targets
  "linux (x86_64|amd64) 8"          x86_64-unknown-linux-gnu
  "linux (x86_64|i.86) 4"           i686-unknown-linux-gnu
  "linux (aarch64|arm64) 8"         aarch64-unknown-linux-gnu
  "linux-musl x86_64 8"             x86_64-unknown-linux-musl
  "linux-musl aarch64 8"            aarch64-unknown-linux-musl
  "darwin x86_64 8"                 x86_64-apple-darwin
  "darwin (aarch64|arm64) 8"        aarch64-apple-darwin
  "msvc (x86_64|x64) 8"             x86_64-pc-windows-msvc
  "msvc (x86|i.86) 4"               i686-pc-windows-msvc
  "msvc (aarch64|arm64) 8"          aarch64-pc-windows-msvc
  "mingw x86_64 8"                  x86_64-pc-windows-gnu
  "mingw (x86_64|i.86) 4"           i686-pc-windows-gnu
  "mingw (aarch64|arm64) 8"         aarch64-pc-windows-gnullvm
  "android arm64-v8a 8"             aarch64-linux-android
  "android armeabi-v7a 4"           armv7-linux-androideabi
  "android x86_64 8"                x86_64-linux-android
  "android x86 4"                   i686-linux-android)

# CMAKE_SYSTEM_PROCESSOR may be empty, or describe the machine that builds, so ask the compiler.
separate_arguments(compiler NATIVE_COMMAND "${CMAKE_C_COMPILER_ARG1}")
list(PREPEND compiler "${CMAKE_C_COMPILER}")
if(CMAKE_C_COMPILER_TARGET AND CMAKE_C_COMPILER_ID MATCHES Clang)
  list(APPEND compiler "--target=${CMAKE_C_COMPILER_TARGET}")
endif()
separate_arguments(flags NATIVE_COMMAND "${CMAKE_C_FLAGS}")
execute_process(COMMAND ${compiler} ${flags} -dumpmachine
  OUTPUT_VARIABLE machine OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
string(REGEX MATCH "^[^-]+" processor "${machine}")

set(system "${CMAKE_SYSTEM_NAME}")
if(MSVC OR CMAKE_C_SIMULATE_ID STREQUAL "MSVC")
  set(system msvc)
  if(CMAKE_C_COMPILER_ARCHITECTURE_ID)
    set(processor "${CMAKE_C_COMPILER_ARCHITECTURE_ID}")
  endif()
elseif(MINGW)
  set(system mingw)
elseif(ANDROID)
  set(processor "${CMAKE_ANDROID_ARCH_ABI}")
elseif(APPLE AND CMAKE_OSX_ARCHITECTURES)
  string(REPLACE ";" "+" processor "${CMAKE_OSX_ARCHITECTURES}")
elseif(CMAKE_C_COMPILER_ABI MATCHES "X32")
  set(processor x32)
elseif(machine MATCHES "musl")
  string(APPEND system -musl)
endif()
string(TOLOWER "${system} ${processor} ${CMAKE_SIZEOF_VOID_P}" platform)

execute_process(COMMAND "${CARGO}" -vV OUTPUT_VARIABLE host)
string(REGEX REPLACE ".*host: ([^\r\n]+).*" "\\1" host "${host}")
if(NOT CARGO_BUILD_TARGET)
  set(CARGO_BUILD_TARGET "$ENV{CARGO_BUILD_TARGET}")
endif()
while(targets AND NOT CARGO_BUILD_TARGET)
  list(POP_FRONT targets pattern target)
  # A distribution's Rust may put its own name in place of "unknown", as Alpine's does.
  string(REPLACE "-unknown-" "-[a-z]+-" any_vendor "${target}")
  if(platform MATCHES "^${pattern}$" AND host MATCHES "^${any_vendor}$")
    set(CARGO_BUILD_TARGET ${host})
  elseif(platform MATCHES "^${pattern}$")
    set(CARGO_BUILD_TARGET ${target})
  endif()
endwhile()
if(NOT CARGO_BUILD_TARGET)
  message(FATAL_ERROR "wordladder knows no Rust target for ${system} on ${processor}. "
    "Set CARGO_BUILD_TARGET to Rust's name for it, and build for one processor at a time.")
endif()
message(STATUS "wordladder: the Rust target is ${CARGO_BUILD_TARGET}")

# Rust finds Microsoft's linker itself, and its own host's. Any other link needs the C compiler.
set(link_flags "")
if(NOT system STREQUAL "msvc")
  if(CMAKE_CROSSCOMPILING OR NOT CARGO_BUILD_TARGET STREQUAL host)
    list(APPEND link_flags "-Clinker=${CMAKE_C_COMPILER}")
    if(CMAKE_C_COMPILER_ID MATCHES Clang AND NOT APPLE)
      list(APPEND link_flags "-Clink-arg=--target=${machine}")
      list(APPEND compiler "--target=${machine}")
    endif()
  endif()
  if(CMAKE_SYSROOT)
    list(APPEND link_flags "-Clink-arg=--sysroot=${CMAKE_SYSROOT}")
  endif()
endif()

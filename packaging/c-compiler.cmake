# Finds out what the C compiler builds for. CMAKE_SYSTEM_PROCESSOR will not do: it may be empty, or
# describe the machine that builds.
#
# Sets `compiler`, the whole command that runs it; `triple`, the compiler's own name for its target;
# and `machine`, which is that name corrected by what the compiler leaves out. A compiler such as tcc
# gives no name, and both are then empty. Also sets `runtime`, the file of libgcc or of its stand-in.

# With CC="ccache gcc", CMake takes ccache for the compiler and gcc for its first argument.
separate_arguments(compiler NATIVE_COMMAND "${CMAKE_C_COMPILER_ARG1}")
list(PREPEND compiler "${CMAKE_C_COMPILER}")
separate_arguments(flags NATIVE_COMMAND "${CMAKE_C_FLAGS}")
if(CMAKE_C_COMPILER_TARGET AND CMAKE_C_COMPILER_ID MATCHES Clang)
  list(PREPEND flags "--target=${CMAKE_C_COMPILER_TARGET}")
endif()
if(CMAKE_SYSROOT)
  list(PREPEND flags "--sysroot=${CMAKE_SYSROOT}")
endif()
execute_process(COMMAND ${compiler} ${flags} -dumpmachine
  OUTPUT_VARIABLE triple OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
execute_process(COMMAND ${compiler} ${flags} -print-libgcc-file-name OUTPUT_VARIABLE runtime ERROR_QUIET)
string(REGEX MATCH "^[^-]+" processor "${triple}")

set(machine "${triple}")
if(MSVC OR CMAKE_C_SIMULATE_ID STREQUAL "MSVC")
  if(CMAKE_C_COMPILER_ARCHITECTURE_ID)
    set(processor "${CMAKE_C_COMPILER_ARCHITECTURE_ID}")
  endif()
  set(machine "${processor}-pc-windows-msvc")
elseif(ANDROID AND CMAKE_ANDROID_ARCH_ABI)
  set(machine "${CMAKE_ANDROID_ARCH_ABI}-linux-android")
elseif(APPLE)
  if(CMAKE_OSX_ARCHITECTURES)
    string(REPLACE ";" "+" processor "${CMAKE_OSX_ARCHITECTURES}")
  endif()
  set(machine "${processor}-apple-${CMAKE_SYSTEM_NAME}")
elseif(CMAKE_C_COMPILER_ABI MATCHES "X32")
  set(machine "${processor}-linux-gnux32")
elseif(triple MATCHES "-linux(-gnu|$)")
  # musl-gcc is glibc's GCC pointed at musl's headers, so only those can tell. musl defines no macro
  # to name itself.
  file(WRITE "${PROJECT_BINARY_DIR}/libc.c" "#include <features.h>\n")
  execute_process(COMMAND ${compiler} ${flags} -E -dM "${PROJECT_BINARY_DIR}/libc.c"
    OUTPUT_VARIABLE macros RESULT_VARIABLE failed ERROR_QUIET)
  if(NOT failed AND NOT macros MATCHES "__GLIBC__")
    string(REGEX REPLACE "-linux(-gnu|$)" "-linux-musl" machine "${triple}")
    message(WARNING "wordladder: this compiler may have no libgcc_s for musl, which Rust needs. "
      "If the link fails, use a compiler that was built for musl, such as Alpine's.")
  endif()
endif()

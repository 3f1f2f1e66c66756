# Has Rust link as the C compiler would. Sets `link_flags`, for rustc, and `link_variables`, for its
# environment.
set(link_flags "")
set(link_variables "")

# Rust finds Microsoft's linker itself, and its own host's. Any other link needs the C compiler.
if(NOT machine MATCHES "-msvc$")
  if(CMAKE_CROSSCOMPILING OR NOT CARGO_BUILD_TARGET STREQUAL host)
    set(linker "${CMAKE_C_COMPILER}")
    if(CMAKE_C_COMPILER_ARG1)
      # Rust takes one program, so a command such as "ccache gcc" goes in a script.
      string(JOIN "\" \"" command ${compiler})
      if(CMAKE_HOST_WIN32)
        set(linker "${PROJECT_BINARY_DIR}/linker.bat")
        file(WRITE "${linker}" "@\"${command}\" %*\n")
      else()
        # Only copying can make a file executable.
        set(draft "${PROJECT_BINARY_DIR}/CMakeFiles/linker")
        file(WRITE "${draft}" "#!/bin/sh\nexec \"${command}\" \"$@\"\n")
        file(COPY "${draft}" DESTINATION "${PROJECT_BINARY_DIR}" FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
        set(linker "${PROJECT_BINARY_DIR}/linker")
      endif()
    endif()
    list(APPEND link_flags "-Clinker=${linker}")
    if(CMAKE_C_COMPILER_ID MATCHES Clang AND NOT APPLE)
      list(APPEND link_flags "-Clink-arg=--target=${triple}")
      # seal-archive asks the compiler where the tools for its target are.
      list(APPEND compiler "--target=${triple}")
    endif()
  endif()
  if(CMAKE_SYSROOT)
    list(APPEND link_flags "-Clink-arg=--sysroot=${CMAKE_SYSROOT}")
  endif()
endif()

if(APPLE AND CMAKE_OSX_SYSROOT)
  list(APPEND link_variables "SDKROOT=${CMAKE_OSX_SYSROOT}")
endif()
if(CMAKE_SYSTEM_NAME STREQUAL "Darwin" AND CMAKE_OSX_DEPLOYMENT_TARGET)
  list(APPEND link_variables "MACOSX_DEPLOYMENT_TARGET=${CMAKE_OSX_DEPLOYMENT_TARGET}")
endif()

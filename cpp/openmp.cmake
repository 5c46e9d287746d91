# Finds OpenMP. With MSVC that is /openmp, whose version 2.0 has all that pass/parallel.cpp needs.
if(FLEETGLM_OPENMP)
  if(APPLE)
    # Apple's compiler has no runtime of its own, and Homebrew keeps libomp off the search path.
    execute_process(COMMAND brew --prefix libomp OUTPUT_VARIABLE homebrew_libomp
                    OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
    list(APPEND CMAKE_PREFIX_PATH ${homebrew_libomp})
    # Conda's libomp is linked as @rpath/libomp.dylib.
    set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
  endif()
  find_package(OpenMP COMPONENTS CXX)
endif()

if(NOT (FLEETGLM_OPENMP AND OpenMP_CXX_FOUND))
  if(FLEETGLM_RELEASE)
    message(FATAL_ERROR "A release needs OpenMP, which was turned off or not found. "
                        "On macOS, install libomp or name its folder in OpenMP_ROOT.")
  elseif(FLEETGLM_OPENMP)
    # pip hides this, so importing the package warns too.
    message(WARNING "OpenMP was not found, so every fit will run on one thread.")
  endif()
endif()

cmake_minimum_required(VERSION 3.20...4.0)
project(fleetglm LANGUAGES CXX)

option(FLEETGLM_PYTHON "Build the Python extension modules" ON)
option(FLEETGLM_TESTS "Build the C++ unit tests" OFF)
option(FLEETGLM_OPENMP "Use OpenMP if the compiler has it" ON)
option(FLEETGLM_WERROR "Treat warnings as errors" OFF)
option(FLEETGLM_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

# The core is compiled once for each instruction set, and the builds never meet in one binary:
# the linker would merge their inline functions.
set(FLEETGLM_ISAS "" CACHE STRING
    "The instruction sets to build, of baseline;x86_64_v3;x86_64_v4. Empty: all that suit the target")
if(NOT FLEETGLM_ISAS)
  set(FLEETGLM_ISAS baseline)
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$" AND NOT MSVC
     AND NOT CMAKE_OSX_ARCHITECTURES MATCHES "arm64")
    list(APPEND FLEETGLM_ISAS x86_64_v3)
    # A third build makes an install half as long again, so by default only a CPU that runs it pays.
    if(NOT DEFINED FLEETGLM_AVX512 AND NOT CMAKE_CROSSCOMPILING)
      include(CheckCXXSourceRuns)
      check_cxx_source_runs("int main() { return !__builtin_cpu_supports(\"avx512vl\"); }" has_avx512)
    endif()
    option(FLEETGLM_AVX512 "Add the x86-64-v4 build" ${has_avx512})
    if(FLEETGLM_AVX512)
      list(APPEND FLEETGLM_ISAS x86_64_v4)
    endif()
  endif()
endif()
foreach(isa IN LISTS FLEETGLM_ISAS)
  if(NOT isa MATCHES "^(baseline|x86_64_v3|x86_64_v4)$")
    message(FATAL_ERROR "FLEETGLM_ISAS has ${isa}, which is not baseline, x86_64_v3 or x86_64_v4")
  endif()
endforeach()
set(FLEETGLM_FLAGS_x86_64_v3 -mavx2 -mfma -mbmi -mbmi2)
set(FLEETGLM_FLAGS_x86_64_v4 ${FLEETGLM_FLAGS_x86_64_v3}
    -mavx512f -mavx512dq -mavx512vl -mavx512bw -mprefer-vector-width=512
    # Eigen's special kernels would double the time to compile, for steps that take little of a fit.
    -DEIGEN_USE_AVX512_GEMM_KERNELS=0 -DEIGEN_USE_AVX512_TRSM_KERNELS=0)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # Its own AVX-512 header sets these off (GCC bug 105593). The other builds keep them.
  list(APPEND FLEETGLM_FLAGS_x86_64_v4 -Wno-uninitialized -Wno-maybe-uninitialized)
endif()

if(FLEETGLM_OPENMP)
  find_package(OpenMP COMPONENTS CXX)
endif()

add_subdirectory(cpp)
if(FLEETGLM_TESTS)
  enable_testing()
  add_subdirectory(tests/cpp)
endif()

# Sets FLEETGLM_ISAS, the flags of each, and host_level: the level of x86-64 that runs here, if known.
# The core is compiled once for each instruction set, and the builds never meet in one binary:
# the linker would merge their inline functions.
set(FLEETGLM_ISAS "" CACHE STRING
    "The instruction sets to build, of baseline;x86_64_v3;x86_64_v4. Empty: this CPU's best")
set(FLEETGLM_AVX512 "" CACHE STRING
    "ON builds every instruction set, and OFF all but x86_64_v4. Empty: this CPU's best")

# The compiler is asked, because CMAKE_SYSTEM_PROCESSOR may name the host on macOS and Windows.
include(CheckCXXSourceCompiles)
check_cxx_source_compiles([[
  #if !(defined(__x86_64__) || defined(_M_X64)) || defined(_M_ARM64EC)
  #error
  #endif
  int main() {}]] targets_x86_64)

set(target_isas baseline)
set(host_level "")
if(targets_x86_64)
  list(APPEND target_isas x86_64_v3 x86_64_v4)
  if(NOT CMAKE_CROSSCOMPILING)
    try_run(probed_level probe_compiled ${PROJECT_BINARY_DIR}/probe
      ${CMAKE_CURRENT_LIST_DIR}/probe_cpu.cpp COMPILE_OUTPUT_VARIABLE probe_output)
    if(NOT probe_compiled)
      message(FATAL_ERROR "probe_cpu.cpp did not compile:\n${probe_output}")
    elseif(probed_level MATCHES "^[034]$")
      set(host_level ${probed_level})
    endif()
  endif()
endif()

if(FLEETGLM_RELEASE)
  if(FLEETGLM_ISAS OR (NOT FLEETGLM_AVX512 STREQUAL "" AND NOT FLEETGLM_AVX512))
    message(FATAL_ERROR
      "A release has every instruction set. Leave out FLEETGLM_ISAS and FLEETGLM_AVX512.")
  endif()
  set(FLEETGLM_ISAS ${target_isas})
elseif(FLEETGLM_ISAS)
  foreach(isa IN LISTS FLEETGLM_ISAS)
    if(NOT isa IN_LIST target_isas)
      message(FATAL_ERROR "FLEETGLM_ISAS has ${isa}, but this target has only ${target_isas}")
    endif()
  endforeach()
elseif(NOT FLEETGLM_AVX512 STREQUAL "" OR host_level STREQUAL "")
  set(FLEETGLM_ISAS ${target_isas})
  if(NOT FLEETGLM_AVX512 STREQUAL "" AND NOT FLEETGLM_AVX512)
    list(REMOVE_ITEM FLEETGLM_ISAS x86_64_v4)
  endif()
elseif(host_level EQUAL 0)
  set(FLEETGLM_ISAS baseline)
else()
  # Each further set would take as long again, and this machine would never load it.
  set(FLEETGLM_ISAS x86_64_v${host_level})
endif()
message(STATUS "fleetglm's instruction sets: ${FLEETGLM_ISAS}")

if(MSVC)
  set(FLEETGLM_FLAGS_x86_64_v3 /arch:AVX2)
  set(FLEETGLM_FLAGS_x86_64_v4 /arch:AVX512)
else()
  set(FLEETGLM_FLAGS_x86_64_v3 -mavx2 -mfma -mbmi -mbmi2)
  set(FLEETGLM_FLAGS_x86_64_v4 ${FLEETGLM_FLAGS_x86_64_v3}
      -mavx512f -mavx512dq -mavx512vl -mavx512bw -mprefer-vector-width=512)
endif()
# Eigen's special kernels would double the time to compile, for steps that take little of a fit.
list(APPEND FLEETGLM_FLAGS_x86_64_v4
     -DEIGEN_USE_AVX512_GEMM_KERNELS=0 -DEIGEN_USE_AVX512_TRSM_KERNELS=0)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # Its own AVX-512 header sets these off (GCC bug 105593). The other builds keep them.
  list(APPEND FLEETGLM_FLAGS_x86_64_v4 -Wno-uninitialized -Wno-maybe-uninitialized)
endif()

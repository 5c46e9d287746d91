find_package(doctest REQUIRED)

set(runnable_isas ${FLEETGLM_ISAS})
foreach(level 3 4)
  if(host_level LESS level)
    list(REMOVE_ITEM runnable_isas x86_64_v${level})
  endif()
endforeach()
if(NOT runnable_isas)
  message(FATAL_ERROR "This CPU cannot run ${FLEETGLM_ISAS}. Name another in FLEETGLM_ISAS.")
endif()
# The builds differ only in the width of their vectors, so the sanitizers take the two extremes.
if(FLEETGLM_SANITIZE AND x86_64_v4 IN_LIST runnable_isas)
  list(REMOVE_ITEM runnable_isas x86_64_v3)
endif()

# It includes no Eigen, so every instruction set can share it.
add_library(test_main OBJECT main.cpp)
target_link_libraries(test_main PUBLIC doctest::doctest)

# One unit, so names in anonymous namespaces must differ between these files.
set(test_sources
    test_digest.cpp
    test_factorization.cpp
    test_fit.cpp
    test_model.cpp
    test_multinomial.cpp
    test_open_limits.cpp
    test_pass.cpp
    test_plain.cpp
    test_shortcuts.cpp
    test_statistics.cpp
    test_sufficient.cpp
)

foreach(isa IN LISTS runnable_isas)
  add_executable(test_${isa} ${test_sources})
  set_target_properties(test_${isa} PROPERTIES UNITY_BUILD ${FLEETGLM_UNITY} UNITY_BUILD_BATCH_SIZE 0)
  target_link_libraries(test_${isa} PRIVATE test_main fleetglm_${isa})
  target_compile_definitions(test_${isa} PRIVATE DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
  if(NOT MSVC)
    # Optimising the tests' own arithmetic would take far longer than running it.
    target_compile_options(test_${isa} PRIVATE -O0)
  endif()
  add_test(NAME core_${isa} COMMAND test_${isa})
  # Some tests use more threads than there are cores, where spinning would starve the others.
  set_tests_properties(core_${isa} PROPERTIES ENVIRONMENT OMP_WAIT_POLICY=passive)
endforeach()

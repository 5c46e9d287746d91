set(core_sources
    model/composites.cpp
    model/conic_hull.cpp
    model/likelihood.cpp
    model/projection.cpp
    model/row_terms.cpp
    model/special.cpp
    model/triangular.cpp
    model/tweedie_density.cpp
    design/column.cpp
    design/design.cpp
    design/design_block.cpp
    design/information.cpp
    design/level_products.cpp
    design/packing.cpp
    design/pieces.cpp
    design/products.cpp
    design/row_major.cpp
    design/sparse.cpp
    design/splines.cpp
    design/wide_products.cpp
    statistics/cells.cpp
    statistics/evaluator.cpp
    statistics/statistics.cpp
    effects/components.cpp
    effects/effect_system.cpp
    effects/gradients.cpp
    effects/level_graph.cpp
    effects/memory.cpp
    effects/preconditioner.cpp
    effects/removal.cpp
    effects/sampled_cholesky.cpp
    pass/cell_keys.cpp
    pass/cells.cpp
    pass/checksum.cpp
    pass/class_reducers.cpp
    pass/class_rows.cpp
    pass/class_triangle.cpp
    pass/column_subset.cpp
    pass/composite_reducers.cpp
    pass/contrast_levels.cpp
    pass/derivatives.cpp
    pass/digest.cpp
    pass/fused_factors.cpp
    pass/laplace.cpp
    pass/lengths.cpp
    pass/likelihood_passes.cpp
    pass/memory_evaluator.cpp
    pass/open_limits.cpp
    pass/parallel.cpp
    pass/per_row.cpp
    pass/resident_block.cpp
    pass/room.cpp
    pass/row_block.cpp
    pass/sampling.cpp
    pass/sandwich.cpp
    pass/scan.cpp
    pass/score_screen.cpp
    pass/separation_passes.cpp
    pass/sufficient.cpp
    pass/sweep.cpp
    pass/triangle.cpp
    pass/weighted_columns.cpp
    pass/working_rows.cpp
    solver/absorbed_factorization.cpp
    solver/absorbed_separation.cpp
    solver/aliasing_by_lengths.cpp
    solver/by_cells.cpp
    solver/centred_diagonal.cpp
    solver/column_descent.cpp
    solver/complete_separation.cpp
    solver/cone.cpp
    solver/dense_algebra.cpp
    solver/dependence.cpp
    solver/edges.cpp
    solver/estimation.cpp
    solver/factorization.cpp
    solver/fit.cpp
    solver/head_factor.cpp
    solver/head_start.cpp
    solver/identification.cpp
    solver/irls.cpp
    solver/irls_curvature.cpp
    solver/irls_long_steps.cpp
    solver/irls_progress.cpp
    solver/irls_rehearsal.cpp
    solver/lasso_gradients.cpp
    solver/line_search.cpp
    solver/maximizer.cpp
    solver/modes.cpp
    solver/pass_planner.cpp
    solver/path.cpp
    solver/penalty.cpp
    solver/predictor.cpp
    solver/problem.cpp
    solver/proximal.cpp
    solver/schur_factorization.cpp
    solver/screening.cpp
    solver/separation_faces.cpp
    solver/separation_signs.cpp
    solver/shrinkage.cpp
    solver/solver_choice.cpp
    solver/sparing_zeros.cpp
    solver/start.cpp
    solver/tail_factor.cpp
    solver/tall_path.cpp
    solver/theta.cpp
    solver/theta_jointly.cpp
    marginal/criterion.cpp
    marginal/fit.cpp
    marginal/fixed_part.cpp
    marginal/level_blocks.cpp
    marginal/minimize.cpp
    marginal/prior.cpp
    marginal/reader.cpp
    marginal/report.cpp
    marginal/search.cpp
    marginal/spectrum.cpp
    marginal/system.cpp
    composite/ascent.cpp
    composite/fit.cpp
    batch/grouping.cpp
    batch/groups.cpp
    batch/row_copy.cpp
)
set(binding_sources
    bindings/composite.cpp
    bindings/effects.cpp
    bindings/marginal.cpp
    bindings/inference.cpp
    bindings/module.cpp
    bindings/penalized.cpp
    bindings/per_row.cpp
    bindings/rows.cpp
    bindings/solver.cpp
    bindings/sufficient.cpp
    bindings/traits.cpp
)

# Each folder is compiled as one unit, which spares instantiating Eigen and pybind11 for every file
# and cuts the build to a third. So names in anonymous namespaces must differ within a folder.
option(FLEETGLM_UNITY "Compile each folder as one unit" ON)
foreach(source IN LISTS core_sources binding_sources)
  cmake_path(GET source PARENT_PATH folder)
  if(FLEETGLM_TESTS AND source MATCHES "^solver/[m-z]") # halves the wait after an edit
    set(folder more_solver)
  endif()
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
endforeach()
set(unity UNITY_BUILD ${FLEETGLM_UNITY} UNITY_BUILD_MODE GROUP)

add_library(fleetglm_options INTERFACE)
target_include_directories(fleetglm_options INTERFACE .)
target_include_directories(fleetglm_options SYSTEM INTERFACE ../third_party/eigen)
target_compile_definitions(fleetglm_options INTERFACE EIGEN_DONT_PARALLELIZE)
if(MSVC)
  # A folder's templates overflow the usual object format. Warning 4068 is for GCC's pragmas.
  target_compile_options(fleetglm_options INTERFACE /bigobj /wd4068)
else()
  # The last two change no result, and let loops with square roots and selections vectorise.
  target_compile_options(fleetglm_options INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -fno-math-errno -fno-trapping-math
    $<$<BOOL:${FLEETGLM_WERROR}>:-Werror>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # GCC's collector finds little to free among templates, so it waits for 512 MB rather than 128.
  target_compile_options(fleetglm_options INTERFACE --param=ggc-min-heapsize=524288)
endif()
if(FLEETGLM_SANITIZE)
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  target_compile_options(fleetglm_options INTERFACE ${sanitizers})
  target_link_options(fleetglm_options INTERFACE ${sanitizers})
endif()
if(FLEETGLM_OPENMP AND OpenMP_CXX_FOUND)
  target_link_libraries(fleetglm_options INTERFACE OpenMP::OpenMP_CXX)
endif()

if(FLEETGLM_PYTHON)
  find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
  find_package(pybind11 CONFIG REQUIRED)
  python_add_library(_cpu MODULE WITH_SOABI bindings/cpu.cpp)
  target_link_libraries(_cpu PRIVATE fleetglm_options)
  install(TARGETS _cpu DESTINATION fleetglm)
endif()

foreach(isa IN LISTS FLEETGLM_ISAS)
  add_library(fleetglm_${isa} STATIC EXCLUDE_FROM_ALL ${core_sources})
  set_target_properties(fleetglm_${isa} PROPERTIES ${unity})
  target_link_libraries(fleetglm_${isa} PUBLIC fleetglm_options)
  target_compile_options(fleetglm_${isa} PUBLIC ${FLEETGLM_FLAGS_${isa}})
  if(FLEETGLM_UNITY) # without it, each file has to include what it uses
    target_precompile_headers(fleetglm_${isa} PRIVATE statistics/evaluator.hpp)
  endif()
  if(FLEETGLM_PYTHON)
    string(REPLACE "_" "-" isa_name ${isa})
    pybind11_add_module(_core_${isa} NO_EXTRAS ${binding_sources})
    set_target_properties(_core_${isa} PROPERTIES ${unity})
    target_link_libraries(_core_${isa} PRIVATE fleetglm_${isa})
    target_compile_definitions(_core_${isa} PRIVATE
      FLEETGLM_MODULE=_core_${isa} FLEETGLM_ISA="${isa_name}")
    if(FLEETGLM_OPENMP AND NOT OpenMP_CXX_FOUND)
      target_compile_definitions(_core_${isa} PRIVATE FLEETGLM_OPENMP_NOT_FOUND)
    endif()
    install(TARGETS _core_${isa} DESTINATION fleetglm)
  endif()
endforeach()

// Fits with smooths, random effects or monotone terms.
#include "bindings/bindings.hpp"
#include "marginal/report.hpp"

namespace fleetglm::bindings {

namespace {

using namespace py::literals;
using StatedBlock = std::tuple<std::vector<Index>, Index, Floats>;

Structure make_structure(const std::vector<StatedBlock>& blocks, std::vector<Index> limited,
                         const Floats& normals, bool restricted, std::string_view source,
                         double dispersion, bool estimate_power) {
  Structure out{{},
                {std::move(limited), to_matrix(normals)},
                restricted,
                source == "likelihood" ? Dispersion::likelihood
                : source == "quasi"    ? Dispersion::quasi
                                       : Dispersion::given,
                dispersion,
                estimate_power};
  for (const auto& [positions, levels, weights] : blocks)
    out.blocks.push_back({positions, levels, to_matrix(weights)});
  return out;
}

template <class Array>
auto copy_of(Array MarginalSolution::* field) {
  return [field](const MarginalSolution& self) { return to_array(self.*field); };
}

auto copies_of(std::vector<Matrix> MarginalSolution::* field) {
  return [field](const MarginalSolution& self) {
    py::list out;
    for (const Matrix& matrix : self.*field) out.append(to_array(matrix));
    return out;
  };
}

}  // namespace

void bind_marginal(py::module_& module) {
  py::register_local_exception<NoModeError>(module, "NoModeError");
  py::class_<Structure>(module, "Structure", py::module_local())
      .def(py::init(&make_structure), "blocks"_a, "limited"_a, "normals"_a, "restricted"_a,
           "dispersion_source"_a, "dispersion"_a, "estimate_power"_a);
  py::class_<MarginalSolution>(module, "MarginalSolution", py::module_local())
      .def_readonly("solution", &MarginalSolution::solution)
      .def_readonly("llf", &MarginalSolution::log_likelihood)
      .def_readonly("dispersion", &MarginalSolution::dispersion)
      .def_readonly("shape", &MarginalSolution::shape)
      .def_readonly("shape_error", &MarginalSolution::shape_error)
      .def_readonly("conditional_columns", &MarginalSolution::conditional_columns)
      .def_readonly("gram_positions", &MarginalSolution::gram_positions)
      .def_readonly("constrained", &MarginalSolution::constrained)
      .def_property_readonly("edf", copy_of(&MarginalSolution::freedom))
      .def_property_readonly("test_edf", copy_of(&MarginalSolution::test_freedom))
      .def_property_readonly("gram", copy_of(&MarginalSolution::gram))
      .def_property_readonly("strengths", copies_of(&MarginalSolution::strengths))
      .def_property_readonly("covariance_slopes", copies_of(&MarginalSolution::covariance_slopes));
  module.def(
      "fit_marginal",
      [](py::handle rows, const Family& family, const Link& link, const FitOptions& options,
         const Structure& structure, int threads) {
        return with_rows(rows, family, threads, [&](Evaluator& evaluator) {
          return fit_marginal(evaluator, likelihood_of(family, link), options, structure);
        });
      },
      "rows"_a, "family"_a, "link"_a, "options"_a, "structure"_a, "threads"_a = 0);
}

}  // namespace fleetglm::bindings

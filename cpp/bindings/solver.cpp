#include "bindings/bindings.hpp"
#include "solver/fit.hpp"

namespace fleetglm::bindings {
namespace {

using namespace py::literals;

template <class Owner, class Array>
auto array_field(Array Owner::* field) {
  return [field](py::handle self) { return to_array(self.cast<const Owner&>().*field, self); };
}

Predictor make_predictor(const Floats& coefficients, const std::optional<Floats>& centre,
                         const std::optional<Floats>& directions) {
  const Index size = coefficients.size();
  return {to_vector(coefficients), centre ? to_vector(*centre) : Vector::Zero(size),
          directions && directions->size() > 0 ? Matrix(to_matrix(*directions).transpose())
                                               : Matrix(size, 0)};
}

void bind_predictor(py::module_& module) {
  py::class_<Predictor>(module, "Predictor", py::module_local())
      .def(py::init(&make_predictor), "coefficients"_a, "centre"_a = py::none(),
           "directions"_a = py::none())
      .def_property_readonly("coefficients",
                             [](const Predictor& self) { return to_array(self.coefficients); })
      .def_property_readonly("centre", [](const Predictor& self) { return to_array(self.centre); })
      .def_property_readonly(
          "directions",
          [](const Predictor& self) { return to_array(Matrix(self.directions.transpose())); })
      // As arrays, so that a pickle outlives this version and this instruction set.
      .def("__reduce__", [](py::handle self) {
        return py::make_tuple(py::type::of(self),
                              py::make_tuple(self.attr("coefficients"), self.attr("centre"),
                                             self.attr("directions")));
      });
}

void bind_solution(py::module_& module) {
  py::class_<Solution>(module, "Solution", py::module_local())
      .def_property_readonly("predictor", [](const Solution& self) { return self.predictor; })
      .def_property_readonly("params", array_field(&Solution::params))
      .def_property_readonly("unit_errors", array_field(&Solution::unit_errors))
      .def_property_readonly("root", array_field(&Solution::root))
      .def_property_readonly("diagonal", array_field(&Solution::diagonal))
      .def_property_readonly("null_space", array_field(&Solution::null_space))
      .def_readonly("null_exact", &Solution::null_exact)
      .def_readonly("needs_iterations", &Solution::needs_iterations)
      .def_readonly("aliased", &Solution::aliased)
      .def_readonly("separated", &Solution::separated)
      .def_property_readonly("separated_levels",
                             [](const Solution& self) {
                               py::list levels;
                               for (const auto& [factor, code, sign] : self.separated_levels) {
                                 levels.append(py::make_tuple(factor, code, sign));
                               }
                               return levels;
                             })
      .def_readonly("n_separated_rows", &Solution::separated_observations)
      .def_readonly("at_bound", &Solution::at_bound)
      .def_readonly("edf", &Solution::freedom)
      .def_readonly("used_lbfgs", &Solution::used_lbfgs)
      .def_readonly("undetermined", &Solution::undetermined)
      .def_property_readonly("uneventful",
                             [](const Solution& self) {
                               return self.converged && !self.on_boundary && self.aliased.empty() &&
                                      self.separated.empty() && std::isnan(self.theta_error);
                             })
      .def_readonly("rank", &Solution::rank)
      .def_readonly("nobs", &Solution::observations)
      .def_readonly("weight_sum", &Solution::weight_sum)
      .def_readonly("deviance", &Solution::deviance)
      .def_readonly("pearson_chi2", &Solution::pearson)
      .def_readonly("theta", &Solution::theta)
      .def_readonly("theta_error", &Solution::theta_error)
      .def_readonly("converged", &Solution::converged)
      .def_readonly("on_boundary", &Solution::on_boundary)
      .def_readonly("n_iter", &Solution::iterations)
      .def_property_readonly("passes",
                             [](const Solution& self) {
                               return py::dict("score"_a = self.passes.score,
                                               "information"_a = self.passes.information,
                                               "other"_a = self.passes.other);
                             })
      .def_readonly("fingerprint", &Solution::fingerprint);
}

Solution fit_rows(py::handle rows, const Family& family, const Link& link, bool estimate_theta,
                  py::handle start, py::handle held, double tol, int max_iter, int threads,
                  py::handle penalty, std::string_view solver) {
  const FitOptions options =
      make_options(estimate_theta, start, held, tol, max_iter, penalty, solver);
  return with_rows(rows, threads, [&](Evaluator& evaluator) {
    return fit(evaluator, {family.trait, link.trait}, options);
  });
}

double log_likelihood(py::handle rows, const Family& family, const Link& link, const Predictor& at,
                      double dispersion, int threads) {
  return with_rows(rows, threads, [&](Evaluator& evaluator) {
    const State state = at.to_state(evaluator.layout(), {family.trait, link.trait});
    return evaluator.ask(state, queries::LogLikelihood{dispersion}).value;
  });
}

double deviance_at(py::handle rows, const Family& family, const Link& link, const Predictor& at,
                   int threads) {
  const statistics::Derivatives found = with_rows(rows, threads, [&](Evaluator& evaluator) {
    return evaluator.ask(at.to_state(evaluator.layout(), {family.trait, link.trait}),
                         queries::Derivatives{});
  });
  return std::isnan(found.sums.deviance) ? kInfinity : found.sums.deviance;
}

py::tuple derivatives_at(py::handle rows, const Family& family, const Link& link,
                         const Floats& params, std::string_view information, int threads) {
  const Curvature curvature = information == "none"       ? Curvature::none
                              : information == "observed" ? Curvature::observed
                                                          : Curvature::expected;
  const Vector coefficients = to_vector(params);
  const DerivativesAt found = with_rows(rows, threads, [&](Evaluator& evaluator) {
    return derivatives(evaluator, {family.trait, link.trait}, coefficients, curvature);
  });
  return py::make_tuple(found.deviance, to_array(found.score), to_array(found.information));
}

}  // namespace

FitOptions make_options(bool estimate_theta, py::handle start, py::handle held, double tol,
                        int max_iter, py::handle penalty, std::string_view solver) {
  FitOptions options{estimate_theta, {}, {}, tol, max_iter};
  if (!start.is_none()) options.start = to_vector(start.cast<Floats>());
  if (!held.is_none()) options.held = to_vector(held.cast<Floats>()).array() != 0;
  if (!penalty.is_none()) options.penalty = penalty.cast<const Penalty&>();
  options.solver = solver == "auto"    ? Solver::automatic
                   : solver == "lbfgs" ? Solver::lbfgs
                                       : Solver::newton;
  return options;
}

void bind_solver(py::module_& module) {
  bind_predictor(module);
  bind_solution(module);
  const FitOptions defaults;
  module.def("fit", fit_rows, "rows"_a, "family"_a, "link"_a, "estimate_theta"_a = false,
             "start"_a = py::none(), "held"_a = py::none(), "tol"_a = defaults.tolerance,
             "max_iter"_a = defaults.max_iterations, "threads"_a = 0, "penalty"_a = py::none(),
             "solver"_a = "auto");
  module.def(
      "fingerprint",
      [](py::handle rows, int threads) { return with_rows(rows, threads, fingerprint); }, "rows"_a,
      "threads"_a = 0);
  module.def("log_likelihood", log_likelihood, "rows"_a, "family"_a, "link"_a, "at"_a,
             "dispersion"_a, "threads"_a = 0);
  module.def("deviance", deviance_at, "rows"_a, "family"_a, "link"_a, "at"_a, "threads"_a = 0);
  module.def("derivatives", derivatives_at, "rows"_a, "family"_a, "link"_a, "params"_a,
             "information"_a, "threads"_a = 0);
}

}  // namespace fleetglm::bindings

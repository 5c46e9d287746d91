#include "bindings/bindings.hpp"
#include "solver/by_cells.hpp"

namespace fleetglm::bindings {
namespace {

using namespace py::literals;

template <class Owner, class Array>
auto array_field(Array Owner::* field) {
  return [field](py::handle self) { return to_array(self.cast<const Owner&>().*field, self); };
}

Predictor make_predictor(const Floats& coefficients, const std::optional<Floats>& centre,
                         const std::optional<Floats>& directions,
                         const std::optional<Floats>& edges) {
  const Index size = coefficients.size();
  return {to_vector(coefficients), centre ? to_vector(*centre) : Vector::Zero(size),
          directions && directions->size() > 0 ? Matrix(to_matrix(*directions).transpose())
                                               : Matrix(size, 0),
          edges && edges->size() > 0 ? to_matrix(*edges) : Matrix()};
}

void bind_predictor(py::module_& module) {
  py::class_<Predictor>(module, "Predictor", py::module_local())
      .def(py::init(&make_predictor), "coefficients"_a, "centre"_a = py::none(),
           "directions"_a = py::none(), "edges"_a = py::none())
      .def_property_readonly("coefficients",
                             [](const Predictor& self) { return to_array(self.coefficients); })
      .def_property_readonly("centre", [](const Predictor& self) { return to_array(self.centre); })
      .def_property_readonly(
          "directions",
          [](const Predictor& self) { return to_array(Matrix(self.directions.transpose())); })
      .def_property_readonly("edges", [](const Predictor& self) { return to_array(self.edges); })
      // As arrays, so that a pickle outlives this version and this instruction set.
      .def("__reduce__", [](py::handle self) {
        return py::make_tuple(py::type::of(self),
                              py::make_tuple(self.attr("coefficients"), self.attr("centre"),
                                             self.attr("directions"), self.attr("edges")));
      });
}

void assign(Vector& field, py::handle value) { field = to_vector(value.cast<Floats>()); }
void assign(Matrix& field, py::handle value) { field = to_matrix(value.cast<Floats>()); }

void assign(std::vector<SeparatedLevel>& field, py::handle value) {
  field.clear();
  for (const auto& [factor, code, sign] :
       value.cast<std::vector<std::tuple<Index, Index, int>>>()) {
    field.push_back({factor, code, sign});
  }
}

template <class Field>
void assign(Field& field, py::handle value) {
  field = value.cast<Field>();
}

// Calls visit(name, member) for each field that Python can read and replace.
template <class Visit>
void for_solution_fields(Visit visit) {
  visit("predictor", &Solution::predictor);
  visit("params", &Solution::params);
  visit("unit_errors", &Solution::unit_errors);
  visit("root", &Solution::root);
  visit("diagonal", &Solution::diagonal);
  visit("level_root", &Solution::level_root);
  visit("effect_probe", &Solution::effect_probe);
  visit("components", &Solution::components);
  visit("aliased", &Solution::aliased);
  visit("null_space", &Solution::null_space);
  visit("null_exact", &Solution::null_exact);
  visit("separated", &Solution::separated);
  visit("separated_levels", &Solution::separated_levels);
  visit("n_separated_rows", &Solution::separated_observations);
  visit("rank", &Solution::rank);
  visit("at_bound", &Solution::at_bound);
  visit("edf", &Solution::freedom);
  visit("used_lbfgs", &Solution::used_lbfgs);
  visit("deferred", &Solution::deferred);
  visit("n_cells", &Solution::cells);
  visit("undetermined", &Solution::undetermined);
  visit("nobs", &Solution::observations);
  visit("weight_sum", &Solution::weight_sum);
  visit("deviance", &Solution::deviance);
  visit("pearson_chi2", &Solution::pearson);
  visit("theta", &Solution::theta);
  visit("theta_error", &Solution::theta_error);
  visit("converged", &Solution::converged);
  visit("needs_iterations", &Solution::needs_iterations);
  visit("on_boundary", &Solution::on_boundary);
  visit("n_iter", &Solution::iterations);
  visit("fingerprint", &Solution::fingerprint);
}

Solution replace_fields(Solution copy, const py::kwargs& changes) {
  for (const auto& change : changes) {
    const auto wanted = change.first.cast<std::string>();
    bool known = false;
    try {
      for_solution_fields([&](const char* name, auto member) {
        if (wanted != name) return;
        assign(copy.*member, change.second);
        known = true;
      });
    } catch (const py::cast_error&) {
      throw py::type_error("a value of the wrong type for the field " + wanted);
    }
    if (!known) throw py::type_error("a solution has no field " + wanted + " to replace");
  }
  return copy;
}

py::list list_levels(const Solution& solution) {
  py::list levels;
  for (const auto& [factor, code, sign] : solution.separated_levels) {
    levels.append(py::make_tuple(factor, code, sign));
  }
  return levels;
}

void bind_solution(py::module_& module) {
  py::class_<Solution> solution(module, "Solution", py::module_local());
  for_solution_fields([&]<class Field>(const char* name, Field Solution::* member) {
    if constexpr (std::is_same_v<Field, Vector> || std::is_same_v<Field, Matrix>) {
      solution.def_property_readonly(name, array_field(member));
    } else if constexpr (std::is_same_v<Field, Predictor>) {
      // A copy, which does not keep the covariance alive.
      solution.def_property_readonly(name, [member](const Solution& self) { return self.*member; });
    } else if constexpr (std::is_same_v<Field, std::vector<SeparatedLevel>>) {
      solution.def_property_readonly(name, list_levels);
    } else {
      solution.def_readonly(name, member);
    }
  });
  solution.def("replace", replace_fields)
      .def_property_readonly("uneventful",
                             [](const Solution& self) {
                               return self.converged && !self.on_boundary && self.aliased.empty() &&
                                      self.separated_observations == 0 && self.separated.empty() &&
                                      std::isnan(self.theta_error);
                             })
      .def_property_readonly("passes", [](const Solution& self) {
        return py::dict("score"_a = self.passes.score, "information"_a = self.passes.information,
                        "other"_a = self.passes.other);
      });
}

Solution fit_rows(py::handle rows, const Family& family, const Link& link, bool estimate_theta,
                  py::handle start, py::handle held, double tol, int max_iter, int threads,
                  py::handle penalty, std::string_view solver, bool plain, bool may_defer) {
  FitOptions options =
      make_options(estimate_theta, start, held, tol, max_iter, penalty, solver, plain);
  options.may_defer = may_defer;
  return with_rows(rows, family, threads, [&](Evaluator& evaluator) {
    return fit(evaluator, likelihood_of(family, link), options);
  });
}

double log_likelihood(py::handle rows, const Family& family, const Link& link, const Predictor& at,
                      double dispersion, int threads) {
  return with_rows(rows, family, threads, [&](Evaluator& evaluator) {
    const State state = at.to_state(evaluator.layout(), likelihood_of(family, link));
    return evaluator.ask(state, queries::LogLikelihood{dispersion}).value;
  });
}

double deviance_at(py::handle rows, const Family& family, const Link& link, const Predictor& at,
                   int threads) {
  const statistics::Derivatives found = with_rows(rows, family, threads, [&](Evaluator& evaluator) {
    return evaluator.ask(at.to_state(evaluator.layout(), likelihood_of(family, link)),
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
  const DerivativesAt found = with_rows(rows, family, threads, [&](Evaluator& evaluator) {
    return derivatives(evaluator, likelihood_of(family, link), coefficients, curvature);
  });
  return py::make_tuple(found.deviance, to_array(found.score), to_array(found.information));
}

}  // namespace

FitOptions make_options(bool estimate_theta, py::handle start, py::handle held, double tol,
                        int max_iter, py::handle penalty, std::string_view solver, bool plain) {
  FitOptions options{estimate_theta, {}, {}, tol, max_iter};
  if (!start.is_none()) options.start = to_vector(start.cast<Floats>());
  if (!held.is_none()) options.held = to_vector(held.cast<Floats>()).array() != 0;
  if (!penalty.is_none()) options.penalty = penalty.cast<const Penalty&>();
  options.solver = solver == "auto"    ? Solver::automatic
                   : solver == "lbfgs" ? Solver::lbfgs
                                       : Solver::newton;
  options.plain = plain;
  return options;
}

void bind_solver(py::module_& module) {
  bind_predictor(module);
  bind_solution(module);
  const FitOptions defaults;
  module.def("fit", fit_rows, "rows"_a, "family"_a, "link"_a, "estimate_theta"_a = false,
             "start"_a = py::none(), "held"_a = py::none(), "tol"_a = defaults.tolerance,
             "max_iter"_a = defaults.max_iterations, "threads"_a = 0, "penalty"_a = py::none(),
             "solver"_a = "auto", "plain"_a = false, "may_defer"_a = false);
  module.def(
      "request_for_cells",
      [](py::handle rows, const Family& family, const Link& link, const FitOptions& options) {
        return with_rows(rows, family, 1, [&](Evaluator& evaluator) {
          return request_for_cells(evaluator, likelihood_of(family, link), options);
        });
      },
      "rows"_a, "family"_a, "link"_a, "options"_a);
  module.def(
      "fingerprint",
      [](py::handle rows, const Family& family, int threads) {
        return with_rows(rows, family, threads, [&](Evaluator& evaluator) {
          return fingerprint(evaluator, {family.trait, links::Logit{}});
        });
      },
      "rows"_a, "family"_a, "threads"_a = 0);
  module.def("log_likelihood", log_likelihood, "rows"_a, "family"_a, "link"_a, "at"_a,
             "dispersion"_a, "threads"_a = 0);
  module.def("deviance", deviance_at, "rows"_a, "family"_a, "link"_a, "at"_a, "threads"_a = 0);
  module.def("derivatives", derivatives_at, "rows"_a, "family"_a, "link"_a, "params"_a,
             "information"_a, "threads"_a = 0);
}

}  // namespace fleetglm::bindings

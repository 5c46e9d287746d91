// Penalties, paths and fits by group.
#include "batch/groups.hpp"
#include "bindings/bindings.hpp"
#include "solver/path.hpp"

namespace fleetglm::bindings {
namespace {

using namespace py::literals;

Penalty make_penalty(double alpha, py::handle l1, py::handle l2, py::handle quadratic,
                     py::handle norm, py::handle groups, double p, py::handle lower,
                     py::handle upper, double firth, bool standardize) {
  const auto vector = [](py::handle given) {
    return given.is_none() ? Vector() : to_vector(given.cast<Floats>());
  };
  return {alpha,
          vector(l1),
          vector(l2),
          quadratic.is_none() ? Matrix() : to_matrix(quadratic.cast<Floats>()),
          vector(norm),
          vector(groups),
          p,
          vector(lower),
          vector(upper),
          firth,
          standardize};
}

template <auto find>
double find_alpha(py::handle rows, const Family& family, const Link& link,
                  const FitOptions& options, int threads) {
  return with_rows(rows, family, threads, [&](Evaluator& evaluator) {
    return find(evaluator, likelihood_of(family, link), options);
  });
}

void run_path(py::handle rows, const Family& family, const Link& link, const FitOptions& options,
              const Floats& alphas, const py::function& visit, int threads) {
  const Vector strengths = to_vector(alphas);
  with_rows(rows, family, threads, [&](Evaluator& evaluator) {
    follow_path(evaluator, likelihood_of(family, link), options, strengths, [&](Solution found) {
      const py::gil_scoped_acquire gil;
      visit(std::move(found));
    });
  });
}

struct GroupFits {
  std::vector<GroupFit> fits;
  Index coefficients;
};

GroupFits run_groups(const Block& block, const py::array& codes, Index groups, const Family& family,
                     const Link& link, const FitOptions& options, const py::object& progress,
                     int threads) {
  const Column column = view_of(codes, block.rows.design.rows()).first;
  if (groups < 0) throw py::value_error("the number of groups cannot be negative");
  const py::gil_scoped_release released;
  const auto report = [&](Index done) {
    const py::gil_scoped_acquire gil;
    if (PyErr_CheckSignals() != 0) throw py::error_already_set();
    if (!progress.is_none()) progress(done);
  };
  return {
      fit_groups(block.rows, column, groups, likelihood_of(family, link), options, threads, report),
      block.rows.design.layout().coefficients * families::predictor_count(family.trait)};
}

// A row for each group, of NaN if it was not fitted.
template <class Read>
py::array by_group(const GroupFits& all, Index width, Read read) {
  Matrix out = Matrix::Constant(std::ssize(all.fits), width, kNaN);
  for (Index g = 0; g < out.rows(); ++g) {
    if (all.fits[g].outcome == GroupOutcome::fitted)
      out.row(g) = read(all.fits[g].solution).transpose();
  }
  return to_array(out);
}

py::array group_scalars(const GroupFits& all) {
  return by_group(all, 11, [](const Solution& s) {
    return Eigen::Vector<double, 11>(s.observations, s.rank, s.deviance, s.pearson, s.theta,
                                     s.converged, s.on_boundary, s.iterations, s.aliased.size(),
                                     s.separated.size(), s.freedom);
  });
}

}  // namespace

void bind_penalized(py::module_& module) {
  py::class_<Penalty>(module, "Penalty", py::module_local())
      .def(py::init(&make_penalty), py::kw_only(), "alpha"_a = 1.0, "l1"_a = py::none(),
           "l2"_a = py::none(), "quadratic"_a = py::none(), "norm"_a = py::none(),
           "groups"_a = py::none(), "p"_a = 2.0, "lower"_a = py::none(), "upper"_a = py::none(),
           "firth"_a = 0.0, "standardize"_a = false);
  const FitOptions defaults;
  py::class_<FitOptions>(module, "Options", py::module_local())
      .def(py::init(&make_options), py::kw_only(), "estimate_theta"_a = false,
           "start"_a = py::none(), "held"_a = py::none(), "tol"_a = defaults.tolerance,
           "max_iter"_a = defaults.max_iterations, "penalty"_a = py::none(), "solver"_a = "auto",
           "plain"_a = false);
  module.def("faintest_alpha", find_alpha<faintest_alpha>, "rows"_a, "family"_a, "link"_a,
             "options"_a, "threads"_a = 0);
  module.def("largest_alpha", find_alpha<largest_alpha>, "rows"_a, "family"_a, "link"_a,
             "options"_a, "threads"_a = 0);
  module.def("path", run_path, "rows"_a, "family"_a, "link"_a, "options"_a, "alphas"_a, "visit"_a,
             "threads"_a = 0);

  module.def("fit_groups", run_groups, "block"_a, "codes"_a.noconvert(), "n_groups"_a, "family"_a,
             "link"_a, "options"_a, "progress"_a = py::none(), "threads"_a = 0);
  const auto vectors = [](Vector Solution::* field) {
    return [field](const GroupFits& all) {
      return by_group(all, all.coefficients,
                      [&](const Solution& s) -> const Vector& { return s.*field; });
    };
  };
  py::class_<GroupFits>(module, "GroupFits", py::module_local())
      .def_property_readonly("params", vectors(&Solution::params))
      .def_property_readonly("unit_errors", vectors(&Solution::unit_errors))
      .def_property_readonly("scalars", group_scalars)
      .def("has_rows",
           [](const GroupFits& all, std::size_t g) {
             return all.fits.at(g).outcome != GroupOutcome::no_rows;
           })
      .def("solution", [](const GroupFits& all, std::size_t g) -> std::optional<Solution> {
        if (all.fits.at(g).outcome != GroupOutcome::fitted) return std::nullopt;
        return all.fits[g].solution;
      });
}

}  // namespace fleetglm::bindings

#include "pass/per_row.hpp"

#include "bindings/bindings.hpp"
#include "pass/class_reducers.hpp"
#include "pass/class_rows.hpp"
#include "pass/open_limits.hpp"
#include "solver/edges.hpp"
#include "solver/predictor.hpp"

namespace fleetglm::bindings {
namespace {

// Runs fill(sweep, state, out) without the GIL. Rows whose limit is open get NaN.
template <class Fill>
py::array for_each_row(const Block& block, const Likelihood& likelihood, const Predictor& at,
                       int threads, Fill fill) {
  Floats values(block.rows.design.rows());
  double* out = values.mutable_data();
  {
    const py::gil_scoped_release released;
    Sweep sweep({&block.rows}, threads, watch_signals());
    const State state = at.to_state(sweep.layout(), likelihood);
    fill(sweep, state, out);
    blank_open_rows(sweep, state, from_edges(at.edges, sweep.layout()), 0, out);
  }
  return values;
}

py::array linear_predictor(const Block& block, const Predictor& at, int threads) {
  const Index n = block.rows.design.rows(), width = block.rows.design.layout().coefficients;
  const Index size = at.coefficients.size();
  if (width == 0 || size <= width || size % width != 0) {
    return for_each_row(block, {}, at, threads, linear_predictors);
  }
  const Index count = size / width;
  Floats values({n, count});
  double* out = values.mutable_data();
  {
    const py::gil_scoped_release released;
    Rows rows = block.rows;
    Sweep sweep({&rows}, threads, watch_signals());
    const SeparatingCone cone = from_edges(at.edges, layout_for_classes(sweep.layout(), count));
    for (Index k = 0; k < count; ++k) {
      const State state = at.part(k, count).to_state(sweep.layout(), {});
      linear_predictors(sweep, state, out + k * n);
      // The offset is the first predictor's alone.
      if (k == 0) rows.offset = {}, sweep.forget();
      blank_open_rows(sweep, state, cone, k * sweep.layout().slots(), out + k * n);
    }
  }
  return values;
}

py::array predictor_variance(const Block& block, const Predictor& at, const Floats& root,
                             const Floats& diagonal, int threads) {
  const Layout& layout = block.rows.design.layout();
  Matrix factor = to_matrix(root);
  Vector rest = to_vector(diagonal);
  if (factor.rows() != layout.coefficients || rest.size() != layout.coefficients) {
    throw py::value_error("the covariance must have one row for each coefficient");
  }
  factor = layout.to_slots(factor);
  rest = layout.to_slots(rest);
  return for_each_row(block, {}, at, threads, [&](Sweep& sweep, const State& state, double* out) {
    predictor_variances(sweep, state, factor, rest, out);
  });
}

py::array means(const Block& block, const Family& family, const Link& link, const Predictor& at,
                int threads) {
  const Likelihood likelihood = likelihood_of(family, link);
  if (!likelihood.joint()) return for_each_row(block, likelihood, at, threads, fitted_means);
  Floats values({block.rows.design.rows(), families::outcome_count(family.trait)});
  double* out = values.mutable_data();
  {
    const py::gil_scoped_release released;
    Sweep sweep({&block.rows}, threads, watch_signals());
    const Layout layout = layout_for_classes(sweep.layout(), likelihood.predictor_count());
    const State state = at.to_state(layout, likelihood);
    class_probabilities(sweep, state, out);
    blank_open_classes(sweep, state, from_edges(at.edges, layout), out);
  }
  return values;
}

py::array residuals_of(const Block& block, const Family& family, const Link& link,
                       const Predictor& at, std::string_view name, int threads) {
  if (families::is_joint(family.trait))
    throw py::value_error("residuals need a family with one mean");
  block.rows.check_suits(family.trait);
  const Residual kind = name == "response"   ? Residual::response
                        : name == "pearson"  ? Residual::pearson
                        : name == "deviance" ? Residual::deviance
                                             : Residual::working;
  return for_each_row(
      block, likelihood_of(family, link), at, threads,
      [&](Sweep& sweep, const State& state, double* out) { residuals(sweep, state, kind, out); });
}

}  // namespace

void bind_per_row(py::module_& module) {
  using namespace py::literals;
  module.def("linear_predictor", linear_predictor, "block"_a, "at"_a, "threads"_a = 0);
  module.def("predictor_variance", predictor_variance, "block"_a, "at"_a, "root"_a, "diagonal"_a,
             "threads"_a = 0);
  module.def("means", means, "block"_a, "family"_a, "link"_a, "at"_a, "threads"_a = 0);
  module.def("residuals", residuals_of, "block"_a, "family"_a, "link"_a, "at"_a, "kind"_a,
             "threads"_a = 0);
}

}  // namespace fleetglm::bindings

#include "bindings/bindings.hpp"
#include "pass/class_reducers.hpp"
#include "pass/class_rows.hpp"
#include "pass/sandwich.hpp"
#include "solver/predictor.hpp"
#include "solver/problem.hpp"

namespace fleetglm::bindings {
namespace {

using Positions = py::array_t<Index, py::array::c_style | py::array::forcecast>;

// Least squares at zero, whose score is X'Wy and whose information is X'WX.
State centred_origin(const Layout& layout, const Floats& centre) {
  const Index size = layout.coefficients;
  const Predictor origin{Vector::Zero(size), to_vector(centre), Matrix(size, 0)};
  return origin.to_state(layout, {make_family("gaussian"), make_link("identity")});
}

py::array joint_scores_by_row(const Block& block, const Likelihood& likelihood, const Predictor& at,
                              int threads) {
  const Index count = likelihood.predictor_count();
  Floats scores({block.rows.design.rows(), count});
  double* out = scores.mutable_data();
  {
    const py::gil_scoped_release released;
    Sweep sweep({&block.rows}, threads, watch_signals());
    class_scores(sweep, at.to_state(layout_for_classes(sweep.layout(), count), likelihood), out);
  }
  return scores;
}

py::tuple scores_by_row(const Block& block, const Family& family, const Link& link,
                        const Predictor& at, int threads) {
  const Likelihood likelihood = likelihood_of(family, link);
  block.rows.check_suits(family.trait);
  if (likelihood.joint()) {
    return py::make_tuple(joint_scores_by_row(block, likelihood, at, threads), to_array(Vector()));
  }
  Floats score(block.rows.design.rows()), information(block.rows.design.rows());
  double* const out[] = {score.mutable_data(), information.mutable_data()};
  {
    const py::gil_scoped_release released;
    Sweep sweep({&block.rows}, threads, watch_signals());
    row_scores(sweep, at.to_state(sweep.layout(), likelihood), out[0], out[1]);
  }
  return py::make_tuple(score, information);
}

py::array column_sums(py::handle rows, const Floats& centre, int threads) {
  const auto evaluator = evaluator_for(rows, threads);
  const State state = centred_origin(evaluator->layout(), centre);
  Vector sums;
  {
    const py::gil_scoped_release released;
    sums = evaluator->ask(state, queries::Derivatives{{}, Curvature::none}).score;
  }
  return to_array(evaluator->layout().to_positions(sums));
}

py::tuple cross_products(py::handle rows, const Floats& centre, const Floats& vectors,
                         int threads) {
  const auto evaluator = evaluator_for(rows, threads);
  const Layout& layout = evaluator->layout();
  const State state = centred_origin(layout, centre);
  Matrix products = to_matrix(vectors);
  if (products.rows() != layout.coefficients) {
    throw py::value_error("the vectors must have one row for each coefficient");
  }
  Vector diagonal;
  {
    const py::gil_scoped_release released;
    const Information information =
        evaluator->ask(state, queries::Derivatives{{}, Curvature::expected}).information;
    products = information.times(layout.to_slots(products));
    diagonal = information.diagonal();
  }
  return py::make_tuple(to_array(layout.to_positions(products)),
                        to_array(layout.to_positions(diagonal)));
}

py::tuple sums_by_cluster(const Block& block, const Floats& centre, const Positions& members,
                          const Positions& starts, const Floats& values, int threads) {
  const Rows rows{block.rows.design};
  const Layout& layout = rows.design.layout();
  const Selection selection{{members.data(), members.data() + members.size()}, {}};
  const std::span<const Index> bounds(starts.data(), starts.size());
  const auto outside = [&](Index row) { return row < 0 || row >= rows.design.rows(); };
  if (bounds.empty() || bounds.front() != 0 || bounds.back() != members.size() ||
      !std::is_sorted(bounds.begin(), bounds.end()) || values.size() != members.size() ||
      std::any_of(selection.rows.begin(), selection.rows.end(), outside)) {
    throw py::value_error("the clusters must divide up rows of the design, each with a value");
  }
  const State state = centred_origin(layout, centre);
  const double* numbers = values.data();
  Matrix sums;
  {
    const py::gil_scoped_release released;
    Sweep sweep({&rows, &selection}, threads, {});
    sums = cluster_sums(sweep, state, bounds, numbers);
  }
  return py::make_tuple(to_array(sums), Positions(layout.dense, layout.positions.data()));
}

}  // namespace

void bind_inference(py::module_& module) {
  using namespace py::literals;
  module.def("row_scores", scores_by_row, "block"_a, "family"_a, "link"_a, "at"_a, "threads"_a = 0);
  module.def("column_sums", column_sums, "rows"_a, "centre"_a, "threads"_a = 0);
  module.def("cross_products", cross_products, "rows"_a, "centre"_a, "vectors"_a, "threads"_a = 0);
  module.def("cluster_sums", sums_by_cluster, "block"_a, "centre"_a, "members"_a, "starts"_a,
             "values"_a, "threads"_a = 0);
}

}  // namespace fleetglm::bindings

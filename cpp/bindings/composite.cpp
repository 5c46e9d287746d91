// Families whose linear predictors each have columns of their own.
#include "bindings/bindings.hpp"
#include "composite/fit.hpp"

namespace fleetglm::bindings {

namespace {

py::tuple composite_terms(const Family& family, const Link& link, const Floats& y,
                          const Floats& precision, const Floats& eta) {
  const auto* own = std::get_if<families::Composite>(&family.trait);
  const Index n = y.size(), count = own ? own->count() : 0;
  if (!own || precision.size() != n || eta.ndim() != 2 || eta.shape(0) != n ||
      eta.shape(1) != count)
    throw std::invalid_argument("this needs a composite family, and its predictors for each row");
  Vector loss(n);
  Matrix scores(n, count), information(n, count * (count + 1) / 2);
  {
    const py::gil_scoped_release released;
    for (Index first = 0; first < n; first += kBlockRows) {
      const Index size = std::min(kBlockRows, n - first);
      const auto lane = [&](const double* values) {
        return Lane(Eigen::ArrayXd::Map(values + first, size));
      };
      composites::Predictors predictors;
      for (Index k = 0; k < count; ++k) predictors[k] = lane(eta.data() + k * n);
      composites::Terms terms;
      own->row_terms(link.trait, lane(y.data()), lane(precision.data()), predictors, terms);
      loss.segment(first, size) = terms.loss;
      for (Index k = 0; k < count; ++k) scores.col(k).segment(first, size) = terms.score[k];
      for (Index k = 0; k < information.cols(); ++k)
        information.col(k).segment(first, size) = terms.information[k];
    }
  }
  return py::make_tuple(to_array(loss), to_array(scores), to_array(information));
}

}  // namespace

void bind_composite(py::module_& module) {
  using namespace py::literals;
  module.def("composite_terms", composite_terms, "family"_a, "link"_a, "y"_a, "precision"_a,
             "eta"_a);
  module.def(
      "fit_composite",
      [](py::handle rows, const Family& family, const Link& link, const FitOptions& options,
         const Structure& structure, const std::vector<Index>& owners, const Floats& starts,
         const Floats& origins, int threads) {
        const CompositeOptions own{to_matrix(starts), to_matrix(origins)};
        return with_rows(rows, family, threads, [&](Evaluator& evaluator) {
          return fit_composite(evaluator, likelihood_of(family, link), options, structure, own,
                               owners);
        });
      },
      "rows"_a, "family"_a, "link"_a, "options"_a, "structure"_a, "owners"_a, "starts"_a,
      "origins"_a, "threads"_a = 0);
}

}  // namespace fleetglm::bindings

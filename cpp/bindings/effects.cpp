// What Python needs of absorbed effects, apart from the fit.
#include "bindings/bindings.hpp"
#include "effects/removal.hpp"
#include "solver/absorbed_factorization.hpp"

namespace fleetglm::bindings {
namespace {

template <class T>
using Packed = py::array_t<T, py::array::c_style | py::array::forcecast>;

py::array fates_of(const std::vector<Fate>& fates) {
  return Packed<std::uint8_t>(std::ssize(fates),
                              reinterpret_cast<const std::uint8_t*>(fates.data()));
}

py::tuple removable_levels(const std::vector<Packed<std::int32_t>>& codes,
                           const std::vector<Index>& levels, const Packed<std::uint8_t>& marks) {
  std::vector<std::span<const std::int32_t>> spans;
  for (const auto& own : codes) spans.emplace_back(own.data(), own.size());
  const std::span<const std::uint8_t> marked(marks.data(), marks.size());
  Removal found;
  {
    const py::gil_scoped_release released;
    found = find_removable_levels(spans, levels, marked);
  }
  py::list by_level;
  for (const auto& fates : found.fates) by_level.append(fates_of(fates));
  return py::make_tuple(by_level, fates_of(found.rows));
}

py::object effects_for_scores(py::handle rows, const Family& family, const Link& link,
                              const Predictor& at, const Floats& scores, int threads) {
  Matrix vectors = to_matrix(scores);
  const bool reached = with_rows(rows, family, threads, [&](Evaluator& evaluator) {
    const Layout& layout = evaluator.layout();
    if (!layout.absorbed || vectors.rows() != layout.coefficients)
      throw std::invalid_argument("expected absorbed effects, and a score for each coefficient");
    Problem problem(evaluator, at.to_state(layout, likelihood_of(family, link)),
                    Mask::Zero(layout.slots()));
    const auto found = AbsorbedFactorization::by_cholesky(
        problem,
        problem.ask(problem.state, queries::Derivatives{{}, Curvature::expected}).information,
        problem.free);
    Matrix by_slot = layout.to_slots(vectors);
    by_slot.topRows(layout.head()).setZero();
    by_slot.bottomRows(layout.tail()) = found->solve_tail(by_slot.bottomRows(layout.tail()));
    vectors = layout.to_positions(by_slot);
    return !found->gave_up();
  });
  if (!reached) vectors.setConstant(kNaN);
  return to_array(vectors);
}

}  // namespace

void bind_effects(py::module_& module) {
  using namespace py::literals;
  module.def("removable_levels", removable_levels, "codes"_a, "levels"_a, "marks"_a);
  module.def("effects_for_scores", effects_for_scores, "rows"_a, "family"_a, "link"_a, "at"_a,
             "scores"_a, "threads"_a = 0);
  module.def(
      "perfect_sides",
      [](const Family& family, const Link& link) {
        const Likelihood likelihood = likelihood_of(family, link);
        return py::make_tuple(likelihood.side_of_zero(), likelihood.side_of_one());
      },
      "family"_a, "link"_a);
}

}  // namespace fleetglm::bindings

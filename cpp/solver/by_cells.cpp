#include "solver/by_cells.hpp"

#include "solver/solver_choice.hpp"

namespace fleetglm {
namespace {

// A deviance that is a smaller share of the terms that cancelled in it is summed again, by row.
constexpr double kLeastShareLeft = 1e-4;

}  // namespace

std::optional<Request> request_for_cells(Evaluator& rows, const Likelihood& likelihood,
                                         const FitOptions& options) {
  const bool takes_one_pass = likelihood.linear() && !options.penalty.any() && !rows.fetches_rows();
  // The choice of a solver for so many columns goes by the number of rows.
  const bool is_wide = options.penalty.any() && rows.layout().head() > kLargestCheckedHead;
  if (options.plain || takes_one_pass || is_wide) return std::nullopt;
  const auto query = rows.plan_cells(likelihood, options.estimate_theta);
  if (!query) return std::nullopt;
  const Vector zero = Vector::Zero(rows.layout().slots());
  return Request{{likelihood, safe_standardization(rows, likelihood), zero, {}}, *query};
}

FewestRows::FewestRows(Evaluator& rows, const Likelihood& likelihood, const FitOptions& options)
    : rows_(rows), likelihood_(likelihood) {
  if (const auto request = request_for_cells(rows, likelihood, options)) {
    const Statistics found = rows.evaluate(request->state, request->query);
    collapsed_ = rows.cells_as_rows(std::get<statistics::Cells>(found), likelihood);
  }
}

Solution FewestRows::restore(Solution found, bool estimates_only) const {
  if (!collapsed_) return found;
  const statistics::Inspection& inspection = collapsed_->inspection();
  found.observations = inspection.observations;
  found.weight_sum = inspection.weight;
  found.fingerprint = inspection.fingerprint;
  found.cells = collapsed_->cells().size();
  if (estimates_only) return found;

  const State state = found.predictor.to_state(rows_.layout(), likelihood_);
  const CollapsedRows::Scatter scatter = collapsed_->scatter(state);
  found.deviance += scatter.deviance;
  found.pearson += scatter.pearson;
  if (found.deviance < kLeastShareLeft * scatter.cancelled) {
    const queries::Derivatives query{{}, Curvature::expected, false, Detail::diagonal};
    const statistics::RowSums sums = rows_.ask(state, query).sums;
    // An optimum on the edge may round to a point beyond it.
    if (std::isfinite(sums.deviance)) found.deviance = sums.deviance, found.pearson = sums.pearson;
    found.deviance = std::max(found.deviance, 0.0);
  }
  return found;
}

}  // namespace fleetglm

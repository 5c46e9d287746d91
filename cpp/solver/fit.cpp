#include "solver/fit.hpp"

#include "solver/by_cells.hpp"
#include "solver/estimation.hpp"
#include "solver/path.hpp"
#include "solver/screening.hpp"
#include "solver/solver_choice.hpp"

namespace fleetglm {
namespace {

Solution estimate(Evaluator& rows, const Likelihood& likelihood, const FitOptions& options) {
  Estimation estimation(rows, likelihood, options);
  estimation.solve();
  if (options.solver != Solver::lbfgs || rows.layout().head() > kLargestCheckedHead ||
      !information_fits(rows.layout()) || estimation.out_of_iterations()) {
    return estimation.report();
  }
  FitOptions checking = options;
  checking.solver = Solver::newton;
  checking.start = estimation.finite_params();
  Solution checked = estimate(rows, likelihood, checking);
  checked.iterations += estimation.iterations();
  checked.used_lbfgs = true;
  return checked;
}

Solution estimate_penalized(Evaluator& rows, const Likelihood& likelihood, FitOptions options) {
  options = with_final_weights(rows, likelihood, std::move(options));
  if (const auto attempt = cheaper_attempt(rows, likelihood, options)) {
    Solution found = estimate(rows, likelihood, *attempt);
    found.deferred = found.used_lbfgs;
    if (found.converged) return found;
    options.start = found.params;
  }
  options.solver = sure_solver(rows, options);
  if (worth_screening(rows, options)) return fit_by_screening(rows, likelihood, options);
  return estimate(rows, likelihood, options);
}

}  // namespace

Solution fit(Evaluator& rows, const Likelihood& likelihood, const FitOptions& options) {
  const FewestRows fewest(rows, likelihood, options);
  return fewest.restore(options.penalty.any() ? estimate_penalized(*fewest, likelihood, options)
                                              : estimate(*fewest, likelihood, options));
}

std::uint64_t fingerprint(Evaluator& rows, const Likelihood& likelihood) {
  const State state{likelihood.for_inspection(),
                    safe_standardization(rows, likelihood),
                    Vector::Zero(rows.layout().slots()),
                    {}};
  return rows.ask(state, queries::Derivatives{{}, Curvature::none, true}).inspection.fingerprint;
}

DerivativesAt derivatives(Evaluator& rows, const Likelihood& likelihood, const Vector& params,
                          Curvature curvature) {
  const Layout& layout = rows.layout();
  const bool curved = curvature != Curvature::none;
  if (curved) check_dense_size(layout.coefficients);
  const State state{likelihood, Standardization::none(layout), layout.checked_slots(params), {}};
  const statistics::Derivatives found = rows.ask(state, queries::Derivatives{{}, curvature});
  DerivativesAt out{std::isnan(found.sums.deviance) ? kInfinity : found.sums.deviance,
                    layout.to_positions(found.score),
                    {}};
  if (curved) out.information = found.information.by_position(layout);
  return out;
}

}  // namespace fleetglm

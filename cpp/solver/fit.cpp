#include "solver/fit.hpp"

#include "solver/estimation.hpp"
#include "solver/path.hpp"

namespace fleetglm {
namespace {

// With a head no larger, the information is cheap enough to check L-BFGS's answer and give errors.
constexpr Index kLargestCheckedHead = 2000;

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

}  // namespace

Solution fit(Evaluator& rows, const Likelihood& likelihood, const FitOptions& options) {
  if (!options.penalty.any()) return estimate(rows, likelihood, options);
  const FitOptions settled = settle_options(rows, likelihood, options);
  if (worth_screening(rows, settled)) return fit_by_screening(rows, likelihood, settled);
  return estimate(rows, likelihood, settled);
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

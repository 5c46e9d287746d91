#include "solver/path.hpp"

#include <utility>

#include "solver/by_cells.hpp"
#include "solver/estimation.hpp"
#include "solver/solver_choice.hpp"
#include "solver/tall_path.hpp"

namespace fleetglm {
namespace {

// A ridge path starts where an elastic net with this share of lasso would, as glmnet's does.
constexpr double kNominalLasso = 1e-3;

Vector column_deviations(Evaluator& rows, const Likelihood& likelihood) {
  const Layout& layout = rows.layout();
  const State state{
      likelihood, safe_standardization(rows, likelihood), Vector::Zero(layout.slots()), {}};
  Loss moments;
  moments.moments = true;
  const auto found = rows.ask(
      state, queries::Derivatives{moments, Curvature::prior, !layout.intercept, Detail::diagonal});
  const double weight = layout.intercept ? found.score[0] : found.inspection.weight;
  const Eigen::ArrayXd squares = found.diagonal / weight,
                       variances = squares - (found.score / weight).array().square();
  // A constant column keeps its own scale, so that it is still penalised.
  Vector deviations =
      (variances > 1e-12 * squares).select(variances, (squares > 0).select(squares, 1)).sqrt();
  deviations.head(layout.dense).array() /= state.standardization.scale.array();
  return layout.to_positions(deviations);
}

// With final weights, and a nominal lasso if nothing selects.
FitOptions with_thresholds(Evaluator& rows, const Likelihood& likelihood, const FitOptions& given) {
  FitOptions options = with_final_weights(rows, likelihood, given);
  Penalty& penalty = options.penalty;
  if (!penalty.selects()) {
    penalty.l1 = kNominalLasso *
                 (penalty.l2.size() > 0 ? penalty.l2 : penalty.quadratic.diagonal()).cwiseSqrt();
  }
  penalty.alpha = 1;
  options.solver = Solver::newton;
  return options;
}

}  // namespace

FitOptions with_final_weights(Evaluator& rows, const Likelihood& likelihood, FitOptions options) {
  Penalty& penalty = options.penalty;
  const Layout& layout = rows.layout();
  SlotPenalty(penalty, layout, Standardization::none(layout));  // checks its shape
  if (std::exchange(penalty.standardize, false))
    penalty.rescale(column_deviations(rows, likelihood));
  return options;
}

double largest_alpha(Evaluator& all, const Likelihood& likelihood, const FitOptions& given) {
  const FewestRows fewest(all, likelihood, given);
  Evaluator& rows = *fewest;
  const FitOptions options = with_thresholds(rows, likelihood, given);
  Screening null(rows, likelihood, options);
  // The margin keeps the first fit's zeros exact, whatever the rounding.
  if (given.penalty.selects() || likelihood.unitless()) return null.alpha() * (1 + 1e-9);
  // A lasso's alpha has one more unit of the linear predictor than a ridge's.
  const auto [information, pearson] = null.null_moments(fewest);
  return null.alpha() * std::sqrt(information / pearson);
}

double faintest_alpha(Evaluator& all, const Likelihood& likelihood, const FitOptions& given) {
  const FewestRows fewest(all, likelihood, given);
  Evaluator& rows = *fewest;
  const FitOptions options = with_thresholds(rows, likelihood, given);
  const auto [information, pearson] = Screening(rows, likelihood, options).null_moments(fewest);
  const Layout& layout = rows.layout();
  const Vector spreads = SlotPenalty(options.penalty, layout, Standardization::none(layout))
                             .thresholds(layout.checked_slots(column_deviations(rows, likelihood)));
  const double least = (spreads.array() > 0).select(spreads, kInfinity).minCoeff();
  return given.penalty.selects() ? least * std::sqrt(information * pearson)
                                 : square(kNominalLasso * least) * information;
}

void follow_path(Evaluator& all, const Likelihood& likelihood, const FitOptions& given,
                 const Vector& alphas, const std::function<void(Solution)>& visit) {
  if (alphas.size() == 0) return;
  if (given.penalty.shrinks() && !(alphas.minCoeff() > 0))
    throw std::invalid_argument("a path's alphas must be positive");
  const FewestRows fewest(all, likelihood, given);
  Evaluator& rows = *fewest;
  FitOptions options = given;
  options.penalty.alpha = alphas[0];
  options = with_final_weights(rows, likelihood, options);

  Index done = 0;
  const auto follow = [&](FitOptions own, bool may_give_up) {
    if (done == alphas.size()) return;
    own.penalty.alpha = alphas[done];
    Estimation estimation(rows, likelihood, own);
    for (const Index first = done; done < alphas.size(); ++done) {
      done == first ? estimation.solve() : estimation.solve_again(alphas[done]);
      if (may_give_up && !estimation.converged()) return;
      visit(fewest.restore(estimation.report(true), true));
    }
  };
  if (const auto attempt = cheaper_attempt(rows, likelihood, options)) follow(*attempt, true);
  options.solver = sure_solver(rows, options);
  const bool throughout = worth_screening(rows, options);
  if (done < alphas.size() && (throughout || begins_on_few_columns(rows, likelihood, options))) {
    Screening screening(rows, likelihood, options);
    for (; done < alphas.size() &&
           (throughout || stays_on_few_columns(rows, screening, alphas[done]));
         ++done)
      visit(fewest.restore(screening.solve(alphas[done], true), true));
    if (done > 0) options.start = screening.start();
  }
  follow(options, false);
}

}  // namespace fleetglm

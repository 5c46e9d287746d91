#include "solver/solver_choice.hpp"

namespace fleetglm {
namespace {

// Newton's method factorises about this often, and L-BFGS seldom needs fewer passes than this.
constexpr double kUsualFactorizations = 3;
constexpr double kFewestGradientPasses = 150;
// L-BFGS converges only linearly, so it must aim lower to end as near as Newton's method does.
constexpr double kToleranceOfNewton = 1e-8;
// Descent by columns costs a few hundred passes over the entries, against the cube of their number.
constexpr Index kLeastColumnsForDescent = 1000;

bool is_smooth(const Penalty& penalty) {
  return !penalty.has_corners() && penalty.firth == 0 && penalty.quadratic.size() == 0;
}

// Without the information, neither aliasing nor separation would be seen, and the range of the
// means would have no guard. So there must be none of the three.
bool needs_no_watching(Evaluator& rows, const Likelihood& likelihood, const FitOptions& options) {
  const Layout& layout = rows.layout();
  if (likelihood.joint() || !likelihood.concave() || likelihood.predictors().bounded() ||
      options.estimate_theta) {
    return false;
  }
  Mask unshrunk = layout.present();
  unshrunk =
      unshrunk && !SlotPenalty(options.penalty, layout, Standardization::none(layout)).shrunk;
  if (unshrunk.tail(layout.slots() - layout.intercept).any()) return false;
  const State state{likelihood, Standardization::none(layout), Vector::Zero(layout.slots()), {}};
  const statistics::Survey survey = rows.ask(state, queries::Survey{});
  return likelihood.means().contains(survey.response / survey.weight);
}

}  // namespace

Solver sure_solver(const Evaluator& rows, const FitOptions& options) {
  if (options.solver != Solver::automatic) return options.solver;
  const Penalty& penalty = options.penalty;
  const Layout& layout = rows.layout();
  const bool too_wide = !information_fits(layout) ||
                        (layout.head() > kLargestCheckedHead && layout.head() / 2 > rows.size());
  // With no penalty, a model that wide is refused: its aliasing and separation would go unseen.
  return is_smooth(penalty) && too_wide && penalty.shrinks() && penalty.alpha > 0 ? Solver::lbfgs
                                                                                  : Solver::newton;
}

std::optional<FitOptions> cheaper_attempt(Evaluator& rows, const Likelihood& likelihood,
                                          const FitOptions& options) {
  const Penalty& penalty = options.penalty;
  const Layout& layout = rows.layout();
  if (options.plain || options.solver != Solver::automatic || rows.fetches_rows() ||
      !penalty.shrinks() || !(penalty.alpha > 0) || sure_solver(rows, options) != Solver::newton) {
    return std::nullopt;
  }
  const double affordable = kUsualFactorizations * rows.information_cost();
  const bool by_gradients = is_smooth(penalty) && options.may_defer &&
                            layout.head() > kLargestCheckedHead &&
                            affordable > kFewestGradientPasses;
  const bool by_columns = penalty.l1.size() > 0 && penalty.norm.size() == 0 && !penalty.bounded() &&
                          penalty.quadratic.size() == 0 && layout.dense == layout.intercept &&
                          layout.sparse > kLeastColumnsForDescent;
  if (!(by_gradients || by_columns) || !needs_no_watching(rows, likelihood, options))
    return std::nullopt;
  FitOptions attempt = options;
  attempt.solver = by_columns ? Solver::columns : Solver::lbfgs;
  if (by_gradients) {
    attempt.tolerance = std::min(options.tolerance, kToleranceOfNewton);
    attempt.max_iterations = static_cast<int>(std::min<double>(options.max_iterations, affordable));
  }
  return attempt;
}

}  // namespace fleetglm

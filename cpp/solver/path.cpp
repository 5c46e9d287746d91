#include "solver/path.hpp"

#include <cstdlib>
#include <utility>

#include "solver/by_cells.hpp"
#include "solver/estimation.hpp"
#include "solver/solver_choice.hpp"

namespace fleetglm {
namespace {

// Past this many columns, or as many as there are rows, a full information matrix is a waste.
constexpr Index kManyColumns = 1000;
constexpr Index kFewColumns = 100;
// A ridge path starts where an elastic net with this share of lasso would, as glmnet's does.
constexpr double kNominalLasso = 1e-3;
constexpr double kAlphaRatioToTarget = 0.7;
// As a share of the fall in alpha. A column that is missed costs a second fit, never a wrong one.
constexpr double kLookAheadMargin = 0.4;
constexpr Index kLeastNewColumns = 100;
// A design too large for the caches is read in part while it has so many columns for each chosen.
constexpr Index kColumnsPerChosen = 6;
constexpr double kCachedValues = 1 << 21;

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

// For each coefficient, the least alpha at which the score at `at` would leave it at zero.
class Thresholds {
 public:
  Thresholds(Evaluator& rows, const FitOptions& options)
      : rows_(rows),
        penalty_(options.penalty, rows.layout(), Standardization::none(rows.layout())),
        plain_(options.plain) {}

  // Any that are certain to be below `alpha` may be estimates, as may those of chosen coefficients.
  Vector at(const Predictor& predictor, const Likelihood& likelihood, double weight, double alpha) {
    const Layout& layout = rows_.layout();
    const State state = predictor.to_state(layout, likelihood);
    Vector limits = Vector::Constant(layout.slots(), kInfinity);
    if (penalty_.l1.size() > 0) {
      limits = (penalty_.l1.array() > 0 && state.coefficients.array() == 0)
                   .select(alpha * weight * penalty_.l1, limits);
    }
    if (penalty_.norm.size() > 0) limits = (penalty_.norm.array() > 0).select(0, limits);
    const Vector score = plain_ ? rows_.ask(state, queries::Derivatives{}).score
                                : rows_.screened_score(state, limits);
    return layout.to_positions(penalty_.thresholds(score / weight));
  }

  // Those whose coefficient can be set to zero.
  Mask selectable() const {
    const Layout& layout = rows_.layout();
    SlotPenalty unlimited = penalty_;
    unlimited.lower = unlimited.upper = Vector();
    Mask out = layout.to_positions(unlimited.thresholds(Vector::Ones(layout.slots()))).array() > 0;
    if (!penalty_.bounded()) return out;
    return out && layout.to_positions(penalty_.lower).array() <= 0 &&
           layout.to_positions(penalty_.upper).array() >= 0;
  }

 private:
  Evaluator& rows_;
  SlotPenalty penalty_;
  bool plain_;
};

// Each working set needs matrices a little larger than the last, for which glibc would map fresh
// pages every time. Once it has seen a larger block freed, it keeps and reuses smaller ones.
void keep_freed_memory() {
  void* volatile block = std::malloc(31 << 20);
  std::free(block);
}

// Fits on a working set of the columns, and then checks every other column's score.
class Screening {
 public:
  Screening(Evaluator& rows, const Likelihood& likelihood, const FitOptions& options)
      : rows_(rows),
        likelihood_(likelihood),
        options_(options),
        thresholds_(rows, options),
        selectable_(thresholds_.selectable()) {
    keep_freed_memory();
    options_.start.reset();
    FitOptions null = options_;
    null.held = selectable_;
    if (options.held) null.held = *null.held || *options.held;
    solve_on(!selectable_, null, true);
    alpha_ = pulls_.size() > 0 ? pulls_.maxCoeff() : 0;
  }

  // The last alpha, which at first is the least that chooses nothing.
  double alpha() const { return alpha_; }
  // The last solution, with finite values, and how many of them are not zero.
  const Vector& start() const { return *options_.start; }
  Index chosen() const { return (start().array() != 0).count(); }

  // Per unit of weight, at the fit that chooses nothing: the information and Pearson's statistic.
  std::pair<double, double> null_moments(const FewestRows& fewest) {
    const Layout& layout = rows_.layout();
    const State state{
        likelihood_, Standardization::none(layout), layout.checked_slots(*options_.start), {}};
    const auto found =
        rows_.ask(state, queries::Derivatives{{}, Curvature::expected, true, Detail::diagonal});
    return {found.sums.expected_weight / found.inspection.weight,
            (found.sums.pearson + fewest.scatter(state).pearson) / found.inspection.weight};
  }

  Solution solve(double alpha, bool estimates_only) {
    while (alpha < alpha_ * square(kAlphaRatioToTarget))
      step_to(alpha_ * kAlphaRatioToTarget, true);
    return step_to(alpha, estimates_only);
  }

 private:
  Solution step_to(double alpha, bool estimates_only) {
    options_.penalty.alpha = alpha;
    Mask working = !selectable_ || options_.start->array() != 0;
    const double least = look_ahead(alpha);
    add_strongest(least, working);

    alpha_ = std::min(alpha_, alpha);
    while (true) {
      Solution found = solve_on(working, options_, estimates_only);
      if (!add_strongest(alpha, working)) return found;
    }
  }

  // Between changes of the chosen set, the path is nearly straight in log(alpha). So this carries
  // the start and the thresholds forward, and returns the threshold that is worth a place.
  double look_ahead(double alpha) {
    Vector& start = *options_.start;
    const Vector params_before = std::exchange(earlier_params_, start);
    const Vector shares_before = std::exchange(earlier_shares_, pulls_ / alpha_);
    const double ahead =
        std::log(alpha / alpha_) / std::log(alpha_ / std::exchange(earlier_alpha_, alpha_));
    // Failing that, the strong rule: a score seldom changes faster than alpha does.
    if (!(ahead > 0 && ahead < 2)) return std::min(alpha, 2 * alpha - alpha_);
    if (!likelihood_.predictors().bounded()) {
      const Vector next = start + ahead * (start - params_before);
      start = (selectable_ && next.array() * start.array() <= 0).select(0, next);
    }
    pulls_ = alpha * (earlier_shares_ + ahead * (earlier_shares_ - shares_before).cwiseMax(0));
    return alpha - kLookAheadMargin * (alpha_ - alpha);
  }

  Solution solve_on(const Mask& working, const FitOptions& options, bool estimates_only) {
    const std::unique_ptr<Evaluator> subset = options.plain ? nullptr : rows_.with_columns(working);
    Estimation estimation(subset ? *subset : rows_, likelihood_, options);
    if (estimates_only) estimation.irls().expected_curving = curving_;
    estimation.solve();
    // Neighbouring alphas curve alike, which often spares a pass. The trust fades until it is
    // renewed.
    const std::optional<double> seen = estimation.irls().seen_curving;
    curving_ = std::min(seen ? std::max(2 * *seen, kLeastCurving) : 1.25 * curving_, kMostCurving);
    Solution found = estimation.report(estimates_only);
    pulls_ = thresholds_.at(found.predictor, estimation.likelihood(), found.weight_sum,
                            options.penalty.alpha);
    if (options_.held) pulls_ = options_.held->select(0, pulls_);
    options_.start = estimation.finite_params();
    return found;
  }

  // Adds columns whose threshold is above `least`, but at most doubles the set.
  bool add_strongest(double least, Mask& working) const {
    std::vector<double> waiting;
    for (Index j = 0; j < working.size(); ++j) {
      if (!working[j] && pulls_[j] > least) waiting.push_back(pulls_[j]);
    }
    if (waiting.empty()) return false;
    const Index room = std::min(std::max(kLeastNewColumns, working.count()), std::ssize(waiting));
    std::nth_element(waiting.begin(), waiting.begin() + room - 1, waiting.end(), std::greater{});
    working = working || pulls_.array() >= waiting[room - 1];
    return true;
  }

  Evaluator& rows_;
  Likelihood likelihood_;
  FitOptions options_;
  Thresholds thresholds_;
  Mask selectable_;
  Vector pulls_;  // the thresholds at the last solution
  double alpha_ = 0;
  double curving_ = kMostCurving;
  Vector earlier_params_;
  Vector earlier_shares_;  // of alpha, for each threshold
  double earlier_alpha_ = kNaN;
};

// Least squares gains nothing, as one information matrix serves its whole path.
bool worth_screening_at_first(const Evaluator& rows, const Likelihood& likelihood,
                              const FitOptions& options) {
  const Layout& layout = rows.layout();
  return !likelihood.linear() && !options.plain && options.penalty.selects() &&
         options.solver == Solver::newton && layout.factors.empty() && layout.sparse == 0 &&
         !layout.absorbed && rows.separable_columns() > kFewColumns &&
         static_cast<double>(rows.size()) * layout.dense > kCachedValues;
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

bool worth_screening(const Evaluator& rows, const FitOptions& options) {
  const Index columns = rows.separable_columns();
  return !options.plain && options.penalty.selects() && options.penalty.alpha > 0 &&
         options.solver == Solver::newton &&
         columns > std::min(kManyColumns, std::max(kFewColumns, rows.size()));
}

Solution fit_by_screening(Evaluator& rows, const Likelihood& likelihood,
                          const FitOptions& options) {
  Solution found = Screening(rows, likelihood, options).solve(options.penalty.alpha, false);
  found.fingerprint = fingerprint(rows, likelihood);
  return found;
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
  if (done < alphas.size() && (throughout || worth_screening_at_first(rows, likelihood, options))) {
    Screening screening(rows, likelihood, options);
    const auto is_sparse_at = [&](double alpha) {
      return kColumnsPerChosen * screening.chosen() <= rows.separable_columns() &&
             alpha >= screening.alpha() * square(kAlphaRatioToTarget);
    };
    for (; done < alphas.size() && (throughout || is_sparse_at(alphas[done])); ++done)
      visit(fewest.restore(screening.solve(alphas[done], true), true));
    if (done > 0) options.start = screening.start();
  }
  follow(options, false);
}

}  // namespace fleetglm

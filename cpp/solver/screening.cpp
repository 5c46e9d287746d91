#include "solver/screening.hpp"

#include <cstdlib>
#include <utility>

#include "solver/estimation.hpp"

namespace fleetglm {
namespace {

// Past this many columns, or as many as there are rows, a full information matrix is a waste.
constexpr Index kManyColumns = 1000;
constexpr double kAlphaRatioToTarget = 0.7;
// As a share of the fall in alpha. A column that is missed costs a second fit, never a wrong one.
constexpr double kLookAheadMargin = 0.4;
constexpr Index kLeastNewColumns = 100;

// Each working set needs matrices a little larger than the last, for which glibc would map fresh
// pages every time. Once it has seen a larger block freed, it keeps and reuses smaller ones.
void keep_freed_memory() {
  void* volatile block = std::malloc(31 << 20);
  std::free(block);
}

}  // namespace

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

Thresholds::Thresholds(Evaluator& rows, const FitOptions& options)
    : rows_(rows),
      penalty_(options.penalty, rows.layout(), Standardization::none(rows.layout())),
      plain_(options.plain) {}

Vector Thresholds::at(const Predictor& predictor, const Likelihood& likelihood, double weight,
                      double alpha) {
  const Layout& layout = rows_.layout();
  const State state = predictor.to_state(layout, likelihood);
  Vector limits = Vector::Constant(layout.slots(), kInfinity);
  if (penalty_.l1.size() > 0) {
    limits = (penalty_.l1.array() > 0 && state.coefficients.array() == 0)
                 .select(alpha * weight * penalty_.l1, limits);
  }
  if (penalty_.norm.size() > 0) limits = (penalty_.norm.array() > 0).select(0, limits);
  const Vector score =
      plain_ ? rows_.ask(state, queries::Derivatives{}).score : rows_.screened_score(state, limits);
  return layout.to_positions(penalty_.thresholds(score / weight));
}

Mask Thresholds::selectable() const {
  const Layout& layout = rows_.layout();
  SlotPenalty unlimited = penalty_;
  unlimited.lower = unlimited.upper = Vector();
  Mask out = layout.to_positions(unlimited.thresholds(Vector::Ones(layout.slots()))).array() > 0;
  if (!penalty_.bounded()) return out;
  return out && layout.to_positions(penalty_.lower).array() <= 0 &&
         layout.to_positions(penalty_.upper).array() >= 0;
}

Screening::Screening(Evaluator& rows, const Likelihood& likelihood, const FitOptions& options)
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

bool Screening::is_near(double alpha) const {
  return !(alpha < alpha_ * square(kAlphaRatioToTarget));
}

std::pair<double, double> Screening::null_moments(const FewestRows& fewest) {
  const Layout& layout = rows_.layout();
  const State state{
      likelihood_, Standardization::none(layout), layout.checked_slots(*options_.start), {}};
  const auto found =
      rows_.ask(state, queries::Derivatives{{}, Curvature::expected, true, Detail::diagonal});
  return {found.sums.expected_weight / found.inspection.weight,
          (found.sums.pearson + fewest.scatter(state).pearson) / found.inspection.weight};
}

Solution Screening::solve(double alpha, bool estimates_only) {
  while (!is_near(alpha)) step_to(alpha_ * kAlphaRatioToTarget, true);
  return step_to(alpha, estimates_only);
}

Solution Screening::step_to(double alpha, bool estimates_only) {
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
double Screening::look_ahead(double alpha) {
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

Solution Screening::solve_on(const Mask& working, const FitOptions& options, bool estimates_only) {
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
bool Screening::add_strongest(double least, Mask& working) const {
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

}  // namespace fleetglm

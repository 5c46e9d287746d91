// The loop itself. irls_curvature.cpp keeps its second derivatives, irls_progress.cpp judges its
// steps, irls_rehearsal.cpp improves those that are dear to take, and irls_long_steps.cpp spares
// some of them QR.
#include "solver/irls.hpp"

#include "solver/column_descent.hpp"
#include "solver/line_search.hpp"
#include "solver/proximal.hpp"

namespace fleetglm {
namespace {

// A clean fit has usually converged by then.
constexpr int kFirstDivergenceCheck = 8;
constexpr int kDivergenceCheckInterval = 6;
constexpr int kEdgesAllowed = 2;
// Over a shorter step, the change in the score is mostly rounding.
constexpr double kShortestLesson = 1e-7;

}  // namespace

Stop Irls::run() {
  while (true) {
    if (!absorb_information()) return Stop::singular;
    Step step = propose();
    if (step.change.size() < at_.coefficients.size()) return Stop::stalled;
    if (stepping_->gave_up()) return Stop::out_of_iterations;
    if (iterations_ == 1 && age_ == 1 && exact_ && last_.size > 0)
      seen_curving = step.size / square(last_.size);
    // Pearson's statistic falls with the deviance over the steps that are left.
    if (!pearson_ || constant_information()) pearson_ = at_.sums.pearson - step.gain;
    if (finishes(step)) {
      if (!stepping_->complete()) return Stop::stalled;
      finish(step);
      return Stop::converged;
    }
    if (iterations_ >= last_iteration_) return Stop::out_of_iterations;
    if (goal_.watch_divergence && iterations_ >= next_divergence_check_ && keeps_going(step)) {
      next_divergence_check_ = iterations_ + kDivergenceCheckInterval;
      return Stop::diverging;
    }
    rehearse(step);
    if (!take(step) && !try_better_curvature()) return Stop::stalled;
    if (edges_hit_ > kEdgesAllowed && problem_.loss.barrier == 0 &&
        problem_.likelihood().edge_attainable()) {
      return Stop::blocked;
    }
  }
}

void Irls::aim(Goal goal) {
  goal_ = goal;
  last_iteration_ = iterations_ + goal.max_iterations;
  next_divergence_check_ = iterations_ + kFirstDivergenceCheck;
}

bool Irls::begin(Vector coefficients, Guide guide) {
  const Want want = planner_.first(goal_, guide, fallback != Fallback::none);
  stepping_ = std::move(guide.factorization);
  reported_.reset();
  secants_.clear();
  rescaling_.resize(0);
  last_ = {};
  drift_ = kInfinity;
  guide_rate_ = guide.rate;
  age_ = 1;
  exact_ = false;
  edges_hit_ = 0;
  problem_.penalty.clamp(coefficients);
  at_ = problem_.evaluate(coefficients, want);
  return at_.valid();
}

void Irls::resume(double old_alpha) {
  at_ = std::move(evaluated_);
  problem_.reprice(at_, old_alpha);
  guide_rate_ = std::max(last_.rate, 0.01);
  last_ = {};
  age_ = std::max(age_, 1);
  exact_ = false;
}

Step Irls::propose() const {
  Step step;
  if (problem_.proximal()) {
    const double accuracy = goal_.polish * goal_.tolerance * unit();
    step.change = problem_.by_columns ? step_by_columns(problem_, at_, accuracy)
                                      : proximal_step(problem_, *model_, at_, accuracy);
    if (step.change.size() == 0) return step;
    const double rise = problem_.penalty.corner_rise(at_.coefficients, step.change);
    step.gain = at_.score.dot(step.change) - problem_.penalty_strength() * rise;
  } else {
    const auto solve = [&](const Vector& x) -> Vector {
      if (rescaling_.size() == 0) return stepping_->solve(x);
      return stepping_->solve(x.cwiseProduct(rescaling_)).cwiseProduct(rescaling_);
    };
    step.change = secants_.solve(at_.score, solve, problem_.gradient_only);
    step.gain = at_.score.dot(step.change);
  }
  measure(step);
  return step;
}

// From a constant fit, Newton's step for the logit is the least-squares slope. Discriminant
// analysis divides that by the share of variance left, which saves an iteration.
double Irls::first_length(const Step& step) const {
  const Index others = at_.coefficients.size() - 1;
  const bool applies = iterations_ == 0 && age_ == 0 && exact_ && others > 0 &&
                       at_.sums.pearson > 0 && problem_.likelihood().uses<links::Logit>() &&
                       !problem_.penalty.any() && !problem_.loss.target && !problem_.plain &&
                       !problem_.effects && at_.coefficients.tail(others).isZero(0);
  return applies ? 1 / std::clamp(1 - step.gain / at_.sums.pearson, 0.6, 1.0) : 1;
}

bool Irls::take(Step& step) {
  if (!(step.gain > 0) && step.size > 0) return false;
  const double noise = objective_rounding();
  const PassPlanner::Standing before = standing();
  const Want want = planner_.next(goal_, step, before);
  if (want.matrix() && !constant_information()) {
    reported_.reset();  // frees its memory before the pass takes as much again
    drift_ = kInfinity;
  }
  LineSearch search = search_line(problem_, at_, step.change, step.gain, first_length(step), noise,
                                  want, near_edge_);
  edges_hit_ += near_edge_ = search.hit_edge;
  if (!search.found.valid()) return false;

  const bool renews = want.matrix() && want.curvature == problem_.newton() && !problem_.firth() &&
                      !problem_.gradient_only;
  // Without secants, neither L-BFGS nor Firth's method would ever learn its true curvature.
  const bool learns = !problem_.plain || problem_.gradient_only || problem_.firth();
  if (learns && !renews && !problem_.proximal()) {
    secants_.add(search.length * step.change, at_.score - search.found.score, iterations_);
  } else if (!want.matrix() && step.size > kShortestLesson && problem_.penalty.l2.size() == 0) {
    model_->learn(search.length * step.change, at_.score - search.found.score);
  }
  planner_.note_step(step, before, want, search.length, search.hit_edge);
  if (!constant_information()) drift_ += search.length * step.size;
  at_ = std::move(search.found);
  last_ = std::move(step);
  ++age_;
  ++iterations_;
  return true;
}

// The last step is too small to be worth a pass.
void Irls::finish(const Step& step) {
  if (goal_.gain > 0) return;
  if (problem_.proximal()) {
    evaluated_ = at_;
    last_.rate = step.rate;
  }
  if (step.move < problem_.slack(at_) / (problem_.layout().dense + 1) / 2) {
    at_.coefficients += step.change;
    problem_.penalty.clamp(at_.coefficients);
  }
  at_.objective -= step.gain / 2;
  at_.sums.deviance = std::max(at_.sums.deviance - step.gain, 0.0);
  pearson_ = problem_.linear() ? at_.sums.deviance : std::max(*pearson_, 0.0);
  drift_ = 0;
}

}  // namespace fleetglm

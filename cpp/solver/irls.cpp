#include "solver/irls.hpp"

#include "solver/line_search.hpp"

namespace fleetglm {
namespace {

// A clean fit has usually converged by then.
constexpr int kFirstDivergenceCheck = 8;
constexpr int kDivergenceCheckInterval = 6;
constexpr double kDivergingMove = 0.01;
constexpr int kEdgesAllowed = 2;
// A line search that cuts a step this much shows that the curvature misled.
constexpr double kShakingLength = 0.05;

// Newton's step for a level far from its own mean overshoots by orders of magnitude, and one line
// search cannot suit thousands of levels. So such a step grows only as its logarithm.
bool damp_levels(const Problem& problem, Point& at) {
  if (!problem.likelihood().unitless() || problem.loss.target) return false;
  bool damped = false;
  for (const Layout::Factor& factor : problem.layout().factors) {
    for (Index slot = factor.first; factor.indicator && slot < factor.first + factor.levels;
         ++slot) {
      double& curvature = diagonal_entry(at.information, slot);
      const double pull = std::abs(at.score[slot]);
      if (pull <= curvature || curvature < 0) continue;
      curvature = pull / (1 + std::log(std::min(pull / curvature, 1e4)));
      damped = true;
    }
  }
  return damped;
}

// The passes for the score alone that bring an error of `size` down to `wanted`.
double passes_needed(double size, double rate, double wanted) {
  if (size <= wanted) return 0;
  return rate < 1 ? std::ceil(std::log(wanted / size) / std::log(rate)) : kInfinity;
}

}  // namespace

Stop Irls::run() {
  while (true) {
    if (at_.information.rows() > 0 && !factorize()) return Stop::singular;
    const Step step = propose();
    if (finishes(step)) {
      if (!stepping_->complete()) return Stop::stalled;
      finish(step);
      return Stop::converged;
    }
    if (iterations_ >= last_iteration_) return Stop::out_of_iterations;
    if (goal_.watch_divergence && iterations_ >= next_divergence_check_ &&
        step.move > kDivergingMove) {
      next_divergence_check_ = iterations_ + kDivergenceCheckInterval;
      return Stop::diverging;
    }

    if (take(step)) {
      ++iterations_;
    } else if (age_ > 0) {
      evaluate_again(problem_.newton());
    } else if (at_.curvature != Curvature::cautious) {
      evaluate_again(Curvature::cautious);
    } else {
      return Stop::stalled;
    }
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

bool Irls::begin(const Vector& coefficients, SharedFactorization guide, double rate) {
  stepping_ = std::move(guide);
  reported_.reset();
  secants_.clear();
  last_ = {};
  drift_ = kInfinity;
  guide_rate_ = rate;
  age_ = 1;
  exact_ = shaken_ = false;
  edges_hit_ = 0;
  at_ = problem_.evaluate(coefficients, stepping_ ? Curvature::none : problem_.newton());
  return at_.valid();
}

void Irls::conclude() {
  if (drift_ == 0) return;
  fallback = Fallback::drop_columns;
  evaluate_again(goal_.report);
  reported_ = std::make_shared<const Factorization>(*try_to_factorize(goal_.report));
  pearson_ = at_.sums.pearson;
}

void Irls::evaluate_again(Curvature curvature) {
  stepping_.reset();
  at_.information.resize(0, 0);
  at_ = problem_.evaluate(at_.coefficients, curvature);
}

std::optional<Factorization> Irls::try_to_factorize(Curvature curvature) {
  auto found = Factorization::by_cholesky(problem_, at_.information, problem_.free);
  const bool indefinite = curvature == Curvature::observed && !problem_.likelihood().concave();
  if (!found && fallback != Fallback::none && !indefinite) {
    problem_.state.coefficients = at_.coefficients;
    found = Factorization::by_qr(problem_, problem_.state, {problem_.loss, curvature, {}, {}},
                                 at_.information, problem_.free);
  }
  return found;
}

// Tries the observed information, then Fisher's, then cautious weights.
bool Irls::factorize() {
  const Curvature curvature = at_.curvature;
  const bool damped = damp_levels(problem_, at_);
  std::optional<Factorization> found = try_to_factorize(curvature);
  if (!found || !found->complete()) {
    if (curvature != Curvature::observed && fallback != Fallback::drop_columns) return false;
    if (curvature != Curvature::cautious) {
      evaluate_again(curvature == Curvature::observed ? Curvature::expected : Curvature::cautious);
      return factorize();
    }
  }
  at_.information.resize(0, 0);
  auto shared = std::make_shared<const Factorization>(std::move(*found));

  const bool reportable =
      !damped && (curvature == goal_.report || goal_.report == Curvature::none ||
                  (goal_.report == Curvature::observed && curvature == Curvature::expected));
  if (reportable) {
    reported_ = shared;
    pearson_ = at_.sums.pearson - at_.score.dot(shared->solve(at_.score));
    drift_ = std::numeric_limits<double>::min();
  }
  // Fisher's information is only for the report, where the observed one has been doing well.
  if (stepping_ && curvature == Curvature::expected && problem_.newton() != curvature) return true;
  stepping_ = std::move(shared);
  secants_.clear();
  age_ = 0;
  exact_ = !damped && curvature == problem_.newton();
  return true;
}

// The root mean square, by weight, of the terms that add up to a linear predictor.
double Irls::typical_term() const {
  const double weight = at_.sums.expected_weight;
  const double squares = stepping_->diagonal().cwiseAbs().dot(at_.coefficients.cwiseAbs2());
  return (weight > 0 ? std::sqrt(squares / weight) : 0) + problem_.inspection().largest_offset;
}

double Irls::predictor_rounding() const {
  return 8 * kEpsilon * (typical_term() + (problem_.likelihood().unitless() ? 1 : 0));
}

double Irls::unit() const {
  const double slack = problem_.loss.target ? kInfinity : problem_.slack(at_);
  if (problem_.likelihood().unitless()) return std::min(1.0, slack);
  return slack < kInfinity ? slack : typical_term();
}

Irls::Step Irls::propose() const {
  Step step;
  step.change = secants_.solve(at_.score, [&](const Vector& x) { return stepping_->solve(x); });
  step.gain = at_.score.dot(step.change);
  step.move = problem_.largest_move(step.change);
  if (step.move == 0) return step;

  const statistics::RowSums& sums = at_.sums;
  if (problem_.linear()) {  // where only rounding is left after a step: in standard errors
    const double left = std::max(sums.deviance - step.gain, 0.0);
    step.size = std::sqrt(std::abs(step.gain) * problem_.inspection().observations / left);
    step.rate = step.gain < 1e3 * left ? stepping_->rounding() : 1;
  } else {
    step.size = step.move / unit();
    const double seen = last_.gain > 0 ? std::sqrt(std::abs(step.gain) / last_.gain) : guide_rate_;
    if (age_ == 0 && exact_) {
      const double curving = last_.size > 0 ? 2 * step.size / square(last_.size) : 0.5;
      step.rate = std::clamp(curving, 0.05, 0.5) * step.size + stepping_->rounding();
    } else {
      // Reusing Newton's own factorisation loses twice what its first step did.
      step.rate = age_ == 1 && exact_ ? 2 * seen : seen;
      if (last_.size > 0) step.rate = std::max(step.rate, step.size / last_.size);
    }
    step.rate = std::min(step.rate, 1.0);
  }

  // An ill-conditioned fit never reaches the tolerance: its steps end as noise. A diverging fit's
  // steps gain as little, but stay large.
  const double noise = square(predictor_rounding()) * sums.expected_weight +
                       square(8 * kEpsilon / stepping_->weakest()) * sums.deviance;
  const bool stuck = age_ == 0 && step.gain < 1e6 * noise && step.gain > last_.gain / 4;
  if ((step.gain <= noise || (stuck && last_.gain > 0)) &&
      (problem_.linear() || step.move <= 1e-4 * problem_.largest_move(at_.coefficients))) {
    step.size = 0;
  }
  return step;
}

bool Irls::finishes(const Step& step) const {
  if (goal_.gain > 0) return age_ == 0 && (step.gain <= goal_.gain || step.size == 0);
  if (step.size * step.rate > goal_.polish * goal_.tolerance) return false;
  if (problem_.linear()) return reported_ != nullptr || !stepping_->complete();
  return (stepping_->complete() ? drift_ : 0) + step.size <= goal_.tolerance;
}

// The last step is too small to be worth a pass.
void Irls::finish(const Step& step) {
  if (goal_.gain > 0) return;
  if (step.move < problem_.slack(at_) / (problem_.layout().dense + 1) / 2) {
    at_.coefficients += step.change;
  }
  at_.objective -= step.gain / 2;
  at_.sums.deviance = std::max(at_.sums.deviance - step.gain, 0.0);
  pearson_ = problem_.linear() ? at_.sums.deviance : std::max(pearson_, 0.0);
  drift_ = 0;
}

Curvature Irls::plan_next_pass(const Step& step) const {
  if (shaken_) return Curvature::cautious;
  if (goal_.gain > 0) return problem_.newton();
  if (problem_.linear()) return reported_ ? Curvature::none : Curvature::expected;
  if (drift_ + step.size <= goal_.tolerance) return Curvature::none;

  const double wanted = goal_.tolerance / 2, next = step.size * step.rate;
  if (next <= wanted) return goal_.report == Curvature::expected ? goal_.report : problem_.newton();
  const double fresh_rate = std::min(0.3 * next, 0.5);
  const double if_kept = passes_needed(next, step.rate, wanted);
  const double if_renewed =
      problem_.rows.information_cost() + passes_needed(next * fresh_rate, fresh_rate, wanted);
  return if_kept < if_renewed && step.rate < 0.5 ? Curvature::none : problem_.newton();
}

bool Irls::take(const Step& step) {
  if (!(step.gain > 0) && step.size > 0) return false;
  const statistics::RowSums& sums = at_.sums;
  const double rounding = predictor_rounding(), weight = sums.expected_weight;
  const double noise =
      1e-12 * (sums.deviance + std::abs(sums.barrier)) +
      rounding * (std::sqrt(weight) * std::sqrt(sums.deviance) + rounding * weight);
  const Curvature curvature = plan_next_pass(step);
  // Frees the memory before the pass takes as much again.
  if (curvature != Curvature::none) reported_.reset(), drift_ = kInfinity;
  LineSearch search = search_line(problem_, at_, step.change, noise, curvature);
  edges_hit_ += search.hit_edge;
  if (!search.found.valid()) return false;

  if (curvature == Curvature::none || problem_.newton() != curvature) {
    secants_.add(search.length * step.change, at_.score - search.found.score);
  }
  shaken_ = search.length < kShakingLength && !search.hit_edge && step.move > 1 &&
            problem_.likelihood().unitless();
  drift_ += search.length * step.size;
  at_ = std::move(search.found);
  last_ = {{}, step.gain, step.move, step.size, step.rate};
  ++age_;
  return true;
}

}  // namespace fleetglm

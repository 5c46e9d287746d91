#include "solver/irls.hpp"

#include <bit>
#include <utility>

#include "design/products.hpp"
#include "solver/line_search.hpp"
#include "solver/proximal.hpp"

namespace fleetglm {
namespace {

// A clean fit has usually converged by then.
constexpr int kFirstDivergenceCheck = 8;
constexpr int kDivergenceCheckInterval = 6;
constexpr double kDivergingMove = 0.01;
constexpr int kEdgesAllowed = 2;
// A line search that cuts a step this much shows that the curvature misled.
constexpr double kShakingLength = 0.05;

// A factorisation's diagonal is mended where it is off by this factor.
constexpr double kMisjudged = 1.3;
// Single precision's rounding over double's, once it has averaged out over the blocks.
constexpr double kRoughness = 1e8;
constexpr double kWeakestForRough = 3e-3;
// A proximal step is not solved exactly.
constexpr double kProximalRate = 1e-3;
constexpr double kFar = 0.1;
constexpr double kFarProgress = 0.5;
constexpr double kCostlyInformation = 2.8;

// Newton's step for a level far from its own mean overshoots by orders of magnitude, and one line
// search cannot suit thousands of levels. So such a step grows only as its logarithm.
double damped(double curvature, double pull) {
  if (pull <= curvature || curvature < 0) return curvature;
  return pull / (1 + std::log(std::min(pull / curvature, 1e4)));
}

bool damp_levels(const Problem& problem, Point& at) {
  if (!problem.likelihood().unitless() || problem.loss.target) return false;
  bool changed = false;
  for (const Layout::Factor& factor : problem.layout().factors) {
    for (Index slot = factor.first; factor.indicator && slot < factor.first + factor.levels;
         ++slot) {
      double& curvature = diagonal_entry(at.information, slot);
      const double raised = damped(curvature, std::abs(at.score[slot]));
      changed = changed || raised != curvature;
      curvature = raised;
    }
  }
  return changed;
}

// The passes for the score alone that bring an error of `size` down to `wanted`.
double passes_needed(double size, double rate, double wanted) {
  if (size <= wanted) return 0;
  return rate < 1 ? std::ceil(std::log(wanted / size) / std::log(rate)) : kInfinity;
}

}  // namespace

Stop Irls::run() {
  while (true) {
    if (problem_.proximal() || problem_.gradient_only) keep_unfactorized();
    if (at_.information.rows() > 0 && !factorize()) return Stop::singular;
    if (at_.diagonal.size() > 0) rescale();
    const Step step = propose();
    // Pearson's statistic falls with the deviance over the steps that are left.
    if (!pearson_ || constant_information()) pearson_ = at_.sums.pearson - step.gain;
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
      secants_.clear();
      evaluate_again(problem_.newton());
    } else if (at_.curvature != Curvature::cautious && !problem_.firth()) {
      secants_.clear();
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

bool Irls::begin(const Vector& coefficients, Guide guide) {
  stepping_ = std::move(guide.factorization);
  reported_.reset();
  secants_.clear();
  rescaling_.resize(0);
  last_ = {};
  drift_ = kInfinity;
  guide_rate_ = guide.rate;
  age_ = 1;
  exact_ = shaken_ = false;
  edges_hit_ = 0;
  Want want = constant_information() ? Want{Curvature::expected} : renewal();
  if (stepping_) want = guide.uneven ? Want{problem_.newton(), Detail::diagonal} : Want{};
  Vector within = coefficients;
  problem_.penalty.clamp(within);
  at_ = problem_.evaluate(within, want);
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

// Proximal steps read the matrix itself, and L-BFGS has only its diagonal.
void Irls::keep_unfactorized() {
  if (at_.information.rows() == 0 && at_.diagonal.size() == 0) return;
  if (at_.information.rows() > 0) {
    exact_ = !damp_levels(problem_, at_) && at_.curvature == problem_.newton();
    at_.diagonal = diagonal_of(at_.information);
    model_.emplace(std::exchange(at_.information, {}));
  }
  reported_ = stepping_ = std::make_shared<const Factorization>(
      Factorization::of_diagonal(std::exchange(at_.diagonal, {}), problem_.free));
  rough_ = at_.rough;
  drift_ = std::numeric_limits<double>::min();
  age_ = 0;
}

void Irls::conclude() {
  if (drift_ == 0) return;
  fallback = Fallback::drop_columns;
  evaluate_again(goal_.report);
  reported_ = std::make_shared<const Factorization>(*try_to_factorize(goal_.report));
  pearson_ = at_.sums.pearson;
}

Want Irls::renewal() const {
  const bool rough = rough_will_do_ && fallback == Fallback::none && goal_.gain == 0;
  return {problem_.newton(), rough ? Detail::rough : Detail::exact};
}

void Irls::evaluate_again(Curvature curvature) {
  stepping_.reset();
  at_.information.resize(0, 0);
  at_ = problem_.evaluate(at_.coefficients, {curvature});
}

std::optional<Factorization> Irls::try_to_factorize(Curvature curvature) {
  auto found = Factorization::by_cholesky(problem_, at_.information, problem_.free);
  const bool indefinite = curvature == Curvature::observed && !problem_.likelihood().concave();
  // QR cannot take negative weights. A step needs few digits, so Cholesky will do even so.
  if (!found && fallback != Fallback::none && indefinite)
    return Factorization::by_damped_cholesky(problem_, at_.information, problem_.free);
  if (!found && fallback != Fallback::none) {
    if (problem_.penalty.shrinks() && !problem_.loss.target)
      found = Factorization::by_damped_cholesky(problem_, at_.information, problem_.free);
    if (found) return found;
    if (at_.information.rows() != information_rows(problem_.layout()))
      return Factorization::of_diagonal(diagonal_of(at_.information), problem_.free);
    problem_.state.coefficients = at_.coefficients;
    found = Factorization::by_qr(problem_, problem_.state, {problem_.loss, curvature, {}, {}},
                                 at_.information, problem_.free);
  }
  return found;
}

// Tries the observed information, then Fisher's, then cautious weights.
bool Irls::factorize() {
  const Curvature curvature = at_.curvature;
  const bool altered =
      !(curvature == Curvature::expected && constant_information()) && damp_levels(problem_, at_);
  std::optional<Factorization> found = try_to_factorize(curvature);
  if (at_.rough && !(found && found->complete() && found->weakest() > kWeakestForRough)) {
    rough_will_do_ = false;
    evaluate_again(curvature);
    return factorize();
  }
  if (!found || !found->complete()) {
    if (fallback == Fallback::none
            ? curvature != Curvature::observed || problem_.likelihood().concave()
            : curvature != Curvature::observed && fallback != Fallback::drop_columns)
      return false;
    if (curvature != Curvature::cautious && !problem_.firth()) {
      // Next to an edge, Fisher's weights are far from the true ones.
      const bool fisher =
          curvature == Curvature::observed && !problem_.likelihood().predictors().bounded();
      evaluate_again(fisher ? Curvature::expected : Curvature::cautious);
      return factorize();
    }
  }
  at_.information.resize(0, 0);
  auto shared = std::make_shared<const Factorization>(std::move(*found));

  const bool reportable =
      !altered && !(at_.rough && goal_.report == Curvature::expected) &&
      (curvature == goal_.report || goal_.report == Curvature::none ||
       (goal_.report == Curvature::observed && curvature == Curvature::expected));
  if (reportable) {
    reported_ = shared;
    pearson_.reset();
    drift_ = std::numeric_limits<double>::min();
  }
  // Fisher's information is only for the report, where the observed one has been doing well.
  rough_ = at_.rough;
  if (stepping_ && curvature == Curvature::expected && problem_.newton() != curvature &&
      !constant_information())
    return true;
  stepping_ = std::move(shared);
  if (!problem_.firth()) secants_.clear();
  rescaling_.resize(0);
  age_ = 0;
  exact_ = !altered && !problem_.firth() && curvature == problem_.newton();
  return true;
}

// A sample misjudges the curvature of a rare level or indicator, which also changes fast as its
// coefficient moves. Such a column has little to do with the others, so its diagonal mends it.
void Irls::rescale() {
  const Vector before = std::exchange(rescaling_, Vector::Ones(at_.diagonal.size()));
  const bool unitless = problem_.likelihood().unitless();
  for (Index slot = 0; slot < rescaling_.size(); ++slot) {
    if (!problem_.free[slot]) continue;
    const double pull = unitless ? std::abs(at_.score[slot]) * problem_.reach(slot) : 0;
    const double plain = at_.diagonal[slot], old = stepping_->diagonal()[slot];
    const bool off = (before.size() > 0 && before[slot] != 1) || plain > kMisjudged * old ||
                     old > kMisjudged * plain;
    if (off && plain > 0 && old > 0) rescaling_[slot] = std::sqrt(old / damped(plain, pull));
  }
  if (before.size() > 0 && !((before.array() / rescaling_.array() - 1).abs() < 0.03).all())
    secants_.clear();
  if (rescaling_.isOnes(0)) rescaling_.resize(0);
  at_.diagonal.resize(0);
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
  if (slack < kInfinity) return slack;
  const double spread = std::sqrt(at_.sums.deviance / at_.sums.expected_weight);
  return problem_.likelihood().linear() && !problem_.loss.target ? spread : typical_term();
}

Irls::Step Irls::propose() const {
  Step step;
  if (problem_.proximal()) {
    step.change = proximal_step(problem_, *model_, at_, goal_.polish * goal_.tolerance * unit());
    step.gain =
        at_.score.dot(step.change) -
        problem_.penalty_strength() * problem_.penalty.corner_rise(at_.coefficients, step.change);
  } else {
    const auto solve = [&](const Vector& x) -> Vector {
      if (rescaling_.size() == 0) return stepping_->solve(x);
      return stepping_->solve(x.cwiseProduct(rescaling_)).cwiseProduct(rescaling_);
    };
    step.change = secants_.solve(at_.score, solve, problem_.gradient_only);
    step.gain = at_.score.dot(step.change);
  }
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
      step.rate = std::clamp(curving, 0.05, 0.5) * step.size +
                  stepping_->rounding() * (rough_ ? kRoughness : 1);
    } else {
      // Reusing Newton's own factorisation loses more than its first step did.
      step.rate = age_ == 1 && exact_ ? 1.5 * seen : seen;
      if (last_.size > 0) step.rate = std::max(step.rate, step.size / last_.size);
    }
    step.rate = std::clamp(step.rate, problem_.proximal() ? kProximalRate : 0, 1.0);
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
  if (problem_.gradient_only) {  // one small step may be luck
    return step.size == 0 || (iterations_ > 0 && std::max(step.gain, last_.gain) <=
                                                     square(goal_.tolerance) * at_.objective);
  }
  if (step.size * step.rate > goal_.polish * goal_.tolerance) return false;
  if (goal_.report == Curvature::none && !problem_.linear()) return true;
  if (problem_.linear()) return reported_ != nullptr || !stepping_->complete();
  return (stepping_->complete() ? drift_ : 0) + step.size <= goal_.tolerance;
}

// The last step is too small to be worth a pass.
void Irls::finish(const Step& step) {
  if (goal_.gain > 0) return;
  if (problem_.proximal()) evaluated_ = at_, last_.rate = step.rate;
  if (step.move < problem_.slack(at_) / (problem_.layout().dense + 1) / 2) {
    at_.coefficients += step.change;
    problem_.penalty.clamp(at_.coefficients);
  }
  at_.objective -= step.gain / 2;
  at_.sums.deviance = std::max(at_.sums.deviance - step.gain, 0.0);
  pearson_ = problem_.linear() ? at_.sums.deviance : std::max(*pearson_, 0.0);
  drift_ = 0;
}

Want Irls::plan_next_pass(const Step& step) const {
  const Want renew = renewal();
  const Want keep = rescaling_.size() > 0 && step.size > 1e-3
                        ? Want{problem_.newton(), Detail::diagonal}
                        : Want{};
  // The diagonal changes most in the first steps.
  if (problem_.gradient_only)
    return std::has_single_bit(iterations_ + 1u) && iterations_ < 16 ? renew : keep;
  if (shaken_) return {Curvature::cautious};
  if (goal_.gain > 0 || problem_.firth()) return renew;
  if (problem_.linear()) return reported_ ? keep : Want{Curvature::expected};
  const bool reported = goal_.report == Curvature::none ||
                        drift_ + (constant_information() ? 0 : step.size) <= goal_.tolerance;
  if (reported && step.size <= goal_.tolerance) return keep;

  const double wanted = 0.8 * goal_.tolerance *
                        (goal_.report == Curvature::none
                             ? goal_.polish / std::max(step.rate, kProximalRate)
                             : 1),
               next = step.size * step.rate;
  if (next <= wanted)
    return reported ? keep : goal_.report == Curvature::expected ? Want{goal_.report} : renew;
  // Far from the solution a new factorisation is hardly better than an old one.
  if (step.size > kFar) {
    const bool progress = step.gain < kFarProgress * last_.gain || last_.gain == 0;
    return progress && problem_.rows.information_cost() > kCostlyInformation ? keep : renew;
  }
  const double fresh_rate = std::min(0.3 * next, 0.5);
  const double if_kept = passes_needed(next, step.rate, wanted);
  const double if_renewed =
      problem_.rows.information_cost() + passes_needed(next * fresh_rate, fresh_rate, wanted);
  return if_kept < if_renewed && step.rate < 0.5 ? keep : renew;
}

// From a constant fit, Newton's step for the logit is the least-squares slope. Discriminant
// analysis divides that by the share of variance left, which saves an iteration.
double Irls::first_length(const Step& step) const {
  const bool from_constant = iterations_ == 0 && age_ == 0 && exact_ && !problem_.penalty.any() &&
                             !problem_.loss.target && at_.coefficients.size() > 1 &&
                             at_.coefficients.tail(at_.coefficients.size() - 1).isZero(0);
  if (!from_constant || !problem_.likelihood().uses<links::Logit>() || !(at_.sums.pearson > 0))
    return 1;
  return 1 / std::clamp(1 - step.gain / at_.sums.pearson, 0.6, 1.0);
}

bool Irls::take(const Step& step) {
  if (!(step.gain > 0) && step.size > 0) return false;
  const statistics::RowSums& sums = at_.sums;
  const double rounding = predictor_rounding(), weight = sums.expected_weight;
  const double noise =
      1e-12 * (sums.deviance + std::abs(sums.barrier) + std::abs(at_.objective)) +
      rounding * (std::sqrt(weight) * std::sqrt(sums.deviance) + rounding * weight);
  const Want want = plan_next_pass(step);
  if (want.matrix() &&
      !constant_information()) {  // frees memory before the pass takes as much again
    reported_.reset();
    drift_ = kInfinity;
  }
  LineSearch search =
      search_line(problem_, at_, step.change, step.gain, first_length(step), noise, want);
  edges_hit_ += search.hit_edge;
  if (!search.found.valid()) return false;

  if (problem_.proximal()) {
    // A change of the score that is mostly rounding would teach it nonsense.
    if (!want.matrix() && step.size > 1e-7 && problem_.penalty.l2.size() == 0)
      model_->learn(search.length * step.change, at_.score - search.found.score);
  } else if (!want.matrix() || want.curvature != problem_.newton() || problem_.firth() ||
             problem_.gradient_only) {
    secants_.add(search.length * step.change, at_.score - search.found.score);
  }
  shaken_ = search.length < kShakingLength && !search.hit_edge && step.move > 1 &&
            problem_.likelihood().unitless();
  if (!constant_information()) drift_ += search.length * step.size;
  at_ = std::move(search.found);
  last_ = {{}, step.gain, step.move, step.size, step.rate};
  ++age_;
  return true;
}

}  // namespace fleetglm

#include "solver/maximizer.hpp"

#include <utility>

#include "solver/modes.hpp"
#include "solver/start.hpp"

namespace fleetglm {
namespace {

constexpr double kSuspectWeakness = 1e-6;
// What a run that did not converge must gain, to be preferred to one that did.
constexpr double kClearGain = 1e-3;

// The barrier's strength, as a share of the mean deviance, which bounds the error it leaves.
constexpr double kFirstBarrier = 1e-2;
constexpr double kLastBarrier = 1e-14;
constexpr double kBarrierCut = 10;
// A barrier this weak hardly moves an optimum that is inside the range.
constexpr double kWeakBarrier = 1e-7;
// Relative to the largest linear predictor. Any nearer, and the gap itself is lost to rounding.
constexpr double kNearestToEdge = 1e-11;
// Where the deviance is infinitely steep at the edge, the gap closes while the barrier is stronger.
constexpr double kWeakBarrierAtEdge = 2e-5;

}  // namespace

Maximizer::Maximizer(Problem& problem, Goal goal)
    : problem_(problem), goal_(goal), irls_(problem, goal), identification_(problem) {
  goal_.watch_divergence = problem.likelihood().can_separate();
}

Vector Maximizer::prepare(Vector start) {
  identification_.screen_levels(start);
  // These two would never meet a singular matrix, and so never ask.
  if ((problem_.proximal() && identification_.has_choices()) || problem_.firth()) {
    identification_.identify(start);
    irls_.fallback = Fallback::qr;
  }
  return start;
}

void Maximizer::maximize(Vector start, bool use_start) {
  if (use_start && !irls_.begin(start)) {
    throw NoValidStartError("the starting values put some mean outside the family's range");
  }
  if (!use_start && !begin_unaided(problem_, irls_, start)) {
    throw NoValidStartError("no coefficients were found that give every row a valid mean");
  }
  climb();
  if (!use_start && converged_ && !problem_.likelihood().concave() && !problem_.penalty.any() &&
      !problem_.gradient_only)
    try_other_modes();
}

void Maximizer::confirm(Vector solution, SharedFactorization information) {
  const Guide guide{.factorization = std::move(information), .rate = goal_.polish, .arrived = true};
  converged_ = irls_.begin(std::move(solution), guide);
  if (converged_) climb();
}

void Maximizer::maximize_again() { climb_from(irls_.point().coefficients); }

void Maximizer::follow_alpha(double old_alpha) {
  if (!resumable_) return maximize_again();
  irls_.resume(old_alpha);
  climb();
}

void Maximizer::climb_from(Vector coefficients) {
  converged_ = irls_.begin(coefficients);
  if (converged_) climb();
}

void Maximizer::climb() {
  irls_.aim(goal_);
  Stop stop = run_until_settled();
  on_boundary_ = resumable_ = false;
  out_of_iterations_ = stop == Stop::out_of_iterations;
  if (problem_.likelihood().edge_attainable() && stop != Stop::out_of_iterations) {
    const Point& at = irls_.point();
    const bool at_edge = problem_.slack(at) < kWeakBarrier * at.sums.predictors.magnitude();
    if (stop != Stop::converged || at_edge) {
      converged_ = follow_barrier();
      return;
    }
  }
  converged_ = stop == Stop::converged;
  resumable_ = converged_ && problem_.proximal() && problem_.penalty.quadratic.size() == 0 &&
               !problem_.plain;
}

// Answers the loop's requests to look for aliasing and separation.
Stop Maximizer::run_until_settled() {
  while (true) {
    const Stop stop = irls_.run();
    // Separation can end in steps that are only noise, but then the information is all but
    // singular.
    const bool suspect = irls_.stepping() && irls_.stepping()->weakest() < kSuspectWeakness;
    if (irls_.stepping() && irls_.stepping()->gave_up()) return stop;
    if ((stop == Stop::converged && !suspect) || stop == Stop::blocked) return stop;
    Vector coefficients = irls_.point().coefficients;
    const bool first_failure = stop == Stop::singular && irls_.fallback == Fallback::none;
    // A matrix that is singular from the start shows only aliasing.
    const bool may_race =
        irls_.iterations() > 0 && stop != Stop::out_of_iterations && !std::exchange(raced_, true);
    if ((may_race && identification_.find_complete_separation(coefficients)) ||
        (stop == Stop::singular && identification_.identify(coefficients)) ||
        (!first_failure && identification_.find_separation(coefficients, irls_.last_change()))) {
      irls_.fallback = Fallback::qr;
      if (!irls_.begin(coefficients)) return Stop::stalled;
    } else if (stop == Stop::singular) {
      irls_.fallback = first_failure ? Fallback::qr : Fallback::drop_columns;
    } else if (stop != Stop::diverging) {
      return stop;
    }
  }
}

// Solves a run of problems with an ever weaker logarithmic barrier at the edge. The optimum is on
// the edge if the gap keeps shrinking with the barrier.
bool Maximizer::follow_barrier() {
  const double weight = problem_.inspection().weight;
  const double mean_deviance = std::max(irls_.point().sums.deviance / weight, 1e-300);
  double gap = kInfinity;
  Guide guide;
  Stop stop = Stop::converged;
  for (double share = kFirstBarrier; stop == Stop::converged; share /= kBarrierCut) {
    problem_.loss.barrier = share * mean_deviance;
    Goal centring = goal_;
    centring.gain = 1e-3 * problem_.loss.barrier * weight / problem_.inspection().observations;
    irls_.aim(centring);
    // The last barrier's factorisation steps along the path, where a new one would overshoot.
    irls_.begin(irls_.point().coefficients, guide);
    stop = run_until_settled();
    guide.factorization = irls_.stepping();

    const double last_gap = std::exchange(gap, problem_.slack(irls_.point()));
    on_boundary_ = gap < 0.7 * last_gap;
    const bool reached = gap < kNearestToEdge * irls_.point().sums.predictors.magnitude();
    if (share < kLastBarrier || (reached && on_boundary_ && share < kWeakBarrierAtEdge) ||
        (share < kWeakBarrier && gap > 0.99 * last_gap))
      break;
  }
  problem_.loss.barrier = 0;
  irls_.aim(goal_);
  irls_.begin(irls_.point().coefficients);
  if (stop != Stop::converged) return false;
  return on_boundary_ || run_until_settled() == Stop::converged;
}

void Maximizer::try_other_modes() {
  Vector best = irls_.point().coefficients;
  double lowest = irls_.point().sums.deviance;
  bool at_best = true, on_edge = on_boundary_;
  std::vector<Vector> starts = find_other_modes(problem_, best);
  if (problem_.likelihood().edge_attainable())
    std::ranges::move(starts_near_edge(problem_, best), std::back_inserter(starts));
  for (const Vector& start : starts) {
    climb_from(start);
    at_best = irls_.point().valid() &&
              irls_.point().sums.deviance < lowest * (converged_ ? 1 : 1 - kClearGain);
    if (!at_best) continue;
    best = irls_.point().coefficients;
    lowest = irls_.point().sums.deviance;
    on_edge = on_boundary_;
  }
  // A barrier cannot start from the very edge.
  if (!at_best) climb_from(on_edge ? Vector(best + 1e-3 * (starts[0] - best)) : best);
}

}  // namespace fleetglm

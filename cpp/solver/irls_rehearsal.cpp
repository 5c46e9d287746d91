// Newton's step errs because the curvature changes along it. A sample shows that change to within a
// few percent, so taking the step there first usually saves a pass over rows that must be fetched.
#include "solver/irls.hpp"

namespace fleetglm {
namespace {

// The share of the step over which the score's change stands for the curvature at its start.
constexpr double kTangentLength = 1e-3;
// Beyond this size, or this share of the step, a correction is no longer a small one.
constexpr double kLargestRehearsed = 1;
constexpr double kLargestCorrection = 0.4;
// The share of Newton's error that is expected to be left.
constexpr double kRehearsedRate = 0.2;

// The part of the score at the end of `change` that the information at its start does not foresee,
// as the sample shows it, scaled up to all the rows.
Vector unforeseen_score(Evaluator& sample, State state, const Point& at, const Vector& change) {
  const auto along = [&](double length) {
    state.coefficients = at.coefficients + length * change;
    return sample.ask(state, queries::Derivatives{});
  };
  const statistics::Derivatives start = along(0);
  const Vector tangent = (along(kTangentLength).score - start.score) / kTangentLength;
  return (along(1).score - start.score - tangent) *
         (at.sums.expected_weight / start.sums.expected_weight);
}

}  // namespace

void Irls::rehearse(Step& step) {
  const bool newtons_step = age_ == 0 && exact_ && !problem_.proximal() && !problem_.gradient_only;
  // Next to an edge, the few nearest rows decide the curvature, and a sample lacks them.
  const bool smooth =
      !problem_.linear() && !problem_.loss.target && !problem_.likelihood().edge_attainable();
  const bool leaves_error = step.size * step.rate > kRehearsedRate * goal_.tolerance;
  if (!problem_.rows.fetches_rows() || !newtons_step || !smooth || !leaves_error ||
      step.size > kLargestRehearsed) {
    return;
  }
  Evaluator* sample = problem_.sample();
  if (!sample) return;
  const Vector unforeseen = unforeseen_score(*sample, problem_.state, at_, step.change);
  if (!unforeseen.allFinite()) return;
  const Vector correction = stepping_->solve(problem_.free.select(unforeseen, 0));
  const double gain = at_.score.dot(step.change + correction);
  if (problem_.largest_move(correction) > kLargestCorrection * step.move ||
      !(std::abs(gain - step.gain) < kLargestCorrection * step.gain)) {
    return;
  }
  step.change += correction;
  step.gain = gain;
  step.rate *= kRehearsedRate;
}

}  // namespace fleetglm

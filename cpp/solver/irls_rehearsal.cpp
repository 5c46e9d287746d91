// Newton's step errs because the curvature changes along it, and has changed since it was found. A
// sample shows both to within a few percent, so taking the step there first often saves a pass.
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
// Rows in memory repay the sample's three or four passes only if they are so many times as many.
constexpr Index kLeastRowsPerSampled = 12;

// The part of the score at the end of `change` that the information at `anchor` does not foresee,
// as the sample shows it, scaled up to all the rows.
Vector unforeseen_score(Evaluator& sample, State state, const Point& at, const Vector& anchor,
                        const Vector& change) {
  const auto along = [&](const Vector& from, double length) {
    state.coefficients = from + length * change;
    return sample.ask(state, queries::Derivatives{});
  };
  const statistics::Derivatives start = along(at.coefficients, 0);
  const Vector at_anchor = anchor == at.coefficients ? start.score : along(anchor, 0).score;
  const Vector tangent = (along(anchor, kTangentLength).score - at_anchor) / kTangentLength;
  return (along(at.coefficients, 1).score - start.score - tangent) *
         (at.sums.expected_weight / start.sums.expected_weight);
}

}  // namespace

void Irls::rehearse(Step& step) {
  const bool newtons_step = exact_ && !problem_.proximal() && !problem_.gradient_only;
  // Next to an edge, the few nearest rows decide the curvature, and a sample lacks them.
  const bool smooth =
      !problem_.linear() && !problem_.loss.target && !problem_.likelihood().edge_attainable();
  const bool leaves_error = step.size * step.rate > kRehearsedRate * goal_.tolerance;
  if (!newtons_step || !smooth || !leaves_error || step.size > kLargestRehearsed) return;
  const bool fetches = problem_.rows.fetches_rows();
  if (!fetches && goal_.report != Curvature::expected) return;
  Evaluator* sample = problem_.sample();
  if (!sample || (!fetches && kLeastRowsPerSampled * sample->size() > problem_.rows.size())) return;

  // Secants would correct some of the same error.
  const Vector bare = age_ == 0 ? step.change : stepping_->solve(at_.score);
  const Vector unforeseen = unforeseen_score(*sample, problem_.state, at_, anchor_, bare);
  if (!unforeseen.allFinite()) return;
  const Vector correction = stepping_->solve(problem_.free.select(unforeseen, 0));
  const double gain = at_.score.dot(bare + correction);
  const double share = problem_.largest_move(correction) / step.move;
  if (share > kLargestCorrection || !(std::abs(gain - step.gain) < kLargestCorrection * step.gain))
    return;
  step.change = bare + correction;
  step.gain = gain;
  step.rate = kRehearsedRate * (fetches ? step.rate : std::min(step.rate, share));
}

}  // namespace fleetglm

#include "composite/ascent.hpp"

namespace fleetglm {

double Ascent::Point::squared_length(const Vector& change) const {
  double sum = 0;
  for (Index slot = 0; slot < change.size(); ++slot) {
    if (change[slot] == 0) continue;
    const Index above = std::min(slot, information.head());
    sum += change[slot] * (information.diagonal(slot) * change[slot] +
                           2 * information.with_head(slot).head(above).dot(change.head(above)));
  }
  return sum;
}

Ascent::Point Ascent::evaluate(const Vector& coefficients) {
  ++passes;
  const Mask& free = problem.free;
  State at = problem.state;
  at.coefficients = coefficients;
  auto found = problem.rows.ask(at, queries::Derivatives{{}, Curvature::observed});
  const Vector moved = coefficients - problem.state.coefficients, pull = ridge.cwiseProduct(moved);
  Point out{coefficients, found.sums.deviance / 2, kInfinity, free.select(found.score - pull, 0),
            std::move(found.information)};
  out.information.add_to_diagonal(ridge);
  if (std::isfinite(out.loss) && out.score.allFinite() &&
      free.select(out.information.diagonal(), 0).allFinite()) {
    out.objective = out.loss + pull.dot(moved) / 2;
  }
  return out;
}

Vector Ascent::step_from(const Point& at, bool& damped) const {
  constexpr double kFirstDamping = 1e-10, kLastDamping = 1e12;
  const auto factorize = [&](double share) {
    Information raised = at.information;
    raised.add_to_diagonal(damping, share);
    return factorize_if_positive(problem, raised, problem.free);
  };
  for (double share = 0; share < kLastDamping; share = std::max(10 * share, kFirstDamping)) {
    SharedFactorization found = factorize(share);
    // With just enough damping, the matrix may be all but singular.
    if ((damped = share > 0) && found) found = factorize(2 * share);
    if (found) return found->solve(at.score);
  }
  return problem.free.select(at.score.cwiseQuotient(damping), 0);
}

Ascent::Point Ascent::climb(const Vector& start, double tolerance, int most_steps) {
  constexpr int kMostCuts = 30;
  Point at = evaluate(start);
  double last_gain = 0, length = 1;
  for (int steps = 1; std::isfinite(at.objective) && steps <= most_steps; ++steps) {
    at.iterations = steps;
    bool damped = false;
    const Vector step = step_from(at, damped);
    const double gain = step.dot(at.score) / 2;
    const double reach = step.cwiseProduct(leash).lpNorm<Eigen::Infinity>();
    // The information is not found again, so the last step must be short.
    if ((gain < tolerance && reach < 0.5) ||
        (!damped && gain < 1e5 * tolerance && gain < 1e-3 * last_gain && reach < 2e-5)) {
      at.converged = !damped;
      if (!damped) at.coefficients += step, at.loss -= gain, at.objective -= gain;
      return at;
    }
    // Gains that fall only by a constant factor are those of a walk towards a limit.
    const bool walks = damped || (gain < 0.1 && gain > last_gain / 20 && gain < last_gain);
    // Under heavy tails, a limit is neared only by steps that grow.
    const double travelled =
        (at.coefficients - start).cwiseProduct(leash).lpNorm<Eigen::Infinity>();
    length = std::min(walks ? std::min(2 * length, 3.0) : 1, std::max(1.0, travelled / 3) / reach);
    const double rounding = 1e-13 * (std::abs(at.loss) + static_cast<double>(problem.free.count()));
    Point next = evaluate(at.coefficients + length * step);
    for (int cuts = 0; !(next.objective <= at.objective - 1e-4 * length * gain + rounding);
         ++cuts) {
      if (cuts == kMostCuts) {
        at.converged = !damped && gain < 1e4 * tolerance + 100 * rounding;
        return at;
      }
      length = length > 1 ? 1 : length / 3;
      next = evaluate(at.coefficients + length * step);
    }
    at = std::move(next);
    at.iterations = steps;
    last_gain = gain;
  }
  return at;
}

}  // namespace fleetglm

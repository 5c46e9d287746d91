#include "composite/ascent.hpp"

#include "solver/dense_algebra.hpp"

namespace fleetglm {

Matrix part_of(const Information& information, const std::vector<Index>& slots) {
  const Index size = std::ssize(slots);
  return Matrix::NullaryExpr(size, size,
                             [&](Index i, Index j) { return information(slots[i], slots[j]); });
}

Ascent::Point Ascent::evaluate(const Vector& coefficients) {
  ++passes;
  State at = state;
  at.coefficients = coefficients;
  const statistics::Derivatives found = rows.ask(at, queries::Derivatives{{}, Curvature::observed});
  const Vector pull = ridge.cwiseProduct(coefficients - state.coefficients);
  Point out{coefficients, found.sums.deviance / 2, kInfinity, (found.score - pull)(slots),
            part_of(found.information, slots)};
  out.information.diagonal() += ridge(slots);
  if (std::isfinite(out.loss) && out.score.allFinite() && out.information.allFinite())
    out.objective = out.loss + pull.dot(coefficients - state.coefficients) / 2;
  return out;
}

Vector Ascent::step_from(const Point& at, bool& damped) const {
  constexpr double kFirstDamping = 1e-10, kLastDamping = 1e12;
  damped = false;
  for (double share = 0; share < kLastDamping; share = std::max(10 * share, kFirstDamping)) {
    Matrix factor = at.information;
    factor.diagonal() += share * damping(slots);
    if (!cholesky_in_place(factor, rows)) continue;
    // With just enough damping, the matrix may be all but singular.
    if ((damped = share > 0)) {
      factor = at.information;
      factor.diagonal() += 2 * share * damping(slots);
      cholesky_in_place(factor, rows);
    }
    Vector step = at.score;
    solve_with_factor(factor, step);
    return step;
  }
  damped = true;
  return at.score.cwiseQuotient(damping(slots));
}

Ascent::Point Ascent::climb(const Vector& start, double tolerance, int most_steps) {
  constexpr int kMostCuts = 30;
  Point at = evaluate(start);
  double last_gain = 0, length = 1;
  for (int steps = 1; std::isfinite(at.objective) && steps <= most_steps; ++steps) {
    at.iterations = steps;
    bool damped = false;
    const Vector own = step_from(at, damped);
    const double gain = own.dot(at.score) / 2;
    Vector step = Vector::Zero(start.size());
    step(slots) = own;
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
    const double rounding = 1e-13 * (std::abs(at.loss) + static_cast<double>(slots.size()));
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

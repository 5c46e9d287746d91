#include "solver/theta.hpp"

namespace fleetglm {
namespace {

constexpr double kTolerance = 1e-9;  // in log(theta), or in its standard errors if those are larger
constexpr double kLargestTheta = 1e12;

template <class Query>
auto ask_at_fit(Problem& problem, Maximizer& maximizer, Query query) {
  problem.state.coefficients = maximizer.irls().point().coefficients;
  return problem.ask(problem.state, query);
}

void refit(Problem& problem, Maximizer& maximizer, double theta) {
  problem.state.likelihood.family = make_family(families::NegativeBinomial::name, theta);
  maximizer.maximize_again();
}

// Newton's method in log(theta) at fixed means, kept inside a bracket.
ThetaEstimate best_for_means(Problem& problem, Maximizer& maximizer, double theta) {
  Interval bracket;
  ThetaEstimate out{theta, kNaN, false};
  for (int iteration = 0; iteration < 100 && out.theta < kLargestTheta; ++iteration) {
    const statistics::Theta at = ask_at_fit(problem, maximizer, queries::Theta{out.theta});
    const double x = std::log(out.theta), slope = out.theta * at.score;
    const double curvature = square(out.theta) * at.information - slope;
    out.error = 1 / std::sqrt(at.information);
    double step =
        std::clamp(curvature > 0 ? slope / curvature : 2 * std::copysign(1, slope), -2., 2.);
    (slope > 0 ? bracket.low : bracket.high) = x;
    out.converged =
        negligible_in_theta(step, out) || negligible_in_theta(bracket.high - bracket.low, out);
    if (!out.converged && !bracket.contains(x + step)) step = (bracket.low + bracket.high) / 2 - x;
    out.theta *= std::exp(step);
    if (out.converged) break;
  }
  return out;
}

// Theta and the coefficients are nearly orthogonal, so taking turns converges fast.
ThetaEstimate alternate(Problem& problem, Maximizer& maximizer, double theta, int max_iterations) {
  ThetaEstimate estimate{theta, kNaN, false};
  for (int round = 0; round < max_iterations; ++round) {
    const double before = estimate.theta;
    estimate = best_for_means(problem, maximizer, before);
    if (estimate.theta >= kLargestTheta) break;
    refit(problem, maximizer, estimate.theta);
    if (round > 0 && negligible_in_theta(std::log(estimate.theta / before), estimate))
      return estimate;
  }
  estimate.converged = false;
  return estimate;
}

}  // namespace

bool negligible_in_theta(double log_change, const ThetaEstimate& estimate) {
  return std::abs(log_change) <= kTolerance * std::fmax(1, estimate.error / estimate.theta);
}

ThetaEstimate estimate_theta(Problem& problem, Maximizer& maximizer, int max_iterations) {
  const statistics::Theta poisson = ask_at_fit(problem, maximizer, queries::Theta{kInfinity});
  if (poisson.score > 0) {
    const ThetaEstimate estimate =
        alternate(problem, maximizer, poisson.information / poisson.score, max_iterations);
    if (estimate.theta < kLargestTheta) return estimate;
  } else if (poisson.information > 0) {
    // Infinity is a local maximum. A Poisson fit that bends to a few large counts can hide a
    // higher one.
    const double to_beat = ask_at_fit(problem, maximizer, queries::LogLikelihood{}).value;
    refit(problem, maximizer, 1);
    const ThetaEstimate estimate = alternate(problem, maximizer, 1, max_iterations);
    if (estimate.theta < kLargestTheta &&
        ask_at_fit(problem, maximizer, queries::LogLikelihood{}).value > to_beat + 1e-6) {
      return estimate;
    }
  }
  refit(problem, maximizer, kInfinity);
  return {};
}

}  // namespace fleetglm

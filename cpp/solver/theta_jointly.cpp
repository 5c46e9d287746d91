#include "solver/theta_jointly.hpp"

#include "solver/start.hpp"

namespace fleetglm {
namespace {

constexpr int kMostJointSteps = 12;
constexpr double kLongestJointStep = 2;
// Over this change of log(theta), the score's change stands for its derivative.
constexpr double kThetaNudge = 1e-6;
// A step of size s leaves about s^2. These are the last ones that a sample, and all rows, need.
constexpr double kLastSampleStep = 0.03, kLastStep = 2e-5;

void set_theta(State& state, double theta) {
  state.likelihood.family = make_family(families::NegativeBinomial::name, theta);
}

struct JointPoint {
  Vector coefficients;
  double theta = 1;
  SharedFactorization information{};
  int steps = 0;
};

// Moves the point, and returns the size of the step, or NaN.
double take_joint_step(Problem& problem, JointPoint& at) {
  set_theta(problem.state, at.theta);
  problem.state.coefficients = at.coefficients;
  State nudged = problem.state;
  set_theta(nudged, at.theta * std::exp(kThetaNudge));
  problem.riders = {{problem.state, queries::Theta{at.theta}},
                    {problem.state, queries::Derivatives{}},
                    {nudged, queries::Derivatives{}}};
  const Point point = problem.evaluate(at.coefficients, {Curvature::observed});
  if (!point.valid()) return kNaN;
  at.information = factorize_if_sound(problem, point.information, problem.free);
  if (!at.information || !at.information->complete()) return kNaN;

  const auto own = std::get<statistics::Theta>(problem.ridden[0]);
  const auto score = [&](int k) -> const Vector& {
    return std::get<statistics::Derivatives>(problem.ridden[k]).score;
  };
  const Vector cross = problem.free.select((score(2) - score(1)) / kThetaNudge, 0);
  const Vector direct = at.information->solve(point.score), drawn = at.information->solve(cross);
  const double slope = at.theta * own.score + cross.dot(direct);
  const double curvature = at.theta * (at.theta * own.information - own.score) - cross.dot(drawn);
  if (!(curvature > 0)) return kNaN;
  const double log_change = slope / curvature;
  const Vector change = direct + log_change * drawn;
  const double size = std::max(std::abs(log_change), problem.largest_move(change));
  const double length = std::min(1.0, kLongestJointStep / size);
  at.coefficients += length * change;
  at.theta *= std::exp(length * log_change);
  return size;
}

bool approach_jointly(Problem& problem, JointPoint& at, double last_step) {
  for (at.steps = 1; at.steps <= kMostJointSteps; ++at.steps) {
    const double size = take_joint_step(problem, at);
    if (!(size > last_step)) return size <= last_step;
  }
  return false;
}

// From the Poisson fit and the moments of its residuals, or from a sample's own estimates.
std::optional<JointPoint> estimate_on_sample(Evaluator& sample, const Problem& whole,
                                             const Vector& start) {
  Problem problem(sample, whole.state, whole.free, true);
  std::optional<JointPoint> at;
  if (Evaluator* smaller = problem.sample()) at = estimate_on_sample(*smaller, whole, start);
  if (!at) {
    Irls poisson(problem, {.tolerance = 0.1, .max_iterations = 25, .report = Curvature::observed});
    if (!begin_unaided(problem, poisson, start) || poisson.run() != Stop::converged) return {};
    problem.state.coefficients = poisson.point().coefficients;
    const statistics::Theta moments = problem.ask(problem.state, queries::Theta{kInfinity});
    if (!(moments.score > 0)) return {};
    at = {problem.state.coefficients, moments.information / moments.score};
  }
  return approach_jointly(problem, *at, kLastSampleStep) ? at : std::nullopt;
}

}  // namespace

std::optional<ThetaEstimate> estimate_theta_jointly(Problem& problem, Maximizer& maximizer,
                                                    const Vector& start) {
  Evaluator* sample = problem.sample();
  if (!sample || problem.penalty.any() || problem.gradient_only ||
      !problem.likelihood().uses<links::Log>()) {
    return {};
  }
  std::optional<JointPoint> at = estimate_on_sample(*sample, problem, start);
  bool arrived = at && approach_jointly(problem, *at, kLastStep);
  // The sample's ridge hides aliasing.
  if (at && !arrived && at->steps == 1 && maximizer.identification().identify(at->coefficients))
    arrived = approach_jointly(problem, *at, kLastStep);
  if (arrived) {
    set_theta(problem.state, at->theta);
    problem.state.coefficients = at->coefficients;
    problem.riders = {{problem.state, queries::Theta{at->theta}}};
    maximizer.confirm(at->coefficients, at->information);
    const auto last = std::get<statistics::Theta>(problem.ridden[0]);
    const ThetaEstimate found{at->theta, 1 / std::sqrt(last.information), true};
    if (maximizer.converged() && maximizer.irls().iterations() == 0 &&
        negligible_in_theta(last.score / (found.theta * last.information), found)) {
      maximizer.irls().count_iterations(at->steps);
      return found;
    }
  }
  problem.state.likelihood.family = families::Poisson{};
  return {};
}

}  // namespace fleetglm

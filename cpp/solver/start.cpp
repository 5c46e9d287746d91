#include "solver/start.hpp"

#include "solver/absorbed_factorization.hpp"
#include "solver/head_start.hpp"

namespace fleetglm {
namespace {

// Below this cost, the information of all the rows is a better buy than a sample's.
constexpr double kLeastCostForGuide = 1.6;
// A sample that missed some outliers can start the fit far worse than the mean would.
constexpr double kSuspectDevianceRatio = 1.5;

constexpr int kMostBareSteps = 10;

// Brings the linear predictors as near to `target` as least squares can.
Vector pull_towards(Problem& problem, const Vector& from, Interval target) {
  problem.loss.target = target;
  Irls irls(problem, kRoughGoal);
  irls.fallback = Fallback::drop_columns;
  if (irls.begin(from)) irls.run();
  problem.loss.target.reset();
  return irls.point().coefficients;
}

bool begin_at_constant(Problem& problem, Irls& irls, const Vector& held) {
  Vector coefficients = constant_start(problem, held);
  if (irls.begin(coefficients)) return true;
  const Interval valid = problem.likelihood().predictors();
  if (!valid.bounded()) return false;
  const double centre = central_predictor(problem);
  for (double margin = 0.3; margin > 1e-7; margin /= 30) {
    const auto inside = [&](double end) {
      return std::isinf(end) ? end : end + margin * (centre - end);
    };
    coefficients = pull_towards(problem, coefficients, {inside(valid.low), inside(valid.high)});
    if (irls.begin(coefficients)) return true;
  }
  return false;
}

double mean_deviance(const Problem& problem, const Irls& irls) {
  return irls.point().sums.deviance / problem.inspection().weight;
}

bool begin_at_sample_fit(Problem& problem, Irls& irls, const Vector& held) {
  Evaluator* sample = problem.sample();
  if (!sample || problem.matrix_free() || problem.firth()) return false;
  // Least squares ends in one step from anywhere; a start only keeps its sums small.
  if (problem.linear()) sample = &smallest_sample(*sample, problem.likelihood());
  sample->allow_shortcuts(false);
  Problem smaller(*sample, problem.state, problem.free, true);
  smaller.penalty = problem.penalty;
  // A sample's fit is off by its sampling error, so there is no use in finding it more closely.
  const double tolerance =
      std::clamp(2 * std::sqrt(1.0 * problem.free.count() / sample->size()), 0.1, 0.4);
  Irls fit(
      smaller,
      {.tolerance = tolerance, .polish = 0.3, .max_iterations = 25, .report = Curvature::observed});
  if (!begin_unaided(smaller, fit, held) || fit.run() != Stop::converged) return false;

  const bool guided = problem.rows.information_cost() > kLeastCostForGuide && !problem.proximal() &&
                      !problem.likelihood().constant_information();
  if (guided) problem.borrow_inspection(smaller);
  // How far the sample's information, or else Fisher's, is expected to be from the observed one.
  // Rows that are fetched have not been counted, but are at least as many as their sample.
  const Index rows = (guided || problem.rows.fetches_rows() ? *sample : problem.rows).size();
  const double rate = std::sqrt(1.0 * problem.free.count() / rows);
  const auto begin = [&] {
    return irls.begin(fit.point().coefficients,
                      {guided ? fit.reported() : nullptr, 1.5 * rate, smaller.has_rare_column()});
  };
  if (!begin()) return false;
  if (problem.linear() ||
      mean_deviance(problem, irls) <= kSuspectDevianceRatio * mean_deviance(smaller, fit)) {
    return true;
  }
  const double objective = irls.point().objective;
  return (begin_at_constant(problem, irls, held) && irls.point().objective < objective) || begin();
}

// One line search cannot suit thousands of levels that are each far from a constant fit. So the
// first step is R's: from means that lie next to the responses.
bool begin_at_responses(Problem& problem, Irls& irls, const Vector& held) {
  const Likelihood& likelihood = problem.likelihood();
  if (!problem.effects) return false;
  if (likelihood.linear()) return irls.begin(held);
  if (problem.survey().weight == 0) return false;
  const double centre = likelihood.mean(central_predictor(problem));
  const double share = likelihood.of_shares() ? 0.5 : 0.1 / std::max(std::abs(centre), 1.0);
  problem.loss.near_responses = {centre, share};
  Point at = problem.evaluate(held, {Curvature::expected});
  problem.loss.near_responses.reset();
  const auto found = at.valid() ? factorize_loosely(problem, at) : nullptr;
  at.information = {};
  if (!found || !irls.begin(held + found->solve(at.score))) return false;
  irls.count_iterations(1);
  return true;
}

bool begin_at_head_start(Problem& problem, Irls& irls, const Vector& held) {
  if (!problem.likelihood().concave() || problem.likelihood().linear() || problem.penalty.any() ||
      problem.gradient_only || problem.plain || problem.effects) {
    return false;
  }
  problem.state.coefficients = held;
  std::optional<HeadStart> found =
      find_head_start(problem.rows, problem.state, problem.free,
                      std::min(kMostBareSteps, irls.goal().max_iterations / 2));
  if (!found || !irls.begin(std::move(found->coefficients))) return false;
  irls.count_iterations(found->steps);
  problem.passes.information += found->steps;
  return true;
}

}  // namespace

double central_predictor(Problem& problem) {
  const statistics::Survey& survey = problem.survey();
  const Interval means = problem.likelihood().means();
  const double size = survey.absolute_response / survey.weight;
  double mean = survey.response / survey.weight;
  if (!(mean > means.low) || !std::isfinite(problem.likelihood().predictor(mean))) {
    mean = size > 0 ? 0.1 * size : 0.1;
  }
  if (!(mean < means.high)) mean = 0.9 * means.high;
  return problem.likelihood().predictor(mean);
}

Vector constant_start(Problem& problem, Vector coefficients) {
  if (problem.survey().weight == 0) return coefficients;  // there is no one mean to start from
  const double centre = central_predictor(problem);
  if (!problem.layout().intercept || !problem.free[0] || !coefficients.isZero(0)) {
    // Least squares would only choose every column.
    return problem.by_columns ? coefficients
                              : pull_towards(problem, coefficients, {centre, centre});
  }
  const statistics::Survey& survey = problem.survey();
  const Interval valid = problem.likelihood().predictors();
  const Interval allowed{valid.low - survey.offsets.low, valid.high - survey.offsets.high};
  double& intercept = coefficients[0] = centre - survey.offset / survey.weight;
  if (valid.bounded() && !allowed.contains(intercept)) {
    intercept = std::isinf(valid.high)  ? allowed.low + (centre - valid.low)
                : std::isinf(valid.low) ? allowed.high - (valid.high - centre)
                                        : (allowed.low + allowed.high) / 2;
  }
  return coefficients;
}

Evaluator& smallest_sample(Evaluator& rows, const Likelihood& likelihood) {
  Evaluator* sample = rows.sample(likelihood);
  return sample ? smallest_sample(*sample, likelihood) : rows;
}

bool begin_unaided(Problem& problem, Irls& irls, const Vector& held) {
  return begin_at_head_start(problem, irls, held) || begin_at_sample_fit(problem, irls, held) ||
         begin_at_responses(problem, irls, held) || begin_at_constant(problem, irls, held);
}

}  // namespace fleetglm

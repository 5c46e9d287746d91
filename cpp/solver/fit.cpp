#include "solver/fit.hpp"

#include "solver/theta.hpp"

namespace fleetglm {
namespace {

Vector by_slot(const Layout& layout, const Vector& values) {
  if (values.size() != layout.coefficients) {
    throw std::invalid_argument("there must be one value for each coefficient");
  }
  return layout.to_slots(values);
}

void report_covariance(const Problem& problem, const Factorization& information, Solution& out) {
  const Layout& layout = problem.layout();
  const Standardization& standardization = problem.state.standardization;
  Covariance covariance = information.covariance(problem.rows);
  Matrix& root = covariance.root;

  // Norms come before the scales are undone, which could overflow their squares.
  Vector errors = (root.rowwise().squaredNorm() + covariance.diagonal).cwiseSqrt();
  errors.head(layout.dense).array() *= standardization.scale.array();
  root.topRows(layout.dense).array().colwise() *= standardization.scale.array();
  if (layout.intercept) {
    errors[0] =
        (root.row(0) - standardization.centre.transpose() * root.topRows(layout.dense)).norm();
  }
  for (const Index slot : information.empty()) errors[slot] = kNaN;
  for (const Index slot : information.dependent()) errors[slot] = kNaN;
  out.unit_errors = layout.to_positions(errors);
  out.root = layout.to_positions(root);
  out.diagonal = layout.to_positions(covariance.diagonal);
}

void report_identification(const Layout& layout, Identification& identification, Solution& out) {
  for (Index slot = 0; slot < layout.slots(); ++slot) {
    if (!identification.aliased()[slot]) continue;
    const Index position = layout.positions[slot];
    out.aliased.push_back(position);
    out.params[position] = out.unit_errors[position] = kNaN;
  }
  std::sort(out.aliased.begin(), out.aliased.end());
  out.null_space = layout.to_positions(identification.aliasing_vectors());
  for (const auto& [slot, sign] : identification.signs()) {
    const Index position = layout.positions[slot];
    out.separated[position] = sign;
    out.params[position] = sign == 0 ? kNaN : sign * kInfinity;
    out.unit_errors[position] = kNaN;
  }
  for (const PureLevel& level : identification.pure_levels()) {
    const Layout::Factor& factor = layout.factors[level.factor];
    if (factor.indicator) {
      out.separated_levels.push_back({factor.source, level.slot - factor.first, level.sign});
    }
  }
}

}  // namespace

Solution fit(Evaluator& rows, const Likelihood& likelihood, const FitOptions& options) {
  const Layout& layout = rows.layout();
  check_information_size(layout);
  Mask free = layout.present();
  if (options.held) free = free && by_slot(layout, options.held->cast<double>()).array() == 0;
  State state{likelihood, rows.standardization(), Vector::Zero(layout.slots()), {}};
  // Centring moves the intercept, so one that is held rules it out.
  if (layout.intercept && !free[0]) state.standardization.centre.setZero();
  if (options.start) {
    state.coefficients = state.standardization.standardize(by_slot(layout, *options.start));
  }
  if (options.estimate_theta) state.likelihood.family = families::Poisson{};

  Solution out;
  const Index estimated = free.count();
  Problem problem(rows, std::move(state), std::move(free));
  Maximizer maximizer(problem,
                      {.tolerance = options.tolerance, .max_iterations = options.max_iterations});
  maximizer.maximize(problem.state.coefficients, options.start.has_value());
  ThetaEstimate theta{kNaN};
  if (options.estimate_theta) {
    theta = estimate_theta(problem, maximizer, options.max_iterations);
  } else if (auto* family = std::get_if<families::NegativeBinomial>(&likelihood.family)) {
    theta.theta = family->theta;
  }

  Irls& irls = maximizer.irls();
  irls.conclude();
  const Point& at = irls.point();
  problem.state.coefficients = at.coefficients;
  out.predictor = Predictor::from_state(layout, problem.state);
  out.params = layout.to_positions(problem.state.standardization.restore(at.coefficients));
  report_covariance(problem, *irls.reported(), out);
  report_identification(layout, maximizer.identification(), out);
  out.separated_observations = at.sums.separated;
  out.rank = estimated - static_cast<Index>(out.aliased.size());
  out.observations = problem.inspection().observations;
  out.weight_sum = problem.inspection().weight;
  out.fingerprint = problem.inspection().fingerprint;
  out.deviance = at.sums.deviance;
  out.pearson = irls.pearson();
  out.theta = theta.theta;
  out.theta_error = theta.error;
  out.converged = maximizer.converged() && theta.converged;
  out.on_boundary = maximizer.on_boundary() || theta.theta == kInfinity;
  out.iterations = irls.iterations();
  out.passes = problem.passes;
  return out;
}

std::uint64_t fingerprint(Evaluator& rows) {
  const State state{{}, rows.standardization(), Vector::Zero(rows.layout().slots()), {}};
  return rows.ask(state, queries::Derivatives{{}, Curvature::none, true}).inspection.fingerprint;
}

DerivativesAt derivatives(Evaluator& rows, const Likelihood& likelihood, const Vector& params,
                          Curvature curvature) {
  const Layout& layout = rows.layout();
  const bool curved = curvature != Curvature::none;
  if (curved) check_dense_size(layout.coefficients);
  const State state{likelihood, Standardization::none(layout), by_slot(layout, params), {}};
  const statistics::Derivatives found = rows.ask(state, queries::Derivatives{{}, curvature});
  DerivativesAt out{std::isnan(found.sums.deviance) ? kInfinity : found.sums.deviance,
                    layout.to_positions(found.score),
                    {}};
  if (!curved) return out;

  out.information.setZero(layout.coefficients, layout.coefficients);
  const Vector diagonal = diagonal_of(found.information);
  for (Index j = 0; j < layout.slots(); ++j) {
    const Index b = layout.positions[j];
    if (b < 0) continue;
    out.information(b, b) = diagonal[j];
    for (Index i = 0; i < std::min(j, layout.head()); ++i) {
      const Index a = layout.positions[i];
      if (a >= 0) out.information(a, b) = out.information(b, a) = found.information(i, j);
    }
  }
  return out;
}

}  // namespace fleetglm

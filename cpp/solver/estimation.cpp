#include "solver/estimation.hpp"

#include <utility>

#include "effects/components.hpp"
#include "solver/absorbed_factorization.hpp"
#include "solver/dense_algebra.hpp"
#include "solver/edges.hpp"
#include "solver/start.hpp"
#include "solver/theta_jointly.hpp"

namespace fleetglm {
namespace {

// What one solve for absorbed effects may take, for each iteration that the fit is allowed.
constexpr Index kSweepsPerIteration = 100;

Problem make_problem(Evaluator& rows, const Likelihood& likelihood, const FitOptions& options) {
  const Layout& layout = rows.layout();
  if (likelihood.joint() && (options.estimate_theta || options.penalty.firth > 0)) {
    throw std::invalid_argument("theta and Firth's penalty need a family with one mean");
  }
  const bool gradient_only = options.solver == Solver::lbfgs;
  if (layout.absorbed && (options.penalty.any() || gradient_only || likelihood.joint())) {
    throw std::invalid_argument("absorbed effects need Newton's method, one mean and no penalty");
  }
  const bool by_columns = options.solver == Solver::columns;
  if (!gradient_only && !by_columns) check_information_size(layout);
  if (options.penalty.quadratic.size() > 0) check_dense_size(layout.coefficients);
  Mask free = layout.present();
  if (options.held) free = free && layout.checked_slots(options.held->cast<double>()).array() == 0;

  State state{likelihood, safe_standardization(rows, likelihood), Vector::Zero(layout.slots()), {}};
  // Centring moves the intercept, so one that is held or limited rules it out.
  const Penalty& penalty = options.penalty;
  const bool limited = layout.intercept && penalty.bounded() &&
                       Interval{penalty.lower[0], penalty.upper[0]}.bounded();
  if (limited || (layout.intercept && !free[0])) state.standardization.centre.setZero();
  if (options.start) {
    state.coefficients = state.standardization.standardize(layout.checked_slots(*options.start));
  }
  if (options.estimate_theta) state.likelihood.family = families::Poisson{};

  Problem problem(rows, std::move(state), std::move(free));
  problem.gradient_only = gradient_only;
  problem.by_columns = by_columns;
  problem.plain = options.plain;
  if (!options.plain) rows.allow_shortcuts(!problem.linear());
  if (problem.effects)
    problem.effects->most_iterations = kSweepsPerIteration * options.max_iterations;
  if (penalty.any()) problem.penalty = SlotPenalty(penalty, layout, problem.state.standardization);
  if (gradient_only && (problem.penalty.has_corners() || penalty.firth > 0)) {
    throw std::invalid_argument("L-BFGS needs a smooth objective that is a sum over rows");
  }
  return problem;
}

Goal goal_for(const Problem& problem, const FitOptions& options) {
  Goal goal{.tolerance = options.tolerance, .max_iterations = options.max_iterations};
  if (problem.penalty.any() || problem.gradient_only) {
    goal.report = Curvature::none;
    goal.polish = 0.01;
  }
  return goal;
}

void report_covariance(const Problem& problem, const Factorization& information,
                       Covariance covariance, Solution& out) {
  const Layout& layout = problem.layout();
  report_covariance(layout, problem.state.standardization, std::move(covariance), out);
  for (const Index slot : information.left_out()) out.unit_errors[layout.positions[slot]] = kNaN;
}

// Rows on the edge have all but infinite weight. A coefficient that they alone determine is left
// with a tiny error, which tells only how near the solver went.
void withhold_pinned_errors(Problem& problem, Solution& out) {
  constexpr double kLeastShare = 1e-3;  // of the error that it would have among typical rows
  const Information information =
      problem.ask(problem.state, queries::Derivatives{{}, Curvature::prior}).information;
  auto even = factorize_if_sound(problem, information, problem.free);
  if (!even) {
    even = factorize_from_rows(problem, {{}, Curvature::prior, {}, {}}, information, problem.free);
  }
  Solution evenly;
  report_covariance(problem, *even, even->covariance(problem.rows), evenly);
  const Lane eta = Lane::Constant(8, central_predictor(problem));
  RowTerms typical;
  problem.likelihood().row_terms(Lane::Constant(8, problem.likelihood().mean(eta[0])), eta,
                                 typical);
  const Vector least = kLeastShare / std::sqrt(typical.expected[0]) * evenly.unit_errors;
  out.unit_errors = (out.unit_errors.array() < least.array()).select(kNaN, out.unit_errors);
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
  out.null_exact = identification.exact_vectors();
  const std::map<Index, int> signs = identification.signs();
  if (out.effect_probe.size() > 0 && !signs.empty())
    out.effect_probe += layout.to_positions(identification.probe_for_limits(signs));
  for (const auto& [slot, sign] : signs) {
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

// The trace of covariance times penalty: the degrees of freedom that the penalty takes away.
double shrunk_freedom(const Problem& problem, const Covariance& covariance) {
  const SlotPenalty& penalty = problem.penalty;
  double trace = 0;
  if (penalty.l2.size() > 0) {
    trace += penalty.l2.dot(covariance.root.rowwise().squaredNorm() + covariance.diagonal);
  }
  if (penalty.quadratic.size() > 0) {
    Matrix product(covariance.root.rows(), covariance.root.cols());
    transposed_product(penalty.quadratic, covariance.root, product, problem.rows);
    trace += product.cwiseProduct(covariance.root).sum();
  }
  return problem.penalty_strength() * trace;
}

}  // namespace

void report_covariance(const Layout& layout, const Standardization& standardization,
                       Covariance covariance, Solution& out) {
  Matrix& root = covariance.root;

  // Norms come before the scales are undone, which could overflow their squares.
  Vector errors = covariance.diagonal;
  for (const auto column : root.colwise()) errors += column.cwiseAbs2();
  if (layout.block() > 1) {
    errors += covariance.level_root.rowwise().squaredNorm();
    out.level_root = layout.to_positions(covariance.level_root);
  }
  errors = errors.cwiseSqrt();
  errors.head(layout.dense).array() *= standardization.scale.array();
  root.topRows(layout.dense).array().colwise() *= standardization.scale.array();
  if (layout.intercept) {
    errors[0] =
        (root.row(0) - standardization.centre.transpose() * root.topRows(layout.dense)).norm();
  }
  out.unit_errors = layout.to_positions(errors);
  out.root = layout.to_positions(root);
  out.diagonal = layout.to_positions(covariance.diagonal);
}

Estimation::Estimation(Evaluator& rows, const Likelihood& likelihood, const FitOptions& options)
    : options_(options),
      problem_(make_problem(rows, likelihood, options)),
      estimated_(problem_.free.count()),
      maximizer_(problem_, goal_for(problem_, options)) {
  if (auto* family = std::get_if<families::NegativeBinomial>(&problem_.likelihood().family)) {
    theta_.theta = family->theta;
  }
}

void Estimation::solve() {
  const Vector start = maximizer_.prepare(problem_.state.coefficients);
  if (options_.estimate_theta && !options_.start) {
    if (const auto found = estimate_theta_jointly(problem_, maximizer_, start))
      return void(theta_ = *found);
  }
  maximizer_.maximize(start, options_.start.has_value());
  if (options_.estimate_theta)
    theta_ = estimate_theta(problem_, maximizer_, options_.max_iterations);
}

void Estimation::solve_again(double alpha) {
  const double before = std::exchange(problem_.penalty.alpha, alpha);
  if (!options_.estimate_theta) return maximizer_.follow_alpha(before);
  problem_.state.likelihood.family = families::Poisson{};
  maximizer_.maximize_again();
  theta_ = estimate_theta(problem_, maximizer_, options_.max_iterations);
}

Vector Estimation::finite_params() const {
  const Vector& coefficients = maximizer_.irls().point().coefficients;
  return problem_.layout().to_positions(problem_.state.standardization.restore(coefficients));
}

Predictor Estimation::predictor() {
  problem_.state.coefficients = maximizer_.irls().point().coefficients;
  return Predictor::from_state(problem_.layout(), problem_.state);
}

// Standard errors are the Bayesian ones, from the information plus the penalty. A coefficient at a
// limit is taken as fixed.
void Estimation::report_penalized(Solution& out) {
  const SlotPenalty& penalty = problem_.penalty;
  const Vector coefficients = maximizer_.irls().point().coefficients;
  const bool has_errors = !penalty.selects() && !problem_.gradient_only;
  Point at =
      problem_.evaluate_for_report(coefficients, has_errors ? Detail::exact : Detail::diagonal);
  out.deviance = at.sums.deviance;
  out.pearson = at.sums.pearson;

  Mask inside = problem_.free;
  if (penalty.bounded()) {
    inside = inside && coefficients.array() > penalty.lower.array() &&
             coefficients.array() < penalty.upper.array();
    for (Index slot = 0; slot < inside.size(); ++slot) {
      if (problem_.free[slot] && !inside[slot])
        out.at_bound.push_back(problem_.layout().positions[slot]);
    }
    std::sort(out.at_bound.begin(), out.at_bound.end());
  }
  out.freedom -= static_cast<double>(out.at_bound.size());
  if (penalty.selects())
    out.freedom -= (inside && penalty.shrunk && coefficients.array() == 0).count();
  if (problem_.gradient_only && penalty.shrinks()) out.freedom = kNaN;
  if (!has_errors) return;

  // Aliasing was looked for only among the coefficients that nothing restrains.
  if (penalty.quadratic.size() > 0 || penalty.bounded()) {
    out.undetermined = !factorize_with_damping(problem_, at.information, problem_.free, 0);
  }
  SharedFactorization information = factorize_if_sound(problem_, at.information, inside);
  if (!information && penalty.shrinks()) {
    information = factorize_with_damping(problem_, std::move(at.information), inside);
  } else if (!information) {
    information = factorize_from_rows(problem_, {}, at.information, inside);
  }
  if (!information) return;
  Covariance covariance = information->covariance(problem_.rows);
  out.freedom -= shrunk_freedom(problem_, covariance);
  report_covariance(problem_, *information, std::move(covariance), out);
  for (const Index position : out.at_bound) out.unit_errors[position] = kNaN;
}

void Estimation::report_effects(Solution& out) {
  const Layout& layout = problem_.layout();
  const auto& information = dynamic_cast<const AbsorbedFactorization&>(*irls().reported());
  problem_.state.coefficients = irls().point().coefficients;
  const Components components(information.graph(), layout, problem_.rows);
  components.choose_references(problem_.state.coefficients.tail(layout.tail()));
  out.predictor = Predictor::from_state(layout, problem_.state);
  out.params =
      layout.to_positions(problem_.state.standardization.restore(problem_.state.coefficients));

  Vector probe = Vector::Zero(layout.slots()), labels = probe;
  probe.tail(layout.tail()) = information.null_probe() + components.null_probe();
  labels.tail(layout.tail()) = components.labels();
  out.effect_probe = layout.to_positions(probe);
  out.components = layout.to_positions(labels);
  for (Index slot = layout.head(); slot < layout.slots(); ++slot)
    out.unit_errors[layout.positions[slot]] = kNaN;
  out.rank += problem_.effects->counted_effects - layout.tail();
  out.freedom = static_cast<double>(out.rank);
}

Solution Estimation::report(bool estimates_only) {
  const Layout& layout = problem_.layout();
  Irls& irls = maximizer_.irls();
  Solution out;
  out.predictor = predictor();
  out.params = finite_params();
  out.rank = estimated_ - maximizer_.identification().aliased().count();
  out.freedom = static_cast<double>(out.rank);
  if (estimates_only || problem_.penalty.any() || problem_.gradient_only) {
    out.unit_errors.setConstant(layout.coefficients, kNaN);
    out.diagonal.setZero(layout.coefficients);
    out.root.resize(layout.coefficients, 0);
    if (!estimates_only) report_penalized(out);
  } else {
    irls.conclude();
    report_covariance(problem_, *irls.reported(), irls.reported()->covariance(problem_.rows), out);
    out.deviance = irls.point().sums.deviance;
    out.pearson = irls.pearson();
    if (problem_.effects) report_effects(out);
    if (maximizer_.on_boundary()) withhold_pinned_errors(problem_, out);
  }
  report_identification(layout, maximizer_.identification(), out);
  out.predictor.edges = to_edges(maximizer_.identification().separating_cone(), layout,
                                 problem_.state.standardization.scale);
  out.separated_observations = irls.point().sums.separated;
  out.observations = problem_.inspection().observations;
  out.weight_sum = problem_.inspection().weight;
  out.fingerprint = problem_.inspection().fingerprint;
  out.theta = theta_.theta;
  out.theta_error = theta_.error;
  const bool gave_up = irls.reported() && irls.reported()->gave_up();
  out.converged = converged() && !gave_up;
  out.needs_iterations = !out.converged && (maximizer_.converged() || gave_up ||
                                            (out_of_iterations() && !irls.runs_off()));
  out.on_boundary = maximizer_.on_boundary() || theta_.theta == kInfinity;
  out.iterations = irls.iterations();
  out.used_lbfgs = problem_.gradient_only;
  out.passes = problem_.passes;
  return out;
}

}  // namespace fleetglm

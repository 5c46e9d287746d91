#include "marginal/fixed_part.hpp"

#include "solver/estimation.hpp"

namespace fleetglm {

namespace {

constexpr double kRoughTolerance = 1e-3;

// For each inequality, the sign of the first direction that moves it.
Vector limit_signs(const Inequalities& limits, const Matrix& directions) {
  Vector signs = Vector::Zero(limits.normals.rows());
  for (const auto direction : directions.colwise()) {
    const Vector own = Vector(direction)(limits.slots);
    const double rounding = 1e-9 * direction.lpNorm<Eigen::Infinity>();
    for (Index k = 0; k < signs.size(); ++k) {
      const double move = limits.normals.row(k).dot(own) / limits.normals.row(k).norm();
      if (signs[k] == 0 && std::abs(move) > rounding) signs[k] = std::copysign(1, move);
    }
  }
  return signs;
}

bool is_clean(const Solution& found) {
  return found.converged && found.aliased.empty() && found.separated.empty() &&
         found.separated_observations == 0;
}

void take_start(Estimation& estimation, FixedPart& out) {
  const Problem& problem = estimation.problem();
  out.state.likelihood = estimation.likelihood();
  out.state.coefficients =
      out.state.standardization.standardize(problem.layout().to_slots(estimation.finite_params()));
  const double mean = estimation.irls().point().sums.deviance / problem.inspection().observations;
  out.dispersion = std::isnormal(mean) ? mean : 1;
}

}  // namespace

Mask penalized_positions(const Structure& structure, Index coefficients) {
  Mask out = Mask::Constant(coefficients, false);
  for (const PenaltyBlock& block : structure.blocks) {
    for (Index j = 0; j < std::ssize(block.positions); ++j) {
      const Index first = block.positions[j], count = std::max<Index>(block.levels, 1);
      if (first < 0 || first + count > coefficients ||
          (block.levels == 0 && j >= block.weights.rows()))
        throw std::invalid_argument("a penalty block does not suit the design");
      out.segment(first, count) = block.levels > 0 || (block.weights.row(j).array() > 0).any();
    }
  }
  return out;
}

Inequalities limits_by_slot(Inequalities limits, const Layout& layout, const State& state) {
  if (limits.normals.cols() != std::ssize(limits.slots))
    throw std::invalid_argument("the inequalities need a column for each of their positions");
  for (Index k = 0; k < limits.normals.cols(); ++k) {
    const Index slot =
        std::ranges::find(layout.positions, limits.slots[k]) - layout.positions.begin();
    if (slot == layout.slots() || limits.slots[k] < layout.intercept)
      throw std::invalid_argument("an inequality names no coefficient, or the intercept");
    if (slot < layout.dense) limits.normals.col(k) *= state.standardization.scale[slot];
    limits.slots[k] = slot;
  }
  return limits;
}

FixedPart fit_fixed_part(Evaluator& rows, const Likelihood& likelihood, const FitOptions& options,
                         const Structure& structure) {
  const Layout& layout = rows.layout();
  const Mask given = options.held.value_or(Mask::Constant(layout.coefficients, false));
  const Mask penalized = penalized_positions(structure, layout.coefficients) && !given;
  const auto slots_of = [&](const Mask& positions) -> Mask {
    return layout.checked_slots(positions.cast<double>()).array() != 0;
  };
  FitOptions fixed = options;
  fixed.solver = Solver::newton;
  fixed.held = given || penalized;
  if (fixed.start) fixed.start = penalized.select(0, *fixed.start);

  // What is neither aliased nor separated in some of the rows is neither in all of them.
  std::vector<Evaluator*> samples;
  if (!options.plain && !likelihood.predictors().bounded()) {
    for (Evaluator* own = rows.sample(likelihood); own; own = own->sample(likelihood))
      samples.insert(samples.begin(), own);
  }
  for (Evaluator* sample : samples) {
    FitOptions rough = fixed;
    rough.tolerance = std::max(options.tolerance, square(kRoughTolerance));
    Estimation estimation(*sample, likelihood, rough);
    estimation.solve();
    FixedPart out{Estimation(rows, likelihood, fixed).problem().state,
                  layout.present() && !slots_of(given),
                  estimation.report(true),
                  1,
                  {}};
    if (is_clean(out.found)) {
      take_start(estimation, out);
      out.found.passes = {};
      out.limits = limits_by_slot(structure.limits, layout, out.state);
      return out;
    }
  }

  // A separation that the inequalities forbid is none: their coefficients are held, for now.
  for (;;) {
    Estimation estimation(rows, likelihood, fixed);
    estimation.solve();
    const Problem& problem = estimation.problem();
    const Mask restrained = *fixed.held && !given;
    FixedPart out{problem.state, problem.free || slots_of(restrained), estimation.report(true), 1,
                  limits_by_slot(structure.limits, layout, problem.state)};
    const Vector signs = limit_signs(out.limits, out.state.directions);
    const Index held = fixed.held->count();
    for (Index k = 0; k < signs.size(); ++k) {
      for (Index j = 0; signs[k] < 0 && j < out.limits.normals.cols(); ++j)
        (*fixed.held)[structure.limits.slots[j]] |= out.limits.normals(k, j) != 0;
      if (signs[k] > 0) out.limits.normals.row(k).setZero();
    }
    if (fixed.held->count() > held) continue;
    take_start(estimation, out);
    out.found.rank += (restrained && !penalized).count();
    return out;
  }
}

}  // namespace fleetglm

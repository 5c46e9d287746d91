// The passes that need the whole density: the log-likelihood, and its derivatives in theta.
#include "pass/reducers.hpp"
#include "pass/working_rows.hpp"

namespace fleetglm {
namespace {

SweepCost density_cost(const Layout& layout) {
  SweepCost cost = SweepCost::of_reading(layout);
  cost.per_row += 150;
  return cost;
}

}  // namespace

Lane saturated_terms(const RowBlock& block, const Likelihood& likelihood, double dispersion) {
  const Lane precision = block.read(block.rows().precisions(likelihood.family));
  Lane out;
  families::visit_scalar(
      [&](const auto& family) {
        tabulate(out, block.size(), [&](Index i) {
          return family.saturated(block.y[i], dispersion / precision[i]) / precision[i];
        });
      },
      likelihood.family);
  return out;
}

statistics::LogLikelihood answer(Sweep& sweep, const State& state,
                                 const queries::LogLikelihood& query) {
  const BlockPlan plan(sweep.layout(), state);
  const auto add = [&](RowBlock& block, statistics::LogLikelihood& out) {
    Lane saturated = saturated_terms(block, state.likelihood, query.dispersion);
    block.apply_weight(saturated);  // before separated rows lose their weight
    WorkingRows working;
    statistics::RowSums sums;
    find_working_rows(block, plan, {}, Curvature::none, working, sums);
    const double deviance = std::isnan(sums.deviance) ? kInfinity : sums.deviance;
    out.value += saturated.sum() - (deviance == 0 ? 0 : deviance / (2 * query.dispersion));
  };
  return sweep.reduce(plan, density_cost(sweep.layout()), statistics::LogLikelihood{}, add);
}

statistics::Theta answer(Sweep& sweep, const State& state, const queries::Theta& query) {
  const BlockPlan plan(sweep.layout(), state);
  const double theta = query.theta;
  const bool poisson = std::isinf(theta);
  const double digamma = poisson ? 0 : digamma_gap(theta);
  const double trigamma = poisson ? 0 : trigamma_gap(theta);
  const auto add = [&](RowBlock& block, statistics::Theta& out) {
    block.predict(state.coefficients);
    block.drop_separated(plan);
    for (Index i = 0; i < block.count; ++i) {
      const double weight = block.weight[i];
      if (weight == 0) continue;
      const double y = block.y[i], mu = state.likelihood.mean(block.eta[i]);
      if (poisson) {
        out.score += weight * (square(y - mu) - y) / 2;
        out.information += weight * mu * mu / 2;
        continue;
      }
      const double excess = (y - mu) / (theta + mu);
      double score = -exp_remainder(log_ratio(theta + y, theta + mu, y - mu), 1, 1 + excess);
      double curvature = square(excess) / (theta + y);
      if (y > 0) {
        score += digamma_gap(theta + y) - digamma;
        curvature += trigamma_gap(theta + y) - trigamma;
      }
      out.score += weight * score;
      out.information -= weight * curvature;
    }
  };
  return sweep.reduce(plan, density_cost(sweep.layout()), statistics::Theta{}, add);
}

}  // namespace fleetglm

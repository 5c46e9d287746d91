#include "pass/per_row.hpp"

namespace fleetglm {
namespace {

// compute(block) gives a lane of values, once the block's eta and limits are set.
template <class Compute>
void map_rows(Sweep& sweep, const State& state, double extra_cycles, double* out, Compute compute) {
  state.check_shape(sweep.layout());
  BlockPlan plan(sweep.layout(), state);
  plan.zero_weights = true;
  SweepCost cost = SweepCost::of_reading(sweep.layout());
  cost.per_row += extra_cycles;
  const Rows& rows = *sweep.source().rows;
  if (rows.keep || sweep.source().selection) std::fill_n(out, rows.design.rows(), kNaN);
  sweep.for_each(plan, cost, [&](RowBlock& block) {
    block.predict(state.coefficients);
    block.find_limits(plan);
    const Lane values = compute(block);
    for (Index i = 0; i < block.count; ++i) out[block.row(i)] = values[i];
  });
}

// Where the mean has reached an end of its range.
double limiting_residual(const Likelihood& likelihood, Residual kind, double y, double side) {
  const double gap = y - likelihood.mean(side * kInfinity);
  if (kind == Residual::response) return gap;
  if (kind != Residual::working) return gap == 0 ? 0 : gap * kInfinity;
  // (y - mu) / slope, far enough out to stand for its limit.
  const double eta = side * 30;
  return std::visit(
      [&](const auto& link) {
        return (y == 1 ? link.complement(eta) : y - link.mean(eta)) / link.slope(eta);
      },
      likelihood.link);
}

Lane find_residuals(const RowBlock& block, const Likelihood& likelihood, Residual kind) {
  const Index n = block.size();
  Lane gap, out;
  std::visit(
      [&](const auto& link) {
        const bool binomial = likelihood.is<families::Binomial>();
        tabulate(gap, n, [&](Index i) {
          const double y = block.y[i], eta = block.eta[i];
          return binomial && y == 1 ? link.complement(eta) : y - link.mean(eta);
        });
        if (kind != Residual::working) return;
        tabulate(out, n, [&](Index i) { return gap[i] / link.slope(block.eta[i]); });
      },
      likelihood.link);
  if (kind == Residual::response) return gap;
  if (kind == Residual::working) return out;

  RowTerms terms;
  likelihood.row_terms(block.y, block.eta, terms);
  const Lane weight = block.read(block.rows().weights) * block.read(block.rows().trials);
  tabulate(out, n, [&](Index i) {
    const double score = terms.score[i];
    if (weight[i] == 0 || score == 0) return 0.0;
    const double size = kind == Residual::pearson ? score * (score / terms.expected[i])
                                                  : std::max(terms.deviance[i], 0.0);
    return std::copysign(std::sqrt(weight[i] * size), gap[i]);
  });
  return out;
}

Lane limiting_predictors(const RowBlock& block) {
  Lane eta;
  tabulate(eta, block.size(), [&](Index i) {
    return block.limit[i] == 0 ? block.eta[i] : block.limit[i] * kInfinity;
  });
  return eta;
}

}  // namespace

void linear_predictors(Sweep& sweep, const State& state, double* out) {
  map_rows(sweep, state, 0, out, limiting_predictors);
}

void fitted_means(Sweep& sweep, const State& state, double* out) {
  map_rows(sweep, state, 30, out, [&](const RowBlock& block) {
    Lane values = limiting_predictors(block);
    std::visit(
        [&](const auto& link) {
          for (Index i = 0; i < block.count; ++i) values[i] = link.mean(values[i]);
        },
        state.likelihood.link);
    return values;
  });
}

void predictor_variances(Sweep& sweep, const State& state, const Matrix& root,
                         const Vector& diagonal, double* out) {
  const Layout& layout = sweep.layout();
  const double cycles = root.cols() * (layout.dense / 4.0 + 2.0 * layout.factor_count());
  map_rows(sweep, state, cycles, out, [&](RowBlock& block) {
    Lane variance = block.quadratic_forms(root, diagonal);
    for (Index i = 0; i < block.count; ++i) {
      if (block.limit[i] != 0) variance[i] = kNaN;
    }
    return variance;
  });
}

void residuals(Sweep& sweep, const State& state, Residual kind, double* out) {
  map_rows(sweep, state, 50, out, [&](const RowBlock& block) {
    Lane values = find_residuals(block, state.likelihood, kind);
    for (Index i = 0; i < block.count; ++i) {
      if (block.limit[i] == 0) continue;
      const bool idle = block.weight[i] == 0;
      values[i] = idle && (kind == Residual::pearson || kind == Residual::deviance)
                      ? 0
                      : limiting_residual(state.likelihood, kind, block.y[i], block.limit[i]);
    }
    return values;
  });
}

}  // namespace fleetglm

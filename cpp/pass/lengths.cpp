#include "pass/lengths.hpp"

#include "pass/reducers.hpp"
#include "pass/working_rows.hpp"

namespace fleetglm {
namespace {

SweepCost cost_of_lengths(const Layout& layout, Index classes, const queries::Lengths& query) {
  SweepCost cost = SweepCost::of_reading(layout);
  cost.per_row *= classes * (1 + query.vectors.cols() / 2.0);
  cost.part_bytes = 8 * (cost.per_merge = query.vectors.size());
  return cost;
}

}  // namespace

statistics::Lengths answer(Sweep& sweep, const State& state, const queries::Lengths& query) {
  const BlockPlan plan(sweep.layout(), state);
  const auto add = [&](RowBlock& block, statistics::Lengths& out) {
    WorkingRows working;
    statistics::RowSums unused;
    find_working_rows(block, plan, query.loss, query.curvature, working, unused);
    for (Index c = 0; c < query.vectors.cols(); ++c) {
      Lane product = Lane::Zero(block.size());
      block.x.add_product(query.vectors.col(c).data(), product);
      const Lane weighted = working.weight.max(0.0) * product;
      out.squares[c] += (weighted * product).sum();
      block.x.add_transposed_product(weighted, sweep.layout().factor_count(), &out.products(0, c));
    }
  };
  return sweep.reduce(plan, cost_of_lengths(sweep.layout(), 1, query), query.zero(), add);
}

// The variance over the classes of the move of their predictors.
statistics::Lengths class_lengths(Sweep& sweep, const ClassPlan& plan,
                                  const queries::Lengths& query) {
  const auto add = [&](RowBlock& block, statistics::Lengths& out) {
    const ClassRows rows = weighted_rows(block, plan, query.loss, query.curvature);
    std::vector<Lane> moves(plan.classes);
    for (Index c = 0; c < query.vectors.cols(); ++c) {
      Lane mean = Lane::Zero(block.size());
      for (Index k = 0; k < plan.classes; ++k) {
        moves[k].setZero(block.size());
        if (k < plan.predictors)
          block.x.add_product(&query.vectors(k * plan.layout.slots(), c), moves[k]);
        mean += rows.probability[k] * moves[k];
      }
      for (Index k = 0; k < plan.classes; ++k) {
        const Lane weighted = block.weight * rows.probability[k] * (moves[k] - mean);
        out.squares[c] += (weighted * (moves[k] - mean)).sum();
        if (k == plan.predictors) break;
        block.x.add_transposed_product(weighted, plan.layout.factor_count(),
                                       &out.products(k * plan.layout.slots(), c));
      }
    }
  };
  return sweep.reduce(plan.blocks, cost_of_lengths(plan.layout, plan.classes, query), query.zero(),
                      add);
}

}  // namespace fleetglm

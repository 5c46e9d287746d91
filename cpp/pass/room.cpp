// How far a step can go before any row leaves the range of the linear predictor.
#include "pass/reducers.hpp"

namespace fleetglm {

statistics::Room answer(Sweep& sweep, const State& state, const queries::Room& query) {
  BlockPlan plan(sweep.layout(), state);
  if (!plan.directions_use_dense()) plan.dense = DenseUse::products;
  const auto add = [&](RowBlock& block, statistics::Room& out) {
    block.predict(state.coefficients);
    block.drop_separated(plan);
    Lane move = Lane::Zero(block.size()), lengths;
    block.x.add_product(query.step.data(), move);
    const Interval valid = plan.valid;
    tabulate(lengths, block.size(), [&](Index i) {
      const double length = ((move[i] < 0 ? valid.low : valid.high) - block.eta[i]) / move[i];
      return (block.weight[i] > 0) & (length > 0) ? length : kInfinity;
    });
    for (const double length : lengths) out.merge({length});
  };
  return sweep.reduce(plan, SweepCost::of_reading(sweep.layout()), statistics::Room{}, add);
}

}  // namespace fleetglm

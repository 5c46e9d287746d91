// The QR pass, in which the tail is projected out and never made dense.
#include "pass/reducers.hpp"
#include "pass/working_rows.hpp"

namespace fleetglm {

statistics::Triangle answer(Sweep& sweep, const State& state, const queries::Triangle& query) {
  const Layout& layout = sweep.layout();
  const Index width = static_cast<Index>(query.slots.size());
  std::vector<Index> column_of(layout.slots(), -1);
  for (Index j = 0; j < width; ++j) column_of.at(query.slots[j]) = j;

  const BlockPlan plan(layout, state);
  SweepCost cost = SweepCost::of_reading(layout);
  cost.per_row += square(width) / 2;
  cost.per_merge = square(width) * width / 2;
  cost.part_bytes = 8 * square(width);

  const auto add = [&](RowBlock& block, statistics::Triangle& out) {
    WorkingRows working;
    statistics::RowSums unused;
    find_working_rows(block, plan, query.loss, query.curvature, working, unused);
    const DesignBlock& x = block.x;
    Matrix rows = Matrix::Zero(block.size(), width);
    for (Index slot = 0; slot < layout.dense; ++slot) {
      if (column_of[slot] >= 0) rows.col(column_of[slot]) = x.values(slot);
    }
    x.sparse().for_each([&](Index i, Index slot, double value) {
      if (column_of[slot] >= 0) rows(i, column_of[slot]) = value;
    });
    for (Index t = 0; t < layout.factor_count(); ++t) {
      for (Index i = 0; i < block.count; ++i) {
        const Index j = column_of[x.slots(t)[i]];
        if (j >= 0) rows(i, j) = x.multiplier(t)[i];
      }
    }
    for (Index t = layout.head_factors(); t < layout.factor_count(); ++t) {
      for (Index i = 0; i < block.count; ++i) {
        const auto means = query.level_means.col(x.slots(t)[i] - layout.head());
        rows.row(i) -= x.multiplier(t)[i] * means.transpose();
      }
    }
    const Lane root = working.weight.max(0.0).sqrt();
    rows.array().colwise() *= root;
    out.absorb(rows);
  };
  return sweep.reduce(plan, cost, statistics::Triangle{Matrix::Zero(width, width)}, add);
}

}  // namespace fleetglm

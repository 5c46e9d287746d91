// The two passes that look for separation: level by level, and along a direction.
#include "pass/reducers.hpp"

namespace fleetglm {
namespace {

void mark_levels(const RowBlock& block, const BlockPlan& plan, std::uint8_t* levels) {
  using statistics::Survey;
  const Lane sides = block.sides(plan);
  // The marks for a positive multiplier in the low two bits, for a negative one in the next two.
  std::uint8_t marks[kBlockRows];
  for (Index i = 0; i < block.count; ++i) {
    const int rising = sides[i] <= 0, falling = sides[i] >= 0;
    const int positive = rising * Survey::kResistsRising | falling * Survey::kResistsFalling;
    const int negative = falling * Survey::kResistsRising | rising * Survey::kResistsFalling;
    marks[i] = static_cast<std::uint8_t>(block.weight[i] > 0 ? positive | negative << 2 : 0);
  }
  const Layout& layout = block.x.layout();
  const Index count = block.count;
  for (Index t = 0; t < layout.factor_count(); ++t) {
    const std::int32_t* slots = block.x.slots(t);
    const double* multiplier = block.x.multiplier(t);
    const bool indicator = layout.factors[t].indicator;
    for (Index i = 0; i < count; ++i) {
      const int mark = indicator || multiplier[i] > 0 ? marks[i] & 3
                       : multiplier[i] == 0           ? 0
                                                      : marks[i] >> 2;
      // Marks rarely change, and a store on every row would chain sorted rows together.
      if (mark & ~levels[slots[i]]) levels[slots[i]] |= static_cast<std::uint8_t>(mark);
    }
  }
}

statistics::SignedRow signed_row(const DesignBlock& x, Index i, double side, double harm) {
  statistics::SignedRow row{harm, {}, {}};
  x.for_row(i, [&](Index slot, double value) {
    row.slots.push_back(slot);
    row.values.push_back(side * value);
  });
  return row;
}

}  // namespace

statistics::Survey answer(Sweep& sweep, const State& state, const queries::Survey&) {
  const Layout& layout = sweep.layout();
  BlockPlan plan(layout, state);
  if (!plan.directions_use_dense()) plan.dense = DenseUse::none;
  const double slots = layout.slots();
  const SweepCost cost{8.0 + 2.0 * layout.factor_count(), slots / 8, slots};
  statistics::Survey empty;
  empty.levels.resize(layout.slots());
  return sweep.reduce(plan, cost, empty, [&](RowBlock& block, statistics::Survey& out) {
    block.drop_separated(plan);
    out.weight += block.weight.sum();
    out.response += (block.weight * block.y).sum();
    out.absolute_response += (block.weight * block.y.abs()).sum();
    out.offset += (block.weight * block.offset).sum();
    out.offsets.merge({block.offset.minCoeff(), block.offset.maxCoeff()});
    if (!layout.factors.empty()) mark_levels(block, plan, out.levels.data());
  });
}

statistics::HarmedRows answer(Sweep& sweep, const State& state, const queries::HarmedRows& query) {
  const Layout& layout = sweep.layout();
  const BlockPlan plan(layout, state);
  const Direction move(layout, state.standardization, state.coefficients.data());
  SweepCost cost = SweepCost::of_reading(layout);
  cost.per_merge = layout.slots() + 200.0 * query.count;
  cost.part_bytes = 8.0 * layout.slots() + 16.0 * query.count * layout.dense;
  const statistics::HarmedRows empty{query.count, {}, 0, Vector::Zero(layout.slots())};
  return sweep.reduce(plan, cost, empty, [&](RowBlock& block, statistics::HarmedRows& out) {
    block.drop_separated(plan);
    const Lane sides = block.sides(plan) * block.weight.sign();
    block.x.add_transposed_product(sides, layout.factor_count(), out.total.data());
    Lane change;
    move.project(block.x, change);
    for (Index i = 0; i < block.count; ++i) {
      if (change[i] == 0 || block.weight[i] == 0) continue;
      if (change[i] * sides[i] > 0) {
        ++out.helped;
      } else if (out.would_keep(std::abs(change[i]))) {
        out.keep(signed_row(block.x, i, change[i] > 0 ? -1 : 1, std::abs(change[i])));
      }
    }
  });
}

}  // namespace fleetglm

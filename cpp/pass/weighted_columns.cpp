#include "pass/weighted_columns.hpp"

#include <numeric>

#include "pass/working_rows.hpp"

namespace fleetglm {
namespace {

void copy_by_columns(RowSource source, const BlockPlan& plan, WeightedColumns& out) {
  RowBlock block(source);
  const auto visit_entries = [&](auto visit) {
    for (Index at = 0; at < source.size(); at += plan.rows) {
      if (!block.load(at, source.size(), plan)) continue;
      block.x.sparse().for_each([&](Index i, Index slot, double value) {
        if (i < block.count) visit(block.row(i), slot, value);
      });
    }
  };
  out.starts.assign(source.layout().slots() + 1, 0);
  visit_entries([&](Index, Index slot, double) { ++out.starts[slot + 1]; });
  std::partial_sum(out.starts.begin(), out.starts.end(), out.starts.begin());
  out.rows.resize(out.starts.back());
  out.values.resize(out.starts.back());
  std::vector<Index> next = out.starts;
  visit_entries([&](Index row, Index slot, double value) {
    out.rows[next[slot]] = static_cast<std::int32_t>(row);
    out.values[next[slot]++] = value;
  });
}

}  // namespace

void weigh_columns(Sweep& sweep, const State& state, Curvature curvature, WeightedColumns& out) {
  const BlockPlan plan(sweep.layout(), state);
  if (out.starts.empty()) copy_by_columns(sweep.source(), plan, out);
  out.weights.setZero(sweep.source().rows->design.rows());
  sweep.for_each(plan, SweepCost::of_reading(sweep.layout()), [&](RowBlock& block) {
    WorkingRows working;
    statistics::RowSums unused;
    find_working_rows(block, plan, {}, curvature, working, unused);
    for (Index i = 0; i < block.count; ++i) out.weights[block.row(i)] = working.weight[i];
  });
}

}  // namespace fleetglm

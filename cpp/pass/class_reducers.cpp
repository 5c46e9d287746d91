#include "pass/class_reducers.hpp"

#include "design/level_products.hpp"
#include "pass/cells.hpp"
#include "pass/class_triangle.hpp"
#include "pass/lengths.hpp"
#include "pass/open_limits.hpp"
#include "pass/reducers.hpp"
#include "pass/working_rows.hpp"

namespace fleetglm {
namespace {

SweepCost class_cost(const ClassPlan& plan) {
  SweepCost cost = SweepCost::of_reading(plan.layout);
  cost.per_row *= plan.classes;
  return cost;
}

struct ClassSums {
  statistics::Derivatives derivatives;
  std::vector<Information> pairs;  // X'WX for each pair a <= b of predictors

  void merge(const ClassSums& other) {
    derivatives.merge(other.derivatives);
    for (std::size_t k = 0; k < pairs.size(); ++k) pairs[k] += other.pairs[k];
  }
};

void add_class_sums(const RowBlock& block, const ClassRows& rows, statistics::RowSums& sums) {
  Lane pearson = Lane::Zero(block.size()), ruled_out = pearson;
  for (std::size_t k = 0; k < rows.share.size(); ++k) {
    pearson += (rows.share[k] - rows.probability[k]).square() / rows.probability[k].max(1e-300);
    sums.expected_weight += (block.weight * rows.probability[k] * rows.complement[k]).sum();
    ruled_out = ruled_out.max(1 - rows.alive[k]);
  }
  sums.deviance += (block.weight * rows.deviance).sum();
  sums.pearson += (block.weight * pearson).sum();
  sums.separated += (ruled_out * block.read(block.rows().frequencies)).head(block.count).sum();
}

Information join_pairs(const ClassPlan& plan, std::vector<Information>& pairs) {
  const Index slots = plan.layout.slots(), size = plan.predictors * slots;
  Information out(size, size);
  auto pair = pairs.begin();
  for (Index b = 0; b < plan.predictors; ++b) {
    for (Index a = 0; a <= b; ++a, ++pair) {
      complete_level_diagonal(plan.layout, *pair);
      out.corner().block(a * slots, b * slots, slots, slots) =
          pair->written_out().corner().selfadjointView<Eigen::Upper>();
    }
  }
  return out;
}

Vector reach_by_slot(const ClassPlan& plan, const Vector& reach) {
  return plan.layout.spread_over_slots(reach).replicate(plan.predictors, 1);
}

statistics::Derivatives answer_classes(Sweep& sweep, ClassPlan& plan,
                                       const queries::Derivatives& query) {
  const Layout& layout = plan.layout;
  const Index slots = layout.slots(), factors = layout.factor_count();
  const bool diagonal = query.curvature != Curvature::none && query.detail == Detail::diagonal;
  const bool matrix = query.curvature != Curvature::none && !diagonal;
  const bool rough = is_rough(layout, query);
  if (matrix) check_dense_size(plan.predictors * slots);
  ClassSums empty;
  empty.derivatives.score.setZero(plan.predictors * slots);
  if (diagonal) empty.derivatives.diagonal.setZero(plan.predictors * slots);
  if (query.inspect) empty.derivatives.inspection.reach.setZero(layout.reaches());
  if (matrix) empty.pairs.assign(plan.predictors * (plan.predictors + 1) / 2, Information(layout));
  SweepCost cost = class_cost(plan);
  cost.per_row += empty.pairs.size() * information_cycles(layout);
  cost.per_merge =
      slots * (plan.predictors + 1.5 * empty.pairs.size() * Information::stride_for(layout));
  cost.part_bytes = 6 * cost.per_merge;

  ClassSums total = sweep.reduce(plan.blocks, cost, empty, [&](RowBlock& block, ClassSums& out) {
    statistics::Derivatives& sums = out.derivatives;
    if (query.inspect) inspect(block, plan.blocks, sums.inspection);
    const ClassRows rows = weighted_rows(block, plan, query.loss, query.curvature);
    add_class_sums(block, rows, sums.sums);
    DesignBlock& x = block.x;
    auto pair = out.pairs.begin();
    for (Index b = 0; b < plan.predictors; ++b) {
      const Lane& p = rows.probability[b];
      const Lane score =
          block.weight * (rows.share[b] * rows.complement[b] - (1 - rows.share[b]) * p);
      x.add_transposed_product(query.loss.moments ? block.weight : score, factors,
                               sums.score.data() + b * slots);
      const Lane own = block.weight * p * rows.complement[b];
      if (diagonal)
        x.add_squares(query.loss.moments ? block.weight : own, factors,
                      sums.diagonal.data() + b * slots);
      for (Index a = 0; matrix && a <= b; ++a, ++pair) {
        const Lane weight = a == b ? own : Lane(-block.weight * p * rows.probability[a]);
        add_dense_information(x, weight, rough, *pair);
        if (factors > 0 || layout.sparse > 0)
          add_level_products(x, weight, factors, x.wide_scratch, *pair);
      }
    }
  });
  statistics::Derivatives& out = total.derivatives;
  out.rough = rough;
  if (matrix) out.information = join_pairs(plan, total.pairs);
  if (query.inspect) out.inspection.reach = reach_by_slot(plan, out.inspection.reach);
  return std::move(out);
}

statistics::Triangle answer_classes(Sweep& sweep, ClassPlan& plan, const queries::Triangle& query) {
  return class_triangle(sweep, plan, query);
}

statistics::Lengths answer_classes(Sweep& sweep, ClassPlan& plan, const queries::Lengths& query) {
  return class_lengths(sweep, plan, query);
}

statistics::Cells answer_classes(Sweep& sweep, ClassPlan& plan, const queries::Cells& query) {
  return sum_by_cell(sweep, plan.blocks, query);
}

// The linear predictors have no bounds.
statistics::Room answer_classes(Sweep&, ClassPlan&, const queries::Room&) { return {}; }

// A move is harmless if it lets no class gain on an observed one.
statistics::HarmedRows answer_classes(Sweep& sweep, ClassPlan& plan,
                                      const queries::HarmedRows& query) {
  const Index slots = plan.layout.slots(), classes = plan.classes;
  std::vector<Direction> leads;
  for (Index a = 0; a < classes; ++a) {
    for (Index b = 0; b < classes; ++b)
      leads.push_back(plan.contrast(plan.state.coefficients.data(), a, b));
  }
  const auto signed_row = [&](const RowBlock& block, Index i, Index behind, Index ahead,
                              double harm) {
    statistics::SignedRow row{harm, {}, {}};
    for (const Index k : {behind, ahead}) {
      if (k >= plan.predictors) continue;
      block.x.for_row(i, [&](Index slot, double value) {
        row.slots.push_back(k * slots + slot);
        row.values.push_back(k == behind ? value : -value);
      });
    }
    return row;
  };
  const auto add = [&](RowBlock& block, statistics::HarmedRows& out) {
    const ClassRows rows(block, plan, true);
    std::vector<Lane> totals(classes, Lane::Zero(block.size()));
    Lane lead;
    for (Index a = 0; a < classes; ++a) {
      for (Index b = 0; b < classes; ++b) {
        if (a == b) continue;
        leads[a * classes + b].project(block.x, lead);
        for (Index i = 0; i < block.count; ++i) {
          if (rows.share[a][i] == 0 || rows.alive[b][i] == 0) continue;
          if (rows.share[b][i] == 0) {
            totals[a][i] += 1;
            totals[b][i] -= 1;
            out.helped += lead[i] > 0;
          }
          if (lead[i] < 0 && out.would_keep(-lead[i]))
            out.keep(signed_row(block, i, a, b, -lead[i]));
        }
      }
    }
    for (Index k = 0; k < plan.predictors; ++k) {
      block.x.add_transposed_product(totals[k], plan.layout.factor_count(),
                                     out.total.data() + k * slots);
    }
  };
  SweepCost cost = class_cost(plan);
  cost.per_merge = classes * slots + 200.0 * query.count;
  return sweep.reduce(
      plan.blocks, cost,
      statistics::HarmedRows{query.count, {}, 0, Vector::Zero(plan.predictors * slots)}, add);
}

statistics::MissingFaces answer_classes(Sweep& sweep, ClassPlan& plan,
                                        const queries::MissingFaces& query) {
  return answer(sweep, plan.state, query);
}

statistics::LogLikelihood answer_classes(Sweep& sweep, ClassPlan& plan,
                                         const queries::LogLikelihood&) {
  const auto add = [&](RowBlock& block, statistics::LogLikelihood& out) {
    const ClassRows rows(block, plan, true);
    const Lane trials = block.read(block.rows().trials);
    for (Index i = 0; i < block.count; ++i) {
      double saturated = -stirling_gap(trials[i]);
      for (const Lane& share : rows.share) saturated += stirling_gap(share[i] * trials[i]);
      out.value += block.weight[i] * (saturated / trials[i] - rows.deviance[i] / 2);
    }
  };
  return sweep.reduce(plan.blocks, class_cost(plan), statistics::LogLikelihood{}, add);
}

// With no factor in sight and no mean to start from, there is nothing to survey.
statistics::Survey answer_classes(Sweep&, ClassPlan& plan, const queries::Survey&) {
  statistics::Survey out;
  out.levels.resize(plan.state.coefficients.size());
  return out;
}

statistics::Laplace answer_classes(Sweep&, ClassPlan&, const queries::Laplace&) {
  throw std::invalid_argument("a marginal likelihood needs a family with one mean");
}

statistics::Theta answer_classes(Sweep&, ClassPlan&, const queries::Theta&) {
  throw std::invalid_argument("a multinomial has no theta");
}

}  // namespace

Statistics answer_for_classes(Sweep& sweep, const State& state, const queries::Any& query) {
  ClassPlan plan(*sweep.source().rows, state);
  return std::visit(
      [&](const auto& kind) -> Statistics { return answer_classes(sweep, plan, kind); }, query);
}

void class_probabilities(Sweep& sweep, const State& state, double* out) {
  ClassPlan plan(*sweep.source().rows, state);
  plan.blocks.zero_weights = true;
  const Index n = sweep.source().rows->design.rows();
  std::fill_n(out, n * plan.classes, kNaN);
  sweep.for_each(plan.blocks, class_cost(plan), [&](RowBlock& block) {
    const ClassRows rows(block, plan, false);
    for (Index k = 0; k < plan.classes; ++k) {
      for (Index i = 0; i < block.count; ++i) out[k * n + block.row(i)] = rows.probability[k][i];
    }
  });
}

void class_scores(Sweep& sweep, const State& state, double* out) {
  const Rows& all = *sweep.source().rows;
  const ClassPlan plan(all, state);
  const Index n = all.design.rows();
  std::fill_n(out, n * plan.predictors, 0.0);
  sweep.for_each(plan.blocks, class_cost(plan), [&](RowBlock& block) {
    const ClassRows rows(block, plan, true);
    const Lane prior = block.read(all.weights) * block.read(all.trials);
    for (Index k = 0; k < plan.predictors; ++k) {
      const Lane score =
          prior * (rows.share[k] * rows.complement[k] - (1 - rows.share[k]) * rows.probability[k]);
      for (Index i = 0; i < block.count; ++i) out[k * n + block.row(i)] = score[i];
    }
  });
}

}  // namespace fleetglm

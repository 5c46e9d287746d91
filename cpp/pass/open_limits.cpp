#include "pass/open_limits.hpp"

#include <map>
#include <utility>

#include "pass/class_rows.hpp"

namespace fleetglm {
namespace {

using Place = ConicHull::Place;

// A row's linear predictor, by its first slot in the cone, less another. Either may be absent.
struct Lead {
  static constexpr Index kNone = -1;
  Index ahead = kNone;
  Index behind = kNone;
};

// What every block of one pass needs of the cone.
struct ConePlan {
  ConePlan(const SeparatingCone& given, const Standardization& standardization)
      : cone(given), hull(given.faces, given.dimensions), centring(Vector::Zero(given.dimensions)) {
    for (Index j = 0; j < standardization.centre.size(); ++j) {
      const double shift = standardization.centre[j] * standardization.scale[j];
      for (const auto& [index, value] : cone.basis[j]) centring[index] += std::abs(value * shift);
    }
  }

  const SeparatingCone& cone;
  ConicHull hull;
  Vector centring;  // for each basis vector, the size of what centring took from its product
};

// Places one block's rows in the cone. Rows that are alike are tested once.
class ConeRows {
 public:
  ConeRows(const ConePlan& plan, const DesignBlock& x)
      : plan_(plan), x_(x), sums_(Vector::Zero(plan.cone.dimensions)), sizes_(sums_) {}

  // In the cone's basis and of length one, or empty. The next call overwrites it.
  const SparseVector& coordinates(Index i, Lead lead) {
    touched_.clear();
    if (lead.ahead != Lead::kNone) add(i, lead.ahead, 1);
    if (lead.behind != Lead::kNone) add(i, lead.behind, -1);
    std::sort(touched_.begin(), touched_.end());
    row_.clear();
    double length = 0;
    for (const Index k : touched_) {
      const double sum = std::exchange(sums_[k], 0), size = std::exchange(sizes_[k], 0);
      if (!(std::abs(sum) > kProductRounding * size + kCentringRounding * plan_.centring[k]))
        continue;
      row_.push_back({k, sum});
      length = std::hypot(length, sum);
    }
    for (Entry& entry : row_) entry.value /= length;
    return row_;
  }

  Place locate(const SparseVector& row) {
    const auto [known, fresh] = places_.try_emplace(row);
    if (fresh) known->second = plan_.hull.locate(row, work_);
    return known->second;
  }

  // `grows` says whether the fit's own directions send the lead to infinity, or leave it finite.
  bool is_open(Index i, Lead lead, bool grows) {
    const SparseVector& row = coordinates(i, lead);
    return !row.empty() && (!grows || locate(row) == Place::outside);
  }

 private:
  void add(Index i, Index first_slot, double sign) {
    x_.for_row(i, [&](Index slot, double x) {
      for (const auto& [k, value] : plan_.cone.basis[first_slot + slot]) {
        if (sizes_[k] == 0) touched_.push_back(k);
        sums_[k] += sign * x * value;
        sizes_[k] += std::abs(x * value);
      }
    });
  }

  const ConePlan& plan_;
  const DesignBlock& x_;
  Vector sums_, sizes_;  // zero between rows
  std::vector<Index> touched_;
  SparseVector row_;
  std::map<SparseVector, Place> places_;
  double work_ = 0;
};

Lead lead_towards(double limit, Index first_slot) {
  return limit < 0 ? Lead{Lead::kNone, first_slot} : Lead{first_slot, Lead::kNone};
}

// Calls visit(lead, grows) for the lead of class `ahead` over each other class.
template <class Visit>
void for_class_leads(const ClassPlan& plan, const ClassRows& rows, Index i, Index ahead,
                     Visit visit) {
  const auto first_slot = [&](Index k) {
    return k < plan.predictors ? k * plan.layout.slots() : Lead::kNone;
  };
  for (Index k = 0; k < plan.classes; ++k) {
    if (k != ahead) visit(Lead{first_slot(ahead), first_slot(k)}, rows.alive[k][i] == 0);
  }
}

// Classes that keep some probability move together, so any one of them stands for the rest.
Index first_alive(const ClassRows& rows, Index i) {
  Index k = 0;
  while (k + 1 < std::ssize(rows.alive) && rows.alive[k][i] == 0) ++k;
  return k;
}

SweepCost cone_cost(const Layout& layout, Index leads) {
  constexpr double kCyclesToLocate = 300;
  SweepCost cost = SweepCost::of_reading(layout);
  cost.per_row = leads * (4 * cost.per_row + kCyclesToLocate);
  return cost;
}

void note_face(ConeRows& cone, Index i, Lead lead, bool grows, statistics::MissingFaces& out) {
  const SparseVector& row = cone.coordinates(i, lead);
  if (row.empty()) return;
  if (!grows) {
    out.spoilt = true;
    return;
  }
  ++out.rows;
  std::uint64_t hash = 0;
  for (const auto& [index, value] : row) hash = scramble(folded(hash + index, value));
  if (out.would_keep(hash) && cone.locate(row) == Place::outside) out.keep({hash, row});
}

}  // namespace

void blank_open_rows(Sweep& sweep, const State& state, const SeparatingCone& cone, Index first_slot,
                     double* values) {
  if (cone.dimensions == 0) return;
  BlockPlan plan(sweep.layout(), state);
  plan.zero_weights = true;
  const ConePlan cone_plan(cone, state.standardization);
  sweep.for_each(plan, cone_cost(sweep.layout(), 1), [&](RowBlock& block) {
    block.find_limits(plan);
    ConeRows placed(cone_plan, block.x);
    for (Index i = 0; i < block.count; ++i) {
      const double limit = block.limit[i];
      if (placed.is_open(i, lead_towards(limit, first_slot), limit != 0))
        values[block.row(i)] = kNaN;
    }
  });
}

void blank_open_classes(Sweep& sweep, const State& state, const SeparatingCone& cone,
                        double* probabilities) {
  if (cone.dimensions == 0) return;
  ClassPlan plan(*sweep.source().rows, state);
  plan.blocks.zero_weights = true;
  const ConePlan cone_plan(cone, state.standardization);
  const Index n = sweep.source().rows->design.rows();
  sweep.for_each(plan.blocks, cone_cost(plan.layout, plan.classes), [&](RowBlock& block) {
    const ClassRows rows(block, plan, false);
    ConeRows placed(cone_plan, block.x);
    for (Index i = 0; i < block.count; ++i) {
      bool open = false;
      for_class_leads(plan, rows, i, first_alive(rows, i), [&](Lead lead, bool grows) {
        open = open || placed.is_open(i, lead, grows);
      });
      for (Index k = 0; open && k < plan.classes; ++k) probabilities[k * n + block.row(i)] = kNaN;
    }
  });
}

statistics::MissingFaces answer(Sweep& sweep, const State& state,
                                const queries::MissingFaces& query) {
  using statistics::MissingFaces;
  if (std::ssize(query.cone.basis) != state.coefficients.size()) {
    throw std::invalid_argument("the request was made for another design");
  }
  const ConePlan cone_plan(query.cone, state.standardization);
  SweepCost cost = cone_cost(sweep.layout(), families::outcome_count(state.likelihood.family));
  cost.per_merge = 200.0 * query.count;
  cost.part_bytes = 256.0 * query.count;
  MissingFaces empty;
  empty.limit = query.count;
  if (state.likelihood.joint()) {
    const ClassPlan plan(*sweep.source().rows, state);
    return sweep.reduce(plan.blocks, cost, empty, [&](RowBlock& block, MissingFaces& out) {
      const ClassRows rows(block, plan, false);
      ConeRows placed(cone_plan, block.x);
      for (Index i = 0; i < block.count; ++i) {
        for_class_leads(plan, rows, i, first_alive(rows, i),
                        [&](Lead lead, bool grows) { note_face(placed, i, lead, grows, out); });
      }
    });
  }
  const BlockPlan plan(sweep.layout(), state);
  return sweep.reduce(plan, cost, empty, [&](RowBlock& block, MissingFaces& out) {
    block.find_limits(plan);
    ConeRows placed(cone_plan, block.x);
    for (Index i = 0; i < block.count; ++i) {
      note_face(placed, i, lead_towards(block.limit[i], 0), block.limit[i] != 0, out);
    }
  });
}

}  // namespace fleetglm

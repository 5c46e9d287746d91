#include "pass/score_screen.hpp"

#include "pass/sampling.hpp"
#include "pass/working_rows.hpp"

namespace fleetglm {
namespace {

constexpr std::size_t kMostRemembered = 6;
// Picking out a column costs several times as much as reading it with the rest.
constexpr Index kColumnsPerDoubt = 12;
// A direction that is new by less than this share would have products that are mostly rounding.
constexpr double kLeastNovelty = 1e-5;
constexpr Index kPackedValues = 1 << 15;
constexpr Index kFewestRows = 64;  // in a block

struct SlotSums {
  Vector sums;

  void merge(const SlotSums& other) { sums += other.sums; }
};

Index packed_rows(const Layout& layout) {
  return std::clamp<Index>(kPackedValues / std::max<Index>(layout.dense, 1) / 16 * 16, kFewestRows,
                           kBlockRows);
}

// For each slot, the sum that add(block, out) makes of the rows that count.
template <class Add>
Vector sum_by_slot(Sweep& sweep, const Standardization& standardization, Add add) {
  const Layout& layout = sweep.layout();
  const State state{{}, standardization, {}, {}};
  BlockPlan plan(layout, state);
  plan.dense = DenseUse::products;
  plan.rows = kFewestRows;
  SweepCost cost = SweepCost::of_reading(layout);
  cost.per_merge = 4.0 * layout.slots();
  cost.part_bytes = 8.0 * layout.slots();
  return sweep
      .reduce(plan, cost, SlotSums{Vector::Zero(layout.slots())},
              [&](RowBlock& block, SlotSums& out) { add(block, out.sums.data()); })
      .sums;
}

Vector products_with(Sweep& sweep, const Standardization& standardization, const Vector& by_row) {
  return sum_by_slot(sweep, standardization, [&](RowBlock& block, double* out) {
    Lane values = Lane::Zero(block.size());
    for (Index i = 0; i < block.count; ++i) values[i] = by_row[block.row(i)];
    block.x.add_transposed_product(values, sweep.layout().factor_count(), out);
  });
}

Vector column_lengths(Sweep& sweep, const Standardization& standardization) {
  return sum_by_slot(sweep, standardization,
                     [&](RowBlock& block, double* out) {
                       Lane ones = Lane::Zero(block.size());
                       ones.head(block.count).setOnes();
                       block.x.add_squares(ones, sweep.layout().factor_count(), out);
                     })
      .cwiseSqrt();
}

// A sweep over some of another's columns.
class Narrowed {
 public:
  Narrowed(Sweep& all, const Mask& slots, ColumnCache& cache)
      : whole_(all.layout()),
        subset_(*all.source().rows, whole_.to_positions(slots), cache),
        sweep({&subset_.rows(), all.source().selection}, all.threads(), all.interrupt_check()) {}

  template <class Values>
  Values narrow(const Values& by_slot) const {
    return sweep.layout().to_slots(whole_.to_positions(by_slot));
  }

  Standardization narrow(const Standardization& given) const {
    const auto dense = [&](const Vector& values) -> Vector {
      Vector padded = Vector::Zero(whole_.slots());
      padded.head(whole_.dense) = values;
      return narrow(padded).head(sweep.layout().dense);
    };
    return {dense(given.centre), dense(given.scale)};
  }

  template <class Values>
  Values widen(const Values& by_slot) const {
    return whole_.to_slots(sweep.layout().to_positions(by_slot));
  }

 private:
  const Layout& whole_;
  ColumnSubset subset_;

 public:
  Sweep sweep;
};

}  // namespace

ScoreScreen::ScoreScreen(Sweep& sweep, ColumnCache& columns)
    : sweep_(sweep), columns_(columns), own_(probe_standardization(sweep.source(), true)) {}

Vector ScoreScreen::score(const State& state, const Vector& limits) {
  const Vector residuals = find_residuals(state);
  const double total = residuals.sum();
  if (basis_.size() > 1) {
    if (lengths_.size() == 0) lengths_ = column_lengths(sweep_, own_);
    Known near = project(residuals);
    const Vector errors = rescaled(lengths_ * near.residuals.norm(), 0, state.standardization);
    const Vector most = rescaled(near.products, total, state.standardization).cwiseAbs() + errors;
    if (read_doubtful(!(most.array() < limits.array()), residuals, near.products)) {
      return rescaled(std::move(near.products), total, state.standardization);
    }
  }
  Vector products = products_with(sweep_, own_, residuals);
  if (products.allFinite()) remember({residuals, products});
  return rescaled(std::move(products), total, state.standardization);
}

// Each row's score, or 0 if it does not count.
Vector ScoreScreen::find_residuals(const State& state) {
  Mask used = state.coefficients.array() != 0;
  if (state.directions.cols() > 0) used = used || (state.directions.array() != 0).rowwise().any();
  Narrowed few(sweep_, used, columns_);
  const State narrow{state.likelihood, few.narrow(state.standardization),
                     few.narrow(state.coefficients),
                     state.directions.cols() > 0 ? few.narrow(state.directions) : Matrix()};
  BlockPlan plan(few.sweep.layout(), narrow);
  plan.rows = packed_rows(few.sweep.layout());
  Vector residuals = Vector::Zero(sweep_.source().rows->design.rows());
  few.sweep.for_each(plan, SweepCost::of_reading(few.sweep.layout()), [&](RowBlock& block) {
    WorkingRows working;
    statistics::RowSums unused;
    find_working_rows(block, plan, {}, Curvature::none, working, unused);
    for (Index i = 0; i < block.count; ++i) residuals[block.row(i)] = working.score[i];
  });
  return residuals;
}

// What the basis leaves of the residuals, and the products of the rest.
ScoreScreen::Known ScoreScreen::project(const Vector& residuals) const {
  Known out{residuals, Vector::Zero(sweep_.layout().slots())};
  for (const Known& known : basis_) {
    const double share = known.residuals.dot(out.residuals);
    out.residuals -= share * known.residuals;
    out.products += share * known.products;
  }
  return out;
}

// Returns false, and does nothing, if they are too many.
bool ScoreScreen::read_doubtful(const Mask& doubtful, const Vector& residuals, Vector& products) {
  const Index dense = sweep_.layout().dense;
  if (kColumnsPerDoubt * doubtful.head(dense).count() > dense) return false;
  Narrowed few(sweep_, doubtful, columns_);
  const Vector exact = few.widen(products_with(few.sweep, few.narrow(own_), residuals));
  products = few.widen(few.sweep.layout().present()).select(exact, products);
  return true;
}

void ScoreScreen::remember(Known newest) {
  if (recent_.size() == kMostRemembered) recent_.pop_back();
  recent_.insert(recent_.begin(), std::move(newest));
  basis_.clear();
  for (const Known& known : recent_) {
    const Known near = project(known.residuals);
    const double length = near.residuals.norm();
    if (!(length > kLeastNovelty * known.residuals.norm())) continue;
    basis_.push_back({near.residuals / length, (known.products - near.products) / length});
  }
}

// `total` is the sum of the residuals, by which a change of centre moves a score.
Vector ScoreScreen::rescaled(Vector products, double total, const Standardization& wanted) const {
  auto dense = products.head(own_.scale.size()).array();
  dense = (dense / own_.scale.array() + total * (own_.centre - wanted.centre).array()) *
          wanted.scale.array();
  return products;
}

}  // namespace fleetglm

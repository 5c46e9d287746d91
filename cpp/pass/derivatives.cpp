// The fused pass: predictor, mean, weight, deviance, score and X'WX, one block at a time.
#include "design/products.hpp"
#include "pass/parallel.hpp"
#include "pass/reducers.hpp"
#include "pass/working_rows.hpp"

namespace fleetglm {
namespace {

// With more entries than this for the largest factor, a segment keeps its rows instead of sums of
// its own, and threads that each own some levels add them straight to the total.
constexpr Index kMostCopiedEntries = 1 << 15;
constexpr Index kLeastSharedMerge = 1 << 16;
// A block of this many values stays in the second-level cache between the pass's steps.
constexpr Index kBlockValues = 1 << 14;

class DerivativePass {
 public:
  DerivativePass(Sweep& sweep, const State& state, const queries::Derivatives& query)
      : sweep_(sweep),
        layout_(sweep.layout()),
        query_(query),
        plan_(layout_, state),
        height_(query.curvature == Curvature::none ? 0 : information_rows(layout_)),
        deferred_(layout_.tail() * (height_ + 1) > kMostCopiedEntries) {
    // X'WX wants long columns more than it wants the cache.
    if (height_ == 0 && layout_.dense * kBlockRows > kBlockValues) {
      plan_.rows = round_up(kBlockValues / layout_.dense + 1, 32);
    }
  }

  statistics::Derivatives run() {
    if (height_ > 0) check_information_size(layout_);
    clear(total_, layout_.slots());
    sweep_.run(plan_, cost(),
               {[this](Index count) { parts_.resize(count); },
                [this](Index part) {
                  clear(parts_[part].sums, part_slots());
                  parts_[part].rows.clear();
                },
                [this](Index part, RowBlock& block) { add(block, parts_[part]); },
                [this](Index count) { merge(count); }});
    return std::move(total_);
  }

 private:
  struct alignas(64) Part {
    statistics::Derivatives sums;
    LevelRows rows;
  };

  Index part_slots() const { return deferred_ ? layout_.head() : layout_.slots(); }

  SweepCost cost() const {
    SweepCost cost = SweepCost::of_reading(layout_);
    if (height_ > 0) cost.per_row += information_cycles(layout_);
    cost.per_merge = 1.5 * part_slots() * (height_ + 1);
    cost.part_bytes = 8.0 * part_slots() * (height_ + 1);
    if (deferred_) cost.part_bytes_per_row = LevelRows::bytes_per_row(layout_);
    return cost;
  }

  void clear(statistics::Derivatives& sums, Index slots) const {
    sums.sums = {};
    sums.inspection = {};
    if (query_.inspect) sums.inspection.reach.setZero(layout_.dense + layout_.factor_count());
    sums.score.setZero(slots);
    sums.information.setZero(height_, height_ > 0 ? slots : 0);
  }

  void add(RowBlock& block, Part& part) const {
    statistics::Derivatives& sums = part.sums;
    if (query_.inspect) inspect(block, plan_, sums.inspection);
    WorkingRows working;
    find_working_rows(block, plan_, query_.loss, query_.curvature, working, sums.sums);

    const Index direct_factors = layout_.factor_count() - (deferred_ ? 1 : 0);
    block.x.add_transposed_product(working.score, direct_factors, sums.score.data());
    if (height_ == 0) {
      if (deferred_) part.rows.append(block.x, working.score, nullptr);
      return;
    }
    add_dense_products(block.x, working.weight, sums.information);
    if (layout_.factors.empty()) return;
    if (!deferred_) part.rows.clear();
    const Index first = part.rows.count();
    part.rows.append(block.x, working.score, &working.weight);
    part.rows.add_products(layout_, first, direct_factors, sums.information);
  }

  void merge(Index count) {
    const Index slots = part_slots();
    for (Index k = 0; k < count; ++k) {
      total_.sums.merge(parts_[k].sums.sums);
      total_.inspection.merge(parts_[k].sums.inspection);
      total_.score.head(slots) += parts_[k].sums.score;
    }
    const bool shared = deferred_ || count * slots * height_ > kLeastSharedMerge;
    const int owners = shared ? sweep_.threads() : 1;
    parallel_for(owners, owners, [&](Index owner, int) {
      const Index first = slots * owner / owners, width = slots * (owner + 1) / owners - first;
      for (Index k = 0; k < count; ++k) {
        if (height_ > 0) {
          total_.information.middleCols(first, width) +=
              parts_[k].sums.information.middleCols(first, width);
        }
        if (deferred_) {
          parts_[k].rows.add_owned(layout_, static_cast<int>(owner), owners, total_.score,
                                   total_.information);
        }
      }
    });
  }

  Sweep& sweep_;
  const Layout& layout_;
  const queries::Derivatives& query_;
  BlockPlan plan_;
  const Index height_;
  const bool deferred_;
  statistics::Derivatives total_;
  std::vector<Part> parts_;
};

}  // namespace

double information_cycles(const Layout& layout) {
  const double dense = layout.dense, factors = layout.factor_count();
  return 5 + dense + dense * dense / 14 + factors * (6 + factors + dense);
}

statistics::Derivatives answer(Sweep& sweep, const State& state,
                               const queries::Derivatives& query) {
  return DerivativePass(sweep, state, query).run();
}

}  // namespace fleetglm

// The fused pass: predictor, mean, weight, deviance, score and X'WX, one block at a time.
#include "design/level_products.hpp"
#include "design/products.hpp"
#include "pass/parallel.hpp"
#include "pass/reducers.hpp"
#include "pass/working_rows.hpp"

namespace fleetglm {
namespace {

constexpr Index kLeastSharedMerge = 1 << 16;
// A block of this many values stays in the second-level cache between the pass's steps.
constexpr Index kBlockValues = 1 << 14;
constexpr Index kTurnedValues = 1 << 12;
// With fewer dense columns, X'WX is over too soon to gain from single precision, or to fetch the
// next block by itself.
constexpr Index kLeastWideDense = 24;

class DerivativePass {
 public:
  DerivativePass(Sweep& sweep, const State& state, const queries::Derivatives& query)
      : sweep_(sweep),
        layout_(sweep.layout()),
        query_(query),
        plan_(layout_, state),
        height_(query.curvature == Curvature::none || query.detail == Detail::diagonal
                    ? 0
                    : Information::stride_for(layout_)),
        deferred_(layout_.tail_factors == 1 && layout_.tail() * (height_ + 1) > kMostCopiedEntries),
        rough_(is_rough(layout_, query)) {
    if (height_ > 0 && layout_.dense >= kLeastWideDense) plan_.dense = DenseUse::squares;
    if (query.jeffreys.strength > 0) plan_.dense = DenseUse::columns;
    if (height_ == 0 && !query.inspect && query.jeffreys.strength == 0 &&
        !plan_.directions_use_dense()) {
      plan_.dense = DenseUse::products;
    }
    const bool by_row = RowMajorView::suits(sweep.source().rows->design);
    // X'WX wants long columns more than it wants the cache.
    if (layout_.dense * kBlockRows > kBlockValues) {
      const Index fewest = height_ == 0                           ? (by_row ? 16 : 64)
                           : rough_ || layout_.dense < kBlockRows ? kBlockRows
                                                                  : kBlockRows / 2;
      plan_.rows = std::max(fewest, kBlockValues / layout_.dense / 16 * 16);
    }
    // Rows that are turned into columns and read only once or twice should not leave the first
    // level.
    if (height_ == 0 && plan_.dense == DenseUse::columns && by_row) {
      plan_.rows = std::clamp<Index>(kTurnedValues / layout_.dense / 16 * 16, 16, plan_.rows);
    }
  }

  statistics::Derivatives run() {
    if (height_ > 0) check_information_size(layout_);

    sweep_.run(plan_, cost(),
               {[this](Index count) { parts_.resize(count); },
                [this](Index part) {
                  clear(parts_[part].sums, part_slots());
                  parts_[part].rows.clear();
                },
                [this](Index part, RowBlock& block) { add(block, parts_[part]); },
                [this](Index count) { merge(count); }});
    if (!started_) clear(total_, layout_.slots());
    total_.rough = rough_;
    if (height_ > 0) complete_level_diagonal(layout_, total_.information);
    return std::move(total_);
  }

 private:
  struct Part {
    statistics::Derivatives sums;
    DeferredRows rows;
    std::byte apart[64];  // from the next thread's; an aligned allocation would be slower
  };

  Index part_slots() const { return deferred_ ? layout_.head() : layout_.slots(); }

  SweepCost cost() const {
    SweepCost cost = SweepCost::of_reading(layout_);
    if (height_ > 0) cost.per_row += information_cycles(layout_);
    cost.per_row *= 1 + query_.jeffreys.root.cols() / 8.0;
    cost.per_merge = 1.5 * part_slots() * (height_ + 1);
    cost.part_bytes = 8.0 * part_slots() * (height_ + 1);
    if (deferred_) cost.part_bytes_per_row = DeferredRows::bytes_per_row(layout_);
    return cost;
  }

  void clear(statistics::Derivatives& sums, Index slots) const {
    sums.sums = {};
    sums.inspection = {};
    if (query_.inspect) sums.inspection.reach.setZero(layout_.reaches());
    sums.score.setZero(slots);
    if (query_.detail == Detail::diagonal) sums.diagonal.setZero(slots);
    if (height_ > 0) sums.information.set_zero(layout_.head(), slots, layout_.block());
    sums.information.couplings = {};
  }

  void add(RowBlock& block, Part& part) const {
    statistics::Derivatives& sums = part.sums;
    if (query_.inspect) inspect(block, plan_, sums.inspection);
    WorkingRows working;
    find_working_rows(block, plan_, query_.loss, query_.curvature, working, sums.sums);

    if (query_.jeffreys.strength > 0) add_jeffreys(block, working);
    const Index direct_factors = layout_.factor_count() - (deferred_ ? 1 : 0);
    block.x.add_transposed_product(working.score, direct_factors, sums.score.data());
    if (query_.detail == Detail::diagonal) {
      block.x.add_squares(working.weight, direct_factors, sums.diagonal.data());
    } else if (height_ > 0) {
      if (plan_.dense == DenseUse::squares) block.x.lookahead.release();
      DesignBlock& x = block.x;
      add_dense_information(x, working.weight, rough_, sums.information);
      if (layout_.factors.empty() && layout_.sparse == 0) return;
      add_level_products(block.x, working.weight, direct_factors, block.x.wide_scratch,
                         sums.information);
      if (layout_.absorbed) add_couplings(x, working.weight, sums.information.couplings);
    }
    if (deferred_) {
      part.rows.append(block.x, working.score,
                       query_.curvature == Curvature::none ? nullptr : &working.weight,
                       height_ > 0 ? &block.x.wide_scratch : nullptr);
    }
  }

  // The exact second derivative is a sum over pairs of rows. Leverage times the weight stands in.
  void add_jeffreys(RowBlock& block, WorkingRows& working) const {
    const Jeffreys& prior = query_.jeffreys;
    const Lane leverage =
        prior.strength * working.weight * block.quadratic_forms(prior.root, prior.diagonal);
    Lane slopes;
    plan_.state.likelihood.information_slopes(block.eta, slopes);
    working.score += leverage * slopes / 2;
    if (!plan_.state.likelihood.template is<families::Binomial>()) return;
    working.weight += leverage * working.weight / block.weight.max(1e-300);
  }

  void merge(Index count) {
    const Index slots = part_slots();
    Index begin = 0;
    if (!std::exchange(started_, true)) {
      deferred_ ? clear(total_, layout_.slots()) : void(total_ = std::move(parts_[begin++].sums));
    }
    if (begin == count) return;
    for (Index k = begin; k < count; ++k) {
      total_.sums.merge(parts_[k].sums.sums);
      total_.inspection.merge(parts_[k].sums.inspection);
      total_.score.head(slots) += parts_[k].sums.score;
      if (query_.detail == Detail::diagonal) total_.diagonal.head(slots) += parts_[k].sums.diagonal;
      std::ranges::move(parts_[k].sums.information.couplings.pieces,
                        std::back_inserter(total_.information.couplings.pieces));
    }
    const bool shared = deferred_ || count * slots * height_ > kLeastSharedMerge;
    const int owners = shared ? sweep_.threads() : 1;
    parallel_for(owners, owners, [&](Index owner, int) {
      const Index first = slots * owner / owners, width = slots * (owner + 1) / owners - first;
      for (Index k = begin; k < count; ++k) {
        if (height_ > 0) total_.information.add_columns(parts_[k].sums.information, first, width);
        if (deferred_) {
          parts_[k].rows.add_owned(layout_, static_cast<int>(owner), owners, total_.score,
                                   total_.diagonal, total_.information);
        }
      }
    });
  }

  Sweep& sweep_;
  const Layout& layout_;
  const queries::Derivatives& query_;
  BlockPlan plan_;
  const Index height_;  // the values in each column of the information, or 0 if none is wanted
  const bool deferred_;
  const bool rough_;
  bool started_ = false;
  statistics::Derivatives total_;
  std::vector<Part> parts_;
};

}  // namespace

bool is_rough(const Layout& layout, const queries::Derivatives& query) {
  return query.detail == Detail::rough && layout.dense >= kLeastWideDense && !layout.absorbed;
}

void add_dense_information(DesignBlock& x, const Lane& weight, bool rough, Information& out) {
  if (rough) return add_rough_dense_products(x, weight, x.lookahead, x.narrow_scratch, out);
  add_dense_products(x, weight, x.lookahead, out);
}

double information_cycles(const Layout& layout) {
  const double dense = layout.dense, factors = layout.factor_count();
  const double cache_misses =
      layout.tail() * layout.head() > kMostCopiedEntries ? 20 * factors + 3 * dense : 0;
  const double products = dense * dense / (layout.dense >= kLeastWideDense ? 22 : 13);
  return 8 + products + 2 * square(layout.sparse_per_row) + factors * (2 + factors + dense / 2) +
         cache_misses;
}

statistics::Derivatives answer(Sweep& sweep, const State& state,
                               const queries::Derivatives& query) {
  return DerivativePass(sweep, state, query).run();
}

}  // namespace fleetglm

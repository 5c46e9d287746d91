#include "pass/head_start.hpp"

#include <array>
#include <utility>

#include "design/level_products.hpp"
#include "design/products.hpp"

namespace fleetglm {
namespace {

constexpr Index kMostFree = 32;
constexpr Index kMostSlots = 96;
// Newton's next step is less than the square of this, and so within the usual tolerance.
constexpr double kLastMove = 1.5e-4;
constexpr double kLeastPivotShare = 1e-8;

// The free slots' equations, solved as L D L'. Their size is a constant where it is small, as the
// loops then cost more than what is in them.
template <Index FixedSize>
bool solve_equations(Index count, const Index* slots, const Information& information,
                     const double* score, double* step) {
  const Index size = FixedSize > 0 ? FixedSize : count;
  double lower[kMostFree][kMostFree], scaled[kMostFree], inverses[kMostFree], x[kMostFree];
#pragma GCC unroll 8
  for (Index j = 0; j < size; ++j) {
    const double diagonal = information.diagonal(slots[j]);
    double pivot = diagonal, right = score[slots[j]];
#pragma GCC unroll 8
    for (Index i = 0; i < j; ++i) {
      double entry = slots[i] < information.head() ? information.column(slots[j])[slots[i]] : 0;
#pragma GCC unroll 8
      for (Index k = 0; k < i; ++k) entry -= lower[i][k] * scaled[k];
      scaled[i] = entry;
      lower[j][i] = entry * inverses[i];
      pivot -= entry * lower[j][i];
      right -= lower[j][i] * x[i];
    }
    if (!(pivot > kLeastPivotShare * diagonal)) return false;
    inverses[j] = 1 / pivot;
    x[j] = right;
  }
#pragma GCC unroll 8
  for (Index j = size - 1; j >= 0; --j) {
    x[j] *= inverses[j];
#pragma GCC unroll 8
    for (Index i = size - 1; i > j; --i) x[j] -= lower[i][j] * x[i];
    step[slots[j]] = x[j];
  }
  return true;
}

constexpr std::array kSolvers{solve_equations<0>, solve_equations<1>, solve_equations<2>,
                              solve_equations<3>, solve_equations<4>, solve_equations<5>,
                              solve_equations<6>, solve_equations<7>, solve_equations<8>};

class BareNewton {
 public:
  BareNewton(RowBlock& block, const BlockPlan& plan, const Mask& free)
      : block_(block),
        plan_(plan),
        layout_(block.x.layout()),
        likelihood_(plan.state.likelihood),
        information_(layout_) {
    for (Index slot = 0; slot < layout_.slots(); ++slot) {
      if (free[slot]) free_[count_++] = slot;
    }
  }

  std::optional<HeadStart> run(int most_steps) {
    HeadStart out{plan_.state.coefficients, 0};
    block_.predict(plan_.state.coefficients);
    if (layout_.intercept && free_[0] == 0) {
      const double shift = shift_to_mean();
      out.coefficients[0] += shift;
      block_.eta += shift;
    }
    const bool unitless = likelihood_.unitless();
    double step[kMostSlots], last_move = kInfinity;
    std::fill_n(step, layout_.slots(), 0.0);
    while (++out.steps <= most_steps && in_range() && find_step(step)) {
      const Lane before = block_.eta;
      block_.x.add_product(step, block_.eta);
      out.coefficients += Eigen::Map<const Vector>(step, layout_.slots());
      const double move =
          (block_.eta - before).abs().maxCoeff() / (unitless ? 1 : block_.eta.abs().maxCoeff());
      if (move <= kLastMove) return out;
      if (!(move < std::exchange(last_move, move))) break;
    }
    return std::nullopt;
  }

 private:
  double shift_to_mean() const {
    const double weight = block_.weight.sum();
    return likelihood_.predictor((block_.weight * block_.y).sum() / weight) -
           (block_.weight * block_.eta).sum() / weight;
  }

  bool in_range() const {
    return !plan_.valid.bounded() || (plan_.valid.contains(block_.eta.minCoeff()) &&
                                      plan_.valid.contains(block_.eta.maxCoeff()));
  }

  bool find_step(double* step) {
    Lane residual, weight;
    likelihood_.newton_terms(block_.y, block_.eta, residual, weight);
    residual *= block_.weight;
    weight *= block_.weight;

    DesignBlock& x = block_.x;
    double score[kMostSlots];
    std::fill_n(score, layout_.slots(), 0.0);
    x.add_transposed_product(residual, layout_.factor_count(), score);
    information_.set_zero();
    add_dense_products(x, weight, x.lookahead, information_);
    if (!layout_.factors.empty() || layout_.sparse > 0) {
      add_level_products(x, weight, layout_.factor_count(), x.wide_scratch, information_);
      complete_level_diagonal(layout_, information_);
    }
    return kSolvers[count_ < std::ssize(kSolvers) ? count_ : 0](count_, free_, information_, score,
                                                                step);
  }

  RowBlock& block_;
  const BlockPlan& plan_;
  const Layout& layout_;
  const Likelihood& likelihood_;
  Information information_;
  Index free_[kMostFree];
  Index count_ = 0;
};

}  // namespace

std::optional<HeadStart> find_head_start(Sweep& sweep, const State& state, const Mask& free,
                                         int most_steps) {
  const Index count = free.count();
  if (sweep.source().size() > kBlockRows || sweep.layout().slots() > kMostSlots || count == 0 ||
      count > kMostFree || state.directions.cols() > 0) {
    return std::nullopt;
  }
  const BlockPlan plan(sweep.layout(), state);
  RowBlock* block = sweep.only_block(plan);
  return block ? BareNewton(*block, plan, free).run(most_steps) : std::nullopt;
}

}  // namespace fleetglm

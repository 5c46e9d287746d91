#include "pass/resident_block.hpp"

#include "design/level_products.hpp"
#include "design/products.hpp"

namespace fleetglm {
namespace {

class ResidentBlock final : public ResidentRows {
 public:
  ResidentBlock(RowBlock& block, const BlockPlan& plan)
      : block_(block),
        likelihood_(plan.state.likelihood),
        valid_(plan.valid),
        unitless_(likelihood_.unitless()) {
    block_.predict(plan.state.coefficients);
  }

  double shift_to_mean() override {
    const double weight = block_.weight.sum();
    const double shift = likelihood_.predictor((block_.weight * block_.y).sum() / weight) -
                         (block_.weight * block_.eta).sum() / weight;
    block_.eta += shift;
    return shift;
  }

  double move(const double* change) override {
    const Lane before = block_.eta;
    block_.x.add_product(change, block_.eta);
    return (block_.eta - before).abs().maxCoeff() / (unitless_ ? 1 : block_.eta.abs().maxCoeff());
  }

  bool differentiate(double* score, Information& information) override {
    if (valid_.bounded() &&
        !(valid_.contains(block_.eta.minCoeff()) && valid_.contains(block_.eta.maxCoeff()))) {
      return false;
    }
    Lane residual, weight;
    likelihood_.newton_terms(block_.y, block_.eta, residual, weight);
    residual *= block_.weight;
    weight *= block_.weight;

    DesignBlock& x = block_.x;
    const Layout& layout = x.layout();
    std::fill_n(score, layout.slots(), 0.0);
    x.add_transposed_product(residual, layout.factor_count(), score);
    information.set_zero();
    add_dense_products(x, weight, x.lookahead, information);
    if (!layout.factors.empty() || layout.sparse > 0) {
      add_level_products(x, weight, layout.factor_count(), x.wide_scratch, information);
      complete_level_diagonal(layout, information);
    }
    return true;
  }

 private:
  RowBlock& block_;
  const Likelihood& likelihood_;
  const Interval valid_;
  const bool unitless_;
};

}  // namespace

std::unique_ptr<ResidentRows> load_resident_block(Sweep& sweep, const State& state) {
  if (sweep.source().size() > kBlockRows || state.directions.cols() > 0) return nullptr;
  const BlockPlan plan(sweep.layout(), state);
  RowBlock* block = sweep.only_block(plan);
  return block ? std::make_unique<ResidentBlock>(*block, plan) : nullptr;
}

}  // namespace fleetglm

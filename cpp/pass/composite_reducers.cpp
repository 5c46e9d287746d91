#include "pass/composite_reducers.hpp"

#include "design/level_products.hpp"
#include "design/products.hpp"
#include "pass/leverages.hpp"
#include "pass/reducers.hpp"
#include "pass/working_rows.hpp"

namespace fleetglm {

namespace {

using composites::Predictors;
using composites::Terms;

// Each predictor is the whole design times coefficients of its own, most of them zero.
class CompositePlan {
 public:
  CompositePlan(const Design& design, const State& state)
      : family(std::get<families::Composite>(state.likelihood.family)),
        layout(design.layout()),
        count(family.count()),
        link_(state.likelihood.link),
        plain_{{}, state.standardization, {}, {}},
        blocks(layout, plain_) {
    if (std::ssize(design.owners) != layout.coefficients)
      throw std::invalid_argument("each coefficient must belong to a predictor");
    sources_.assign(count, std::vector<Index>(layout.slots(), -1));
    for (Index slot = 0; slot < layout.slots(); ++slot) {
      if (layout.positions[slot] < 0) continue;
      const Index owner = design.owners[layout.positions[slot]];
      sources_.at(owner)[slot] = slot;
      // A class's threshold is also the lower one of the next class.
      if (family.is_ordinal() && owner == 1) sources_[2].at(slot + 1) = slot;
    }
    for (Index t = 0; t < layout.factor_count(); ++t) {
      if (sources_[1][layout.factors[t].first] >= 0) threshold_factor = t;
    }
    for (const auto& own : sources_) {
      coefficients_.push_back(Vector::NullaryExpr(layout.slots(), [&](Index slot) {
        return own[slot] < 0 ? 0 : state.coefficients[own[slot]];
      }));
    }
  }

  Predictors predictors(RowBlock& block) const {
    Predictors eta;
    block.predict(coefficients_[0]);
    eta[0] = block.eta;
    for (Index k = 1; k < count; ++k)
      block.x.add_product(coefficients_[k].data(), eta[k].setZero(block.size()));
    return eta;
  }

  // Times how often each row is repeated.
  Terms terms(const RowBlock& block, const Predictors& eta) const {
    const Lane precision = block.read(family.has_precision() ? block.rows().weights : Column{});
    Terms out;
    family.row_terms(link_, block.y, precision, eta, out);
    const auto weigh = [&](Lane& values) {
      if (family.has_precision() && block.rows().weights) values /= precision;
      block.apply_weight(values);
    };
    weigh(out.loss);
    for (Index k = 0; k < count; ++k) weigh(out.score[k]);
    for (Index k = 0; k < pairs(); ++k) weigh(out.information[k]);
    return out;
  }

  Index pairs() const { return count * (count + 1) / 2; }

  bool is_between_thresholds(Index pair) const {
    return family.is_ordinal() && pair >= pair_index(1, 1) && pair != pair_index(0, 2);
  }

  // From a column of sums for each predictor.
  Vector gathered(const Matrix& sums) const {
    Vector out = Vector::Zero(layout.slots());
    for (Index k = 0; k < count; ++k) {
      for (Index slot = 0; slot < out.size(); ++slot) {
        if (sources_[k][slot] >= 0) out[sources_[k][slot]] += sums(slot, k);
      }
    }
    return out;
  }

  // From X'WX for each pair of predictors, or only its diagonal if that is `between` thresholds.
  Information gathered(std::vector<Information>& products, const Matrix& between) const {
    const bool ties_tail = family.is_ordinal() && sources_[1][layout.head()] >= 0;
    for (Index k = 0; k < pairs(); ++k) {
      Information& own = products[k];
      complete_level_diagonal(layout, own);
      if (is_between_thresholds(k)) own.add_to_diagonal(between.col(k));
      if (ties_tail) own = own.written_out();
    }
    Information out = products[0];
    const Index head = out.head();
    for (Index slot = 0; slot < layout.slots(); ++slot) {
      out.with_head(slot).setZero();
      if (sources_[0][slot] < 0) out.diagonal(slot) = 0;
    }
    for (Index a = 0; a < count; ++a) {
      for (Index b = 0; b < count; ++b) {
        const Information& own = products[pair_index(std::min(a, b), std::max(a, b))];
        for (Index j = 0; j < layout.slots(); ++j) {
          const Index column = sources_[b][j];
          if (column < 0) continue;
          if (j >= head && a == b) out.diagonal(j) = own.diagonal(j);
          for (Index i = 0; i < head; ++i) {
            const Index row = sources_[a][i];
            if (row >= 0 && row <= column) out.column(column)[row] += own(i, j);
          }
        }
      }
    }
    return out;
  }

  SweepCost cost() const {
    SweepCost out = SweepCost::of_reading(layout);
    out.per_row = count * (out.per_row + 100);
    out.part_bytes = 8 * (out.per_merge = static_cast<double>(count * layout.slots()));
    return out;
  }

  const families::Composite& family;
  const Layout& layout;
  const Index count;
  Index threshold_factor = 0;

 private:
  const links::Any& link_;
  State plain_;
  std::vector<std::vector<Index>> sources_;  // for each predictor and slot, that of its coefficient
  std::vector<Vector> coefficients_;

 public:
  BlockPlan blocks;
};

Terms prior_terms(const RowBlock& block, const CompositePlan& plan) {
  const Lane repeats =
      block.weight /
      block.read(plan.family.has_precision() ? block.rows().weights : Column{}).max(1e-300);
  Terms terms{Lane::Zero(block.size()), {}, {}};
  terms.score.fill(terms.loss);
  terms.information.fill(terms.loss);
  for (Index k = 0; k < plan.count; ++k) terms.information[pair_index(k, k)] = repeats;
  if (plan.family.is_hurdle()) {
    for (Index k = 0; k < plan.count; k += 2)
      terms.information[pair_index(k, k)] *= (block.y > 0).cast<double>();
  }
  if (!plan.family.is_ordinal()) return terms;
  const double last = std::get<composites::Ordinal>(plan.family.trait).classes - 1;
  const Lane upper = repeats * (block.y < last).cast<double>(),
             lower = repeats * (block.y > 0).cast<double>();
  terms.information = {upper + lower, -upper, upper, -lower, 0 * lower, lower};
  return terms;
}

// A diagonal that outweighs the rest of its row leaves no direction with negative curvature.
void make_positive(const CompositePlan& plan, Terms& terms) {
  for (Index a = 0; a < plan.count; ++a) {
    Lane others = Lane::Zero(terms.loss.size());
    for (Index b = 0; b < plan.count; ++b) {
      if (a != b) others += terms.information[pair_index(std::min(a, b), std::max(a, b))].abs();
    }
    Lane& own = terms.information[pair_index(a, a)];
    own = own.abs().max(others);
  }
}

statistics::Derivatives derivatives_of(Sweep& sweep, const CompositePlan& plan,
                                       const queries::Derivatives& query) {
  struct Sums {
    statistics::Derivatives derivatives;
    Matrix scores, between;
    std::vector<Information> products;
    void merge(const Sums& other) {
      derivatives.merge(other.derivatives);
      scores += other.scores, between += other.between;
      for (std::size_t k = 0; k < products.size(); ++k) products[k] += other.products[k];
    }
  };
  const Layout& layout = plan.layout;
  const Index factors = layout.factor_count(),
              pairs = query.curvature == Curvature::none ? 0 : plan.pairs();
  if (pairs > 0)
    check_entries(pairs * Information::stride_for(layout) * layout.slots(), layout.coefficients);
  Sums empty{{},
             Matrix::Zero(layout.slots(), plan.count),
             Matrix::Zero(plan.family.is_ordinal() ? layout.slots() : 0, pairs),
             {}};
  for (Index k = 0; k < pairs; ++k) empty.products.emplace_back(layout);
  if (query.inspect) empty.derivatives.inspection.reach.setZero(layout.reaches());
  SweepCost cost = plan.cost();
  cost.per_row += pairs * information_cycles(layout);
  cost.part_bytes =
      8 * (cost.per_merge += 1.5 * pairs * Information::stride_for(layout) * layout.slots());

  Sums total = sweep.reduce(plan.blocks, cost, empty, [&](RowBlock& block, Sums& out) {
    if (query.inspect) inspect(block, plan.blocks, out.derivatives.inspection);
    const Predictors eta = plan.predictors(block);
    Terms terms =
        query.curvature == Curvature::prior ? prior_terms(block, plan) : plan.terms(block, eta);
    if (query.curvature == Curvature::cautious) make_positive(plan, terms);
    out.derivatives.sums.deviance += 2 * terms.loss.sum();
    DesignBlock& x = block.x;
    for (Index k = 0; k < plan.count; ++k)
      x.add_transposed_product(terms.score[k], factors, out.scores.col(k).data());
    for (Index k = 0; k < pairs; ++k) {
      if (plan.is_between_thresholds(k)) {
        const std::int32_t* slots = x.slots(plan.threshold_factor);
        for (Index i = 0; i < block.count; ++i) out.between(slots[i], k) += terms.information[k][i];
        continue;
      }
      add_dense_products(x, terms.information[k], x.lookahead, out.products[k]);
      if (factors > 0 || layout.sparse > 0)
        add_level_products(x, terms.information[k], factors, x.wide_scratch, out.products[k]);
    }
  });
  total.derivatives.score = plan.gathered(total.scores);
  if (pairs > 0) total.derivatives.information = plan.gathered(total.products, total.between);
  return std::move(total.derivatives);
}

// The mean's information changes with a predictor as their cross term does with the mean's.
Vector tilt_of(Sweep& sweep, const CompositePlan& plan, const Information& inverse, bool unitless) {
  struct Sums {
    Matrix values;
    void merge(const Sums& other) { values += other.values; }
  };
  const Leverages leverages(plan.layout, inverse);
  SweepCost cost = plan.cost();
  cost.per_row = 2 * cost.per_row + leverages.cycles();
  const auto add = [&](RowBlock& block, Sums& out) {
    Predictors eta = plan.predictors(block);
    const Lane step =
        2e-5 * (unitless ? Lane(Lane::Ones(block.size())) : Lane(eta[0].abs().max(1e-100)));
    eta[0] += step;
    const Terms above = plan.terms(block, eta);
    eta[0] -= 2 * step;
    const Terms below = plan.terms(block, eta);
    const Lane factor = leverages.of(block.x) / (4 * step);
    for (Index k = 0; k < plan.count; ++k) {
      const Index pair = pair_index(0, k);
      block.x.add_transposed_product(factor * (above.information[pair] - below.information[pair]),
                                     plan.layout.factor_count(), out.values.col(k).data());
    }
  };
  return plan.gathered(
      sweep.reduce(plan.blocks, cost, Sums{Matrix::Zero(plan.layout.slots(), plan.count)}, add)
          .values);
}

}  // namespace

Statistics answer_for_composite(Sweep& sweep, const State& state, const queries::Any& query) {
  const CompositePlan plan(sweep.source().rows->design, state);
  if (const auto* own = std::get_if<queries::Derivatives>(&query))
    return derivatives_of(sweep, plan, *own);
  const auto* own = std::get_if<queries::Laplace>(&query);
  if (!own) throw std::invalid_argument("this needs a family with one linear predictor");
  statistics::Laplace out;
  out.saturated.setZero(1, std::ssize(own->dispersions));
  out.tilt = own->inverse.empty() ? Vector::Zero(plan.layout.slots())
                                  : tilt_of(sweep, plan, own->inverse, state.likelihood.unitless());
  if (own->derivatives) out.derivatives = derivatives_of(sweep, plan, own->of_derivatives);
  return out;
}

}  // namespace fleetglm

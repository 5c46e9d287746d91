// What a marginal likelihood needs of the rows beyond the score and the information.
#include "design/pieces.hpp"
#include "pass/leverages.hpp"
#include "pass/reducers.hpp"
#include "pass/working_rows.hpp"

namespace fleetglm {

namespace {

const Lane& observed(const Likelihood& likelihood, const RowTerms& terms) {
  return likelihood.canonical() ? terms.expected : terms.observed;
}

// The derivative of each row's observed information in its linear predictor.
Lane weight_slopes(const RowBlock& block, const BlockPlan& plan) {
  const Likelihood& likelihood = plan.state.likelihood;
  Lane score, above, below;
  if (likelihood.canonical()) {
    likelihood.newton_terms(block.y, block.eta, score, above);
    likelihood.information_slopes(block.eta, below);
    return above * below;
  }
  // The traits stop at the second derivative. A central difference has about nine good digits.
  Lane step = (block.eta - plan.valid.low).min(plan.valid.high - block.eta);
  step = 2e-5 * (likelihood.unitless() ? Lane(step.min(1)) : Lane(step.min(block.eta.abs())));
  likelihood.newton_terms(block.y, block.eta + step, score, above);
  likelihood.newton_terms(block.y, block.eta - step, score, below);
  return (above - below) / (2 * step);
}

void add_saturated(RowBlock& block, const Likelihood& likelihood, double dispersion, double& sum) {
  Lane values = saturated_terms(block, likelihood, dispersion);
  block.apply_weight(values);
  sum += values.sum();
}

// At each likelihood of the stencil but the middle one. Returns the change in each row's score.
Lane add_shapes(RowBlock& block, const queries::Laplace& query, const Lane& leverage,
                statistics::Laplace& out) {
  RowTerms below, above;
  query.shapes.front().row_terms(block.y, block.eta, below);
  query.shapes.back().row_terms(block.y, block.eta, above);
  const auto total = [&](Lane values) {
    block.apply_weight(values);
    return values.sum();
  };
  out.deviances += Eigen::Vector2d(total(below.deviance), total(above.deviance));
  out.determinant_change += total(
      leverage * (observed(query.shapes.back(), above) - observed(query.shapes.front(), below)));
  Lane change = above.score - below.score;
  block.apply_weight(change);
  return change;
}

statistics::Laplace zero_sums(const queries::Laplace& query, Index size) {
  const bool shaped = !query.shapes.empty();
  statistics::Laplace out;
  out.tilt.setZero(size);
  out.score_change.setZero(shaped ? size : 0);
  out.saturated.setZero(shaped ? 3 : 1, std::ssize(query.dispersions));
  return out;
}

// Call it before separated rows lose their weight.
void add_densities(RowBlock& block, const State& state, const queries::Laplace& query,
                   statistics::Laplace& sums) {
  for (Index i = 0; i < sums.saturated.rows(); ++i) {
    const Likelihood& likelihood =
        !query.shapes.empty() && i != 1 ? query.shapes[i / 2] : state.likelihood;
    for (Index j = 0; j < sums.saturated.cols(); ++j)
      add_saturated(block, likelihood, query.dispersions[j], sums.saturated(i, j));
  }
}

// scatter(r, sums) adds X'r. The leverage is empty unless the query has an inverse.
template <class Scatter>
void add_slopes(RowBlock& block, const BlockPlan& plan, const queries::Laplace& query,
                const Lane& leverage, statistics::Laplace& sums, Scatter scatter) {
  const bool tilted = leverage.size() > 0;
  if (!query.shapes.empty())
    scatter(add_shapes(block, query, tilted ? leverage : Lane(Lane::Zero(block.size())), sums),
            sums.score_change);
  if (!tilted) return;
  Lane slopes = leverage * weight_slopes(block, plan) / 2;
  block.apply_weight(slopes);
  scatter(slopes, sums.tilt);
}

statistics::Laplace by_columns(Sweep& sweep, const State& state, const queries::Laplace& query) {
  const Layout& layout = sweep.layout();
  const BlockPlan plan(layout, state);
  std::optional<Leverages> leverages;
  if (!query.inverse.empty()) leverages.emplace(layout, query.inverse);
  statistics::Laplace out = zero_sums(query, layout.slots());
  const auto add = [&](RowBlock& block, statistics::Laplace& sums) {
    add_densities(block, state, query, sums);
    block.predict(state.coefficients);
    block.drop_separated(plan);
    add_slopes(block, plan, query, leverages ? leverages->of(block.x) : Lane(), sums,
               [&](const Lane& r, Vector& to) {
                 block.x.add_transposed_product(r, layout.factor_count(), to.data());
               });
  };
  if (leverages || !query.shapes.empty() || !query.dispersions.empty()) {
    SweepCost cost = SweepCost::of_reading(layout);
    cost.per_row += (leverages ? leverages->cycles() : 0) + 50.0 * out.saturated.size();
    cost.per_merge = 3.0 * layout.slots();
    cost.part_bytes = 16.0 * layout.slots();
    out = sweep.reduce(plan, cost, out, add);
  }
  if (query.derivatives) out.derivatives = answer(sweep, state, query.of_derivatives);
  return out;
}

statistics::Laplace by_pieces(const Sweep& given, const State& state,
                              const queries::Laplace& query) {
  struct Sums {
    statistics::Laplace laplace;
    Vector products;
    Pieces::Rows rows{};
    void merge(const Sums& other) { laplace.merge(other.laplace), products += other.products; }
  };
  Rows rows = *given.source().rows;
  rows.design = rows.design.with_blank_splines();
  Sweep sweep({&rows, given.source().selection}, given.threads(), given.interrupt_check());
  const Pieces pieces(rows.design, state.standardization);
  const BlockPlan plan(sweep.layout(), state);
  const queries::Derivatives& wanted = query.of_derivatives;
  const Vector coefficients = pieces.from_coefficients(state.coefficients);
  const Vector inverse = query.inverse.empty() ? Vector() : pieces.from_covariance(query.inverse);

  Sums empty{zero_sums(query, pieces.vector_size()),
             Vector::Zero(query.derivatives ? pieces.matrix_size() : 0)};
  empty.laplace.derivatives.score.setZero(pieces.vector_size());
  if (wanted.inspect) empty.laplace.derivatives.inspection.reach.setZero(sweep.layout().reaches());
  const auto add = [&](RowBlock& block, Sums& sums) {
    statistics::Derivatives& own = sums.laplace.derivatives;
    if (wanted.inspect) inspect(block, plan, own.inspection);
    add_densities(block, state, query, sums.laplace);
    pieces.load(block.x, block.list(), sums.rows);
    block.blank = pieces.spline_product(sums.rows, coefficients);
    WorkingRows working;
    find_working_rows(block, plan, wanted.loss, wanted.curvature, working, own.sums);
    const auto scatter = [&](const Lane& r, Vector& to) {
      pieces.add_transposed_product(sums.rows, r, to);
    };
    scatter(working.score, own.score);
    if (query.derivatives) pieces.add_products(sums.rows, working.weight, sums.products);
    add_slopes(block, plan, query,
               inverse.size() > 0 ? pieces.quadratic_forms(sums.rows, inverse) : Lane(),
               sums.laplace, scatter);
  };
  const double size = static_cast<double>(empty.products.size() + 3 * pieces.vector_size());
  Sums total = sweep.reduce(plan, {100 + 2 * pieces.cycles(), 4 * size, 8 * size}, empty, add);
  statistics::Laplace& out = total.laplace;
  for (Vector* sums : {&out.tilt, &out.score_change, &out.derivatives.score}) {
    if (sums->size() > 0) *sums = pieces.to_score(*sums);
  }
  out.derivatives.information =
      query.derivatives ? pieces.to_information(total.products) : Information();
  if (!query.derivatives) out.derivatives = {};
  return std::move(out);
}

}  // namespace

statistics::Laplace answer(Sweep& sweep, const State& state, const queries::Laplace& query) {
  const Design& design = sweep.source().rows->design;
  const Vector& centre = state.standardization.centre;
  const bool can = !query.plain && state.directions.cols() == 0 &&
                   centre.tail(centre.size() - design.stored_columns()).isZero(0);
  return can && Pieces::worthwhile(design, sweep.source().size()) ? by_pieces(sweep, state, query)
                                                                  : by_columns(sweep, state, query);
}

}  // namespace fleetglm

#include "pass/working_rows.hpp"

namespace fleetglm {
namespace {

// With cautious weights, no row asks for a longer step in eta than this.
constexpr double kLongestRowStep = 4;
constexpr double kLeastShareOfExpected = 1e-3;

void distance_terms(const Lane& eta, Interval target, RowTerms& out) {
  out.score = eta.max(target.low).min(target.high) - eta;
  out.deviance = out.score.square();
  // Rows inside the target weigh a little, so that the information stays regular.
  const double inside = target.low < target.high ? 1e-4 : 1;
  tabulate(out.expected, eta.size(), [&](Index i) { return out.score[i] == 0 ? inside : 1.0; });
}

void terms_near_responses(const RowBlock& block, const Likelihood& likelihood, Loss::Blend blend,
                          RowTerms& out) {
  Lane means = block.y + blend.share * (blend.centre - block.y), eta;
  const Interval valid = likelihood.means();
  means = (means > valid.low && means < valid.high && means != 0).select(means, blend.centre);
  likelihood.predictors_of(means, eta);
  likelihood.row_terms(block.y, eta, out);
  out.score += out.expected * (eta - block.eta);
}

void pin_rows(RowBlock& block, const BlockPlan& plan, double least_help, RowTerms& out) {
  block.eta.setZero();
  block.x.add_product(plan.state.coefficients.data(), block.eta);
  block.weight = (block.eta * block.sides(plan) > least_help).select(0, block.weight.sign());
  block.has_idle = true;
  distance_terms(block.eta, {0, 0}, out);
}

void drop_near_limit(RowBlock& block, const BlockPlan& plan, const Lane& deviance, double limit) {
  const Lane sides = block.sides(plan);
  tabulate(block.weight, block.size(), [&](Index i) {
    return sides[i] != 0 && !(deviance[i] > limit) ? 0.0 : block.weight[i];
  });
  block.has_idle = true;
}

statistics::Range range_of_predictors(const RowBlock& block) {
  if (!block.has_idle) return {block.eta.minCoeff(), block.eta.maxCoeff()};
  statistics::Range range;
  for (Index i = 0; i < block.count; ++i) {
    if (block.weight[i] > 0) range.merge({block.eta[i], block.eta[i]});
  }
  return range;
}

void choose_weight(const Likelihood& likelihood, Curvature curvature, const RowTerms& terms,
                   Lane& out) {
  if (curvature == Curvature::prior) {
    out.setOnes(terms.score.size());
  } else if (curvature == Curvature::observed && !likelihood.canonical()) {
    out = terms.observed;
  } else if (curvature == Curvature::cautious) {
    out = likelihood.canonical() ? terms.expected
                                 : Lane(terms.observed.max(kLeastShareOfExpected * terms.expected));
    if (likelihood.unitless()) out = out.max(terms.score.abs() / kLongestRowStep);
  } else {
    out = terms.expected;
  }
}

// Returns the barrier's value, and adds its derivatives.
double add_barrier(const RowBlock& block, Interval valid, double strength, bool curved,
                   WorkingRows& out) {
  double value = 0;
  for (const double end : {valid.low, valid.high}) {
    if (std::isinf(end)) continue;
    const Lane gap = block.eta - end;
    Lane logarithm = gap.abs().log();
    block.apply_weight(logarithm);
    value -= strength * logarithm.sum();
    out.score += strength / gap;
    if (curved) out.weight += strength / gap.square();
  }
  return value;
}

double pearson_sum(const RowBlock& block, const RowTerms& terms) {
  Lane squares;
  tabulate(squares, block.size(), [&](Index i) {
    const double score = terms.score[i], ratio = score * (score / terms.expected[i]);
    return score == 0 ? 0.0 : ratio;
  });
  block.apply_weight(squares);
  return squares.sum();
}

// Folds a column into one hash for each row, so the fingerprint ignores how rows are blocked.
template <class T>
void fold(const T* values, Index count, std::uint64_t* hashes) {
  for (Index i = 0; i < count; ++i) hashes[i] = folded(hashes[i], values[i]);
}

// Folds in a few dense columns at once, and finds their largest sizes.
void inspect_columns(const DesignBlock& x, Index first, Index hashed,
                     std::uint64_t* __restrict hashes, Vector& reach) {
  constexpr Index kCount = Layout::kDenseMultiple;
  const Index rows = x.rows();
  const double* columns[kCount];
  simd::Packet largest[kCount];
  for (Index c = 0; c < kCount; ++c) {
    columns[c] = x.column(first + c);
    largest[c] = simd::broadcast(0);
  }
  if (hashed >= kCount) {
    for (Index i = 0; i < rows; ++i) {
      for (const double* column : columns) hashes[i] = folded(hashes[i], column[i]);
    }
  }
  for (Index c = 0; hashed < kCount && c < hashed; ++c) fold(columns[c], rows, hashes);
  for (Index i = 0; i < rows; i += simd::kWidth) {
    for (Index c = 0; c < kCount; ++c) {
      largest[c] = simd::larger_size(largest[c], simd::load(columns[c] + i));
    }
  }
  for (Index c = 0; c < std::min(kCount, x.layout().dense - first); ++c) {
    reach[first + c] = std::max(reach[first + c], simd::largest(largest[c]));
  }
}

}  // namespace

void find_working_rows(RowBlock& block, const BlockPlan& plan, const Loss& loss,
                       Curvature curvature, WorkingRows& out, statistics::RowSums& sums) {
  const Likelihood& likelihood = plan.state.likelihood;
  block.predict(plan.state.coefficients);
  sums.separated += block.drop_separated(plan);

  RowTerms terms;
  if (loss.target) {
    distance_terms(block.eta, *loss.target, terms);
    if (curvature != Curvature::none) curvature = Curvature::expected;
  } else if (loss.pinning > 0) {
    pin_rows(block, plan, loss.pinning, terms);
  } else if (loss.near_responses) {
    terms_near_responses(block, likelihood, *loss.near_responses, terms);
  } else {
    likelihood.row_terms(block.y, block.eta, terms);
  }
  if (loss.near_limit > 0) drop_near_limit(block, plan, terms.deviance, loss.near_limit);
  if (plan.valid.bounded()) {
    const statistics::Range range = range_of_predictors(block);
    sums.predictors.merge(range);
    if (!loss.target && !loss.near_responses &&
        !(range.low > plan.valid.low && range.high < plan.valid.high)) {
      sums.deviance = kInfinity;
    }
  }

  const bool curved = curvature != Curvature::none;
  out.score = terms.score;
  if (loss.moments) out.score.setOnes();
  if (curved) choose_weight(likelihood, curvature, terms, out.weight);
  if (loss.barrier > 0) sums.barrier += add_barrier(block, plan.valid, loss.barrier, curved, out);
  block.apply_weight(out.score);
  if (curved) block.apply_weight(out.weight);
  if (curvature == Curvature::expected || likelihood.constant_information()) {
    sums.pearson += pearson_sum(block, terms);
  }

  block.apply_weight(terms.deviance);
  block.apply_weight(terms.expected);
  sums.deviance += terms.deviance.sum();
  sums.expected_weight += terms.expected.sum();
}

void inspect(const RowBlock& block, const BlockPlan& plan, statistics::Inspection& out) {
  const Layout& layout = block.x.layout();
  const Rows& rows = block.rows();
  const Index n = block.size();
  std::uint64_t hashes[kBlockRows];
  for (Index i = 0; i < n; ++i) hashes[i] = block.row(i);
  fold(block.y.data(), n, hashes);
  // Shifting or doubling a whole column would leave its standardised values as they were.
  std::uint64_t standardization = 0;
  for (Index j = 0; j < layout.dense; ++j) {
    fold(&plan.state.standardization.centre[j], 1, &standardization);
    fold(&plan.state.standardization.scale[j], 1, &standardization);
  }
  // Splines are known by what they are computed from, as their columns may be blank.
  const Index stored = rows.design.stored_columns();
  for (Index j = 0; j < (rows.design.blank_splines() ? stored : layout.dense);
       j += Layout::kDenseMultiple) {
    inspect_columns(block.x, j, stored - j, hashes, out.reach);
  }
  for (const SplineColumns& spline : rows.design.splines()) {
    for (const SplineMargin& margin : spline.margins) fold(block.read(margin.x).data(), n, hashes);
    if (spline.multiplier) fold(block.read(spline.multiplier).data(), n, hashes);
  }
  for (Index t = 0; t < layout.factor_count(); ++t) {
    fold(block.x.slots(t), n, hashes);
    double& reach = out.reach[layout.dense + t];
    if (layout.factors[t].indicator) {
      reach = 1;
      continue;
    }
    const Eigen::Map<const Eigen::ArrayXd> multiplier(block.x.multiplier(t), n);
    fold(multiplier.data(), n, hashes);
    reach = std::max(reach, multiplier.abs().maxCoeff());
  }
  block.x.sparse().for_each([&](Index i, Index slot, double value) {
    hashes[i] = folded(folded(hashes[i], slot), value);
    double& reach = out.reach[layout.reaches() - 1];
    reach = std::max(reach, std::abs(value));
  });
  for (Index k = 0; rows.class_counts.first && k < rows.class_counts.count; ++k) {
    fold(block.read(rows.class_counts.column(k)).data(), n, hashes);
  }
  for (const Column& column : {rows.weights, rows.frequencies, rows.trials, rows.offset}) {
    if (column) fold(block.read(column).data(), n, hashes);
  }
  std::uint64_t fingerprint = 0;
  for (Index i = 0; i < block.count; ++i) fingerprint += scramble(hashes[i] + standardization);
  out.fingerprint += fingerprint;
  out.observations +=
      rows.frequencies ? block.read(rows.frequencies).head(block.count).sum() : block.count;
  out.weight += block.weight.sum();
  if (rows.offset) out.largest_offset = std::max(out.largest_offset, block.offset.abs().maxCoeff());
}

}  // namespace fleetglm

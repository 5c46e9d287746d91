#include "pass/row_block.hpp"

namespace fleetglm {

Direction::Direction(const Layout& layout, const Standardization& standardization,
                     const double* values)
    : values_(values) {
  for (Index j = 0; j < layout.dense; ++j) {
    if (values[j] == 0) continue;
    columns_.push_back(j);
    uses_dense_ = true;
    rounding_ += std::abs(values[j] * standardization.centre[j] * standardization.scale[j]);
  }
  rounding_ = kCentringRounding * rounding_ + layout.absorbed * kSolvedRounding;
  for (Index t = 0; t < layout.factor_count(); ++t) {
    const double* first = values + layout.factors[t].first;
    if (std::any_of(first, first + layout.factors[t].levels, [](double d) { return d != 0; })) {
      factors_.push_back(t);
    }
  }
}

void Direction::project(const DesignBlock& x, Lane& out) const {
  const Index n = x.rows();
  out.setZero(n);
  Lane size = Lane::Zero(n), term;
  for (const Index j : columns_) {
    out += values_[j] * x.values(j);
    size += (values_[j] * x.values(j)).abs();
  }
  for (const Index t : factors_) {
    const std::int32_t* slots = x.slots(t);
    const double* multiplier = x.multiplier(t);
    tabulate(term, n, [&](Index i) { return values_[slots[i]] * multiplier[i]; });
    out += term;
    size += term.abs();
  }
  x.sparse().for_each([&](Index i, Index slot, double value) {
    out[i] += values_[slot] * value;
    size[i] += std::abs(values_[slot] * value);
  });
  size = kProductRounding * size + rounding_;
  tabulate(out, n, [&](Index i) {
    const double product = out[i];
    return std::abs(product) > size[i] ? product : 0.0;
  });
}

BlockPlan::BlockPlan(const Layout& layout, const State& at)
    : state(at),
      valid(at.likelihood.predictors()),
      side_of_zero(at.likelihood.side_of_zero()),
      side_of_one(at.likelihood.side_of_one()) {
  for (Index k = 0; k < state.directions.cols(); ++k) {
    directions.emplace_back(layout, state.standardization, state.directions.col(k).data());
  }
}

Lane RowBlock::read(Column column) const {
  if (!column) return Lane::Ones(list_.count);
  Lane values(list_.count);
  column.read(list_, values.data());
  return values;
}

void RowBlock::retain(const Lane& positive) {
  if (positive.size() == 0 || positive.minCoeff<Eigen::PropagateNaN>() > 0) return;
  Index kept = 0;
  for (Index i = 0; i < list_.count; ++i) {
    const bool keep = positive[i] > 0;
    list_.rows[kept] = list_.rows[i];
    weight[kept] = weight[i];
    kept += keep;
  }
  list_.count = kept;
  list_.consecutive = false;
  weight.conservativeResize(kept);
}

void RowBlock::look_ahead(Index begin, Index end) {
  x.lookahead.clear();
  if (!source_.selection) {
    for (const Column& column : {rows().response, rows().weights, rows().offset}) {
      if (column && column.stride == element_bytes(column.element)) {
        x.lookahead.add({column.data + begin * column.stride, (end - begin) * column.stride});
      }
    }
    return x.look_ahead(begin, end - begin);
  }
  for (Index run = begin, next = begin; run < end; run = next) {
    while (next < end && source_.row(next) - source_.row(run) == next - run) ++next;
    x.look_ahead(source_.row(run), next - run);
  }
}

bool RowBlock::load(Index begin, Index end, const BlockPlan& plan) {
  const Standardization& standardization = plan.state.standardization;
  if (source_.size() > plan.rows) {
    whole_.reset();
    return fetch(begin, end, plan, plan.dense);
  }
  if (whole_ && whole_->zero_weights == plan.zero_weights &&
      whole_->standardization.centre == standardization.centre &&
      whole_->standardization.scale == standardization.scale) {
    weight = whole_->weight;
    has_idle = list_.count > count;
    return count > 0;
  }
  whole_.reset();
  const bool any = fetch(begin, end, plan, DenseUse::columns);
  whole_ = {standardization, plan.zero_weights, weight};
  return any;
}

bool RowBlock::fetch(Index begin, Index end, const BlockPlan& plan, DenseUse dense) {
  const Rows& data = rows();
  const Index stop = std::min(end, begin + plan.rows), entries = stop - begin;
  list_.count = entries;
  list_.consecutive = !source_.selection;
  weighted_ = source_.selection && !source_.selection->weights.empty();
  if (source_.selection) {
    std::copy_n(&source_.selection->rows[begin], entries, list_.rows);
  } else {
    for (Index i = 0; i < entries; ++i) list_.rows[i] = begin + i;
  }
  weight.setOnes(entries);
  if (weighted_) std::copy_n(&source_.selection->weights[begin], entries, weight.data());
  if (data.keep) retain(read(data.keep));
  for (const Column& column : {data.weights, data.frequencies, data.trials}) {
    if (!column || list_.count == 0) continue;
    const Lane factor = read(column);
    if (!(factor.minCoeff<Eigen::PropagateNaN>() >= 0)) throw NonFiniteError();
    weight *= factor;
    weighted_ = true;
  }
  if (weighted_ && !plan.zero_weights) retain(weight);
  count = list_.count;
  if (count == 0) return false;

  list_.count = round_up(count, DesignBlock::kRowMultiple);
  has_idle = list_.count > count;
  if (has_idle) {
    list_.consecutive = false;
    std::fill(list_.rows + count, list_.rows + list_.count, list_.rows[count - 1]);
    weight.conservativeResize(list_.count);
    weight.tail(list_.count - count).setZero();
  }
  y.resize(list_.count);
  offset.resize(list_.count);
  data.response ? data.response.read(list_, y.data()) : void(y.setZero());
  data.offset ? data.offset.read(list_, offset.data()) : void(offset.setZero());
  viewed_with_ = nullptr;
  if (dense != DenseUse::none) {
    look_ahead(stop, std::min(end, stop + plan.rows));
    if (dense == DenseUse::squares) x.lookahead.hold();
    if (dense == DenseUse::products && RowMajorView::suits(data.design)) {
      viewed_with_ = &plan.state.standardization;
      x.view_dense(list_, plan.state.standardization);
    } else {
      x.pack_dense(list_, plan.state.standardization,
                   std::min(plan.rows, round_up(source_.size(), DesignBlock::kRowMultiple)));
    }
  }
  x.pack_factors(list_);
  return true;
}

void RowBlock::predict(const double* coefficients) {
  eta = offset;
  if (blank.size() > 0) eta += blank;
  x.add_product(coefficients, eta);
  // A NaN or infinity anywhere in a row reaches eta, even through a coefficient of zero.
  if (std::isfinite(eta.sum())) return;
  if (viewed_with_) x.pack_dense(list_, *viewed_with_, kBlockRows);
  if (!(x.all_finite() && offset.allFinite())) throw NonFiniteError();
}

void RowBlock::find_limits(const BlockPlan& plan) {
  limit.setZero(size());
  Lane product;
  for (const Direction& direction : plan.directions) {
    direction.project(x, product);
    tabulate(limit, size(), [&](Index i) {
      const double earlier = limit[i], sign = product[i] == 0 ? 0 : std::copysign(1.0, product[i]);
      return earlier != 0 ? earlier : sign;
    });
  }
}

Lane RowBlock::sides(const BlockPlan& plan) const {
  const double of_zero = plan.side_of_zero, of_one = plan.side_of_one;
  Lane out;
  tabulate(out, size(),
           [&](Index i) { return (y[i] == 0 ? of_zero : 0.0) + (y[i] == 1 ? of_one : 0.0); });
  return out;
}

double RowBlock::drop_separated(const BlockPlan& plan) {
  if (plan.directions.empty()) return 0;
  find_limits(plan);
  const Lane separated = (limit * sides(plan)).max(0.0);
  if (separated.sum() == 0) return 0;
  weight *= 1 - separated;
  has_idle = true;
  return (separated * read(rows().frequencies)).head(count).sum();
}

Lane RowBlock::quadratic_forms(const Matrix& root, const Vector& diagonal) {
  Lane sums = Lane::Zero(size()), product;
  for (Index k = 0; k < root.cols(); ++k) {
    product.setZero(size());
    x.add_product(root.col(k).data(), product);
    sums += product.square();
  }
  for (Index i = 0; i < count; ++i) {
    x.for_row(i, [&](Index slot, double value) { sums[i] += diagonal[slot] * value * value; });
  }
  return sums;
}

void RowBlock::apply_weight(Lane& values) const {
  if (has_idle) {
    tabulate(values, size(), [&](Index i) {
      const double product = values[i] * weight[i];
      return weight[i] > 0 ? product : 0.0;
    });
  } else if (weighted_) {
    values *= weight;
  }
}

}  // namespace fleetglm

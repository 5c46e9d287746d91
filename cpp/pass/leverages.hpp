#pragma once

#include "design/design_block.hpp"
#include "design/information.hpp"

namespace fleetglm {

// x' C x for each row, where C is known wherever two columns meet in some row.
class Leverages {
 public:
  Leverages(const Layout& layout, const Information& inverse) : layout_(layout), inverse_(inverse) {
    if (layout.sparse > 0 || inverse.slots() != layout.slots())
      throw std::invalid_argument("the request was made for another design");
    for (Index j = 0; j < layout.dense; ++j) {
      if (inverse.diagonal(j) != 0) dense_ = round_up(j + 1, kPanel);
    }
    for (Index t = 0; t < layout.factor_count(); ++t) {
      const Layout::Factor& own = layout.factors[t];
      Index level = 0;
      while (level < own.levels && inverse.diagonal(own.first + level) == 0) ++level;
      if (level < own.levels) factors_.push_back(t);
    }
    doubled_ = Matrix::NullaryExpr(dense_, dense_, [&](Index i, Index j) {
      return i > j ? 0 : (i < j ? 2 : 1) * inverse(i, j);
    });
  }

  double cycles() const {
    const double factors = static_cast<double>(factors_.size());
    return square(dense_) / 14 + factors * (4 * factors + dense_);
  }

  Lane of(const DesignBlock& x) const {
    Lane out = Lane::Zero(x.rows());
    add_dense(x, out);
    for (const Index t : factors_) {
      const std::int32_t* slots = x.slots(t);
      Lane others = Lane::Zero(x.rows());
      for (Index j = 0; j < dense_; ++j) {
        const double *entries = inverse_.column(0) + j, *values = x.column(j);
        const Index stride = inverse_.stride();
        for_lanes(x.rows(), [&](Index i) { others[i] += entries[slots[i] * stride] * values[i]; });
      }
      for (auto s = factors_.begin(); *s < t; ++s) {
        for (Index i = 0; i < x.rows(); ++i)
          others[i] += x.multiplier(*s)[i] * inverse_(x.slots(*s)[i], slots[i]);
      }
      for (Index i = 0; i < x.rows(); ++i) {
        const double value = x.multiplier(t)[i];
        out[i] += value * (2 * others[i] + value * inverse_.diagonal(slots[i]));
      }
    }
    return out;
  }

 private:
  static constexpr Index kPanel = Layout::kDenseMultiple, kRows = DesignBlock::kRowMultiple;
  using Rows = Eigen::Array<double, kRows, 1>;

  void add_dense(const DesignBlock& x, Lane& out) const {
    for (Index i = 0; i < x.rows(); i += kRows) {
      const auto values = [&](Index j) { return Rows::Map(x.column(j) + i); };
      Rows total = Rows::Zero();
      for (Index j = 0; j < dense_; j += kPanel) {
        Rows a = Rows::Zero(), b = a, c = a, d = a;
        for (Index k = 0; k < j + kPanel; ++k) {
          const Rows own = values(k);
          const double* weights = &doubled_(k, j);
          a += own * weights[0];
          b += own * weights[1];
          c += own * weights[2];
          d += own * weights[3];
        }
        total += a * values(j) + b * values(j + 1) + c * values(j + 2) + d * values(j + 3);
      }
      out.segment<kRows>(i) = total;
    }
  }

  const Layout& layout_;
  const Information& inverse_;
  Index dense_ = 0;             // later dense columns have no entries
  std::vector<Index> factors_;  // that have some
  // The upper triangle, in which each entry stands for its mirror image too.
  Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor> doubled_;
};

}  // namespace fleetglm

#include "design/splines.hpp"

#include <algorithm>

namespace fleetglm {

namespace {

using Four = Eigen::Array4d;
using Values = Eigen::Map<Eigen::ArrayXd>;

// Four functions of four rows at a time, turned in registers from rows into columns.
void evaluate(const SplineMargin& margin, const RowList& list, double* out) {
  const Index n = list.count, width = margin.table.rows();
  Lane x;
  Index pieces[kBlockRows];
  margin.locate(list, pieces, x);
  const double* tables[kBlockRows] = {};
  for (Index i = 0; i < n; ++i) tables[i] = margin.table.col(4 * pieces[i]).data();
  if (width < 4) {
    for (Index j = 0; j < width; ++j) {
      for (Index i = 0; i < n; ++i) {
        const double* c = tables[i] + j;
        out[j * n + i] = c[0] + x[i] * (c[width] + x[i] * (c[2 * width] + x[i] * c[3 * width]));
      }
    }
    return;
  }
  for (Index i = 0; i < n; i += 4) {
    for (Index next = 0; next < width; next += 4) {
      const Index j = std::min(next, width - 4);
      Eigen::Array44d tile;
      for (Index k = 0; k < 4; ++k) {
        const auto c = [&](Index power) { return Four::Map(tables[i + k] + power * width + j); };
        const double t = x[i + k];
        tile.col(k) = c(0) + t * (c(1) + t * (c(2) + t * c(3)));
      }
      tile.transposeInPlace();
      for (Index k = 0; k < 4; ++k) Four::Map(out + (j + k) * n + i) = tile.col(k);
    }
  }
}

}  // namespace

// Few breaks are counted, and many are halved. Either way, every row takes the same steps.
void SplineMargin::locate(const RowList& list, Index* pieces, Lane& distances) const {
  constexpr Index kMostCounted = 32;
  const Index n = list.count;
  distances.resize(n);
  double* values = distances.data();
  x.read(list, values);
  const double* at = breaks.data();
  std::fill_n(pieces, n, 0);
  if (breaks.size() <= kMostCounted) {
    for (const double edge : breaks) for_lanes(n, [&](Index i) { pieces[i] += edge <= values[i]; });
  } else {
    for (Index left = breaks.size(); left > 1; left -= left / 2) {
      const Index half = left / 2;
      for (Index i = 0; i < n; ++i) pieces[i] += half * (at[pieces[i] + half] <= values[i]);
    }
    for (Index i = 0; i < n; ++i) pieces[i] += at[pieces[i]] <= values[i];
  }
  for (Index i = 0; i < n; ++i) values[i] -= at[std::max<Index>(pieces[i] - 1, 0)];
}

void SplineColumns::check() const {
  Index products = 1;
  bool valid = !margins.empty() && skipped >= 0;
  for (const SplineMargin& margin : margins) {
    products *= margin.table.rows();
    valid =
        valid && margin.breaks.size() > 0 && margin.table.cols() == 4 * (margin.breaks.size() + 1);
  }
  if (!valid || products != skipped + width())
    throw std::invalid_argument("a spline's breaks, tables and means must agree in size");
}

void SplineColumns::pack(const RowList& list, const double* centre, const double* scale,
                         double* out, Index stride, std::vector<double>& scratch) const {
  const Index n = list.count;
  Index functions = 0;
  for (const SplineMargin& margin : margins) functions += margin.table.rows();
  scratch.resize(std::max<std::size_t>(scratch.size(), functions * n));
  double* values = scratch.data();
  for (const SplineMargin& margin : margins) {
    evaluate(margin, list, values);
    values += margin.table.rows() * n;
  }
  Lane by(n), product(n);
  if (multiplier) multiplier.read(list, by.data());
  for (Index j = 0; j < width(); ++j) {
    double *first = values, *value = nullptr;
    Index rest = skipped + j;
    for (auto margin = margins.rbegin(); margin != margins.rend(); ++margin) {
      const Index count = margin->table.rows();
      first -= count * n;
      double* own = first + rest % count * n;
      rest /= count;
      if (value) product = Values(value, n) * Values(own, n);
      value = value ? product.data() : own;
    }
    Values column(out + j * stride, n);
    if (multiplier) {
      column = ((Values(value, n) - means[j]) * by - centre[j]) * scale[j];
    } else {
      column = (Values(value, n) - (means[j] + centre[j])) * scale[j];
    }
  }
}

}  // namespace fleetglm

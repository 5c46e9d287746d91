#include "pass/scan.hpp"

#include "pass/parallel.hpp"
#include "pass/rows.hpp"

namespace fleetglm {
namespace {

constexpr Index kValuesPerShare = 1 << 21;

void add(const Eigen::Map<const Eigen::ArrayXd>& values, ValueSummary& out) {
  if (std::isfinite(values.sum())) {
    out.range.merge({values.minCoeff(), values.maxCoeff()});
    out.whole = out.whole && (values - values.rint()).abs().maxCoeff() == 0;
    return;
  }
  for (const double value : values) {
    if (std::isnan(value)) {
      ++out.missing;
      continue;
    }
    out.range.merge({value, value});
    out.whole = out.whole && value == std::rint(value);
  }
}

// find(begin, end) for each share of so many items.
template <class Result, class Find>
std::vector<Result> by_shares(Index count, Index values_each, Find find) {
  const Index shares = std::max<Index>(1, count * values_each / kValuesPerShare);
  std::vector<Result> found(shares);
  parallel_for(shares, shares > 1 ? default_threads() : 1, [&](Index k, int) {
    found[k] = find(count * k / shares, count * (k + 1) / shares);
  });
  return found;
}

ValueSummary scan_rows(const DenseColumns& values, Index begin, Index rows) {
  ValueSummary out;
  RowList list;
  list.consecutive = true;
  double buffer[kBlockRows];
  const bool in_place =
      values.first.element == Element::float64 && values.first.stride == sizeof(double);
  for (Index first = begin; first < rows; first += kBlockRows) {
    list.count = std::min(kBlockRows, rows - first);
    for (Index i = 0; !in_place && i < list.count; ++i) list.rows[i] = first + i;
    for (Index j = 0; j < values.count; ++j) {
      const Column column = values.column(j);
      if (!in_place) column.read(list, buffer);
      add({in_place ? column.address<double>(first) : buffer, list.count}, out);
    }
  }
  return out;
}

double sum_of(const double* values, Index count) {
  // Several stretches at once keep more reads in flight than one does.
  constexpr Index kStretches = 4;
  const Eigen::Map<const Eigen::ArrayXXd> all(values, count / kStretches, kStretches);
  const Eigen::Map<const Eigen::ArrayXd> rest(values + all.size(), count - all.size());
  return (all.col(0) + all.col(1) + all.col(2) + all.col(3)).sum() + rest.sum();
}

}  // namespace

ValueSummary scan_values(const DenseColumns& values, Index rows) {
  const auto scan = [&](Index begin, Index end) { return scan_rows(values, begin, end); };
  ValueSummary out;
  for (const ValueSummary& part : by_shares<ValueSummary>(rows, values.count, scan)) {
    out.range.merge(part.range);
    out.missing += part.missing;
    out.whole = out.whole && part.whole;
  }
  return out;
}

bool sum_is_finite(const double* values, Index count) {
  const auto sum = [&](Index begin, Index end) { return sum_of(values + begin, end - begin); };
  return std::ranges::all_of(by_shares<double>(count, 1, sum),
                             [](double part) { return std::isfinite(part); });
}

}  // namespace fleetglm

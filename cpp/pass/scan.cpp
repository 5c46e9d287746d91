#include "pass/scan.hpp"

#include "pass/parallel.hpp"
#include "pass/rows.hpp"

namespace fleetglm {
namespace {

constexpr Index kValuesPerTask = 1 << 16;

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

ValueSummary scan_rows(const DenseColumns& values, Index begin, Index end) {
  ValueSummary out;
  RowList list;
  list.consecutive = true;
  double buffer[kBlockRows];
  const bool in_place =
      values.first.element == Element::float64 && values.first.stride == sizeof(double);
  for (Index first = begin; first < end; first += kBlockRows) {
    list.count = std::min(kBlockRows, end - first);
    for (Index i = 0; !in_place && i < list.count; ++i) list.rows[i] = first + i;
    for (Index j = 0; j < values.count; ++j) {
      const Column column = values.column(j);
      if (!in_place) column.read(list, buffer);
      add({in_place ? column.address<double>(first) : buffer, list.count}, out);
    }
  }
  return out;
}

}  // namespace

void ValueSummary::merge(const ValueSummary& other) {
  range.merge(other.range);
  missing += other.missing;
  whole = whole && other.whole;
}

bool sum_is_finite(const double* values, Index count, int threads) {
  // Several stretches at once keep more reads in flight than one does.
  constexpr Index kStretches = 4;
  std::vector<double> sums((count + kValuesPerTask - 1) / kValuesPerTask);
  parallel_for(
      std::ssize(sums), std::ssize(sums) < 4 ? 1 : resolve_threads(threads), [&](Index task, int) {
        const Index first = task * kValuesPerTask, size = std::min(kValuesPerTask, count - first);
        const Eigen::Map<const Eigen::ArrayXXd> all(values + first, size / kStretches, kStretches);
        const Eigen::Map<const Eigen::ArrayXd> rest(values + first + all.size(), size - all.size());
        sums[task] = (all.col(0) + all.col(1) + all.col(2) + all.col(3)).sum() + rest.sum();
      });
  return std::all_of(sums.begin(), sums.end(), [](double sum) { return std::isfinite(sum); });
}

ValueSummary scan_values(const DenseColumns& values, Index rows, int threads) {
  if (rows * values.count < 2 * kValuesPerTask) return scan_rows(values, 0, rows);
  threads = resolve_threads(threads);
  const Index length = round_up(kValuesPerTask / values.count + 1, kBlockRows);
  std::vector<ValueSummary> parts(threads);
  parallel_for((rows + length - 1) / length, threads, [&](Index task, int thread) {
    parts[thread].merge(scan_rows(values, task * length, std::min(rows, (task + 1) * length)));
  });
  for (int thread = 1; thread < threads; ++thread) parts[0].merge(parts[thread]);
  return parts[0];
}

}  // namespace fleetglm

#include "pass/scan.hpp"

#include "pass/parallel.hpp"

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

#include "pass/scan.hpp"

#include "pass/rows.hpp"

namespace fleetglm {
namespace {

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

}  // namespace

ValueSummary scan_values(const DenseColumns& values, Index rows) {
  ValueSummary out;
  RowList list;
  list.consecutive = true;
  double buffer[kBlockRows];
  const bool in_place =
      values.first.element == Element::float64 && values.first.stride == sizeof(double);
  for (Index first = 0; first < rows; first += kBlockRows) {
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

bool sum_is_finite(const double* values, Index count) {
  // Several stretches at once keep more reads in flight than one does.
  constexpr Index kStretches = 4;
  const Eigen::Map<const Eigen::ArrayXXd> all(values, count / kStretches, kStretches);
  const Eigen::Map<const Eigen::ArrayXd> rest(values + all.size(), count - all.size());
  return std::isfinite((all.col(0) + all.col(1) + all.col(2) + all.col(3)).sum() + rest.sum());
}

}  // namespace fleetglm

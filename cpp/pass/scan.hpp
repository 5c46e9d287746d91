// One quick read of an array, for checking input.
#pragma once

#include "design/design.hpp"
#include "statistics/statistics.hpp"

namespace fleetglm {

struct ValueSummary {
  statistics::Range range;  // NaNs aside
  Index missing = 0;
  bool whole = true;

  void merge(const ValueSummary& other);
};

// False for NaN or an infinity, and also if the sum overflows.
bool sum_is_finite(const double* values, Index count, int threads);

ValueSummary scan_values(const DenseColumns& values, Index rows, int threads);

}  // namespace fleetglm

// One quick read of an array, for checking input. That comes before the caller says how many
// threads may be used, so it takes one unless the array is far larger than a chunk.
#pragma once

#include "design/design.hpp"
#include "statistics/statistics.hpp"

namespace fleetglm {

struct ValueSummary {
  statistics::Range range;  // NaNs aside
  Index missing = 0;
  bool whole = true;
};

// False for NaN or an infinity, and also if the sum overflows.
bool sum_is_finite(const double* values, Index count);

ValueSummary scan_values(const DenseColumns& values, Index rows);

}  // namespace fleetglm

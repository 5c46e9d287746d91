// Sparse columns stored by column, with a weight for each row: X'WX without its product.
#pragma once

#include <vector>

#include "model/types.hpp"

namespace fleetglm {

// Rows that do not count have no entries and no weight.
struct WeightedColumns {
  std::vector<Index> starts;  // by slot, and then the end
  std::vector<std::int32_t> rows;
  std::vector<double> values;
  Vector weights;
};

}  // namespace fleetglm

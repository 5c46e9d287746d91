// Tells whether a source has given the same rows again.
#pragma once

#include <vector>

#include "design/column.hpp"

namespace fleetglm {

struct CheckedColumn {
  Column values;
  std::byte* copy = nullptr;  // if given, it gets the values, side by side and in their own type
};

// A sum over the rows of a hash of their values as doubles. So it depends neither on their order,
// nor on how they are cut, nor on their types. Copying in the same read adds little to its time.
std::uint64_t checksum_rows(const std::vector<CheckedColumn>& columns, Index rows);

}  // namespace fleetglm

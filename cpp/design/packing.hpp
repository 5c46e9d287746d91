// Copies a block's rows from the caller's dense columns, in any layout, into standardised columns.
#pragma once

#include "design/design.hpp"

namespace fleetglm {

// Column j becomes (x - centre[j]) * scale[j], at out + j * stride.
struct PackingTarget {
  const double* centre;
  const double* scale;
  double* out;
  Index stride;

  PackingTarget from(Index j) const { return {centre + j, scale + j, out + j * stride, stride}; }
};

// `list` is padded to a multiple of eight rows. Returns the number of columns.
Index pack_columns(const std::vector<DenseColumns>& parts, const RowList& list,
                   PackingTarget target);

}  // namespace fleetglm

// X'WX of many dense columns, as a sum of the rows' outer products.
//
// The tiles of products.cpp run down columns and end in sums across lanes, which cost a third as
// much again when a block is short. These need none, but turn the weighted columns into rows first.
#pragma once

#include "design/information.hpp"
#include "design/lookahead.hpp"

namespace fleetglm {

// Columns of `rows` values, `stride` apart.
template <class T>
struct PackedColumns {
  const T* first;
  Index stride;
  Index rows;
};

// Adds the first `count` columns' products. `factors` holds the same values as `x`, in the
// precision that is wanted. The count is at least eight, and the rows are a multiple of eight.
template <class T>
void add_outer_products(PackedColumns<double> x, PackedColumns<T> factors, Index count,
                        const double* weight, Lookahead& lookahead, Information& information);

}  // namespace fleetglm

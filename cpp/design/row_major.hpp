// X b, X' r and the diagonal of X'WX straight from a row-major matrix. Packing costs more than
// these products together, so a pass that needs nothing else of the rows goes without it.
#pragma once

#include "design/design.hpp"
#include "design/lookahead.hpp"

namespace fleetglm {

class RowMajorView {
 public:
  // Whether the design's dense columns, the intercept aside, are one such matrix.
  static bool suits(const Design& design);

  // The list must be padded, and outlive the products.
  void point_at(const Design& design, const RowList& list, const Standardization& standardization);

  // Both take and give values by slot, for the standardised columns.
  void add_product(const double* b, Lane& eta, Lookahead& lookahead);
  // out += X' r, or the same for the squares of X.
  template <bool Squared>
  void add_column_sums(const Lane& r, double* out, Lookahead& lookahead);

 private:
  const DenseColumns* part_ = nullptr;
  const RowList* list_ = nullptr;
  const double* centre_ = nullptr;
  const double* scale_ = nullptr;
  Index first_slot_ = 0;
  std::vector<double> scratch_;
};

}  // namespace fleetglm

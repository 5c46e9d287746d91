// A model matrix, as non-owning views of the caller's columns.
#pragma once

#include <functional>

#include "design/column.hpp"
#include "design/layout.hpp"
#include "design/sparse.hpp"
#include "design/splines.hpp"

namespace fleetglm {

// `count` columns of a matrix, whose coefficients start at `position`.
struct DenseColumns {
  Index position = 0;
  Column first;
  Index count = 1;
  Index column_stride = 0;

  Column column(Index j) const {
    return {first.data + j * column_stride, first.stride, first.element};
  }
  bool row_major() const { return count > 1 && column_stride == element_bytes(first.element); }
};

// The columns table(code, :), times the multiplier if there is one.
struct ContrastColumns {
  Index position = 0;
  Column codes;
  Matrix table;
  Column multiplier;
};

// An indicator for each code, times the multiplier if there is one.
struct FactorColumns {
  Column codes;
  std::vector<Index> positions;  // for each code, its coefficient or -1
  Column multiplier;
  Index grouping = -1;  // unless negative, the same for factors that have the same codes
  bool absorbed = false;
  bool in_block = false;  // the tail is to be its whole grouping, whatever its size
};

// Immutable, and so safe to share between threads.
class Design {
 public:
  // Throws std::invalid_argument unless the parts give each coefficient exactly one column, or
  // at most one if the design need not be `whole`.
  Design(Index rows, Index coefficients, bool intercept, std::vector<DenseColumns> dense,
         std::vector<FactorColumns> factors = {}, std::vector<ContrastColumns> contrasts = {},
         SparseColumns sparse = {}, std::vector<SplineColumns> splines = {}, bool whole = true);

  Index rows() const { return rows_; }
  const Layout& layout() const { return layout_; }
  // Each in slot order; the contrasts' slots follow the dense ones, and the splines' follow those.
  const std::vector<DenseColumns>& dense() const { return dense_; }
  const std::vector<ContrastColumns>& contrasts() const { return contrasts_; }
  const std::vector<SplineColumns>& splines() const { return splines_; }
  const std::vector<FactorColumns>& factors() const { return factors_; }

  const SparseColumns& sparse() const { return sparse_; }
  // How many of the dense columns come before the splines'.
  Index stored_columns() const { return stored_columns_; }

  // The same layout, with zeros for the splines' columns: for a pass that works on their pieces.
  Design with_blank_splines() const {
    Design out = *this;
    out.blank_splines_ = true;
    return out;
  }
  bool blank_splines() const { return blank_splines_; }

  // The same design for other `rows`, with replace(column, levels) in place of each column that is
  // not sparse, in an order that never varies. Only a column of codes has levels.
  Design viewing(Index rows, const std::function<Column(Column, Index)>& replace) const;

  // For a composite family: the linear predictor that each coefficient belongs to.
  std::vector<Index> owners;

 private:
  Index rows_;
  Layout layout_;
  std::vector<DenseColumns> dense_;
  std::vector<ContrastColumns> contrasts_;
  std::vector<SplineColumns> splines_;
  std::vector<FactorColumns> factors_;
  SparseColumns sparse_;
  Index stored_columns_ = 0;
  bool blank_splines_ = false;
};

}  // namespace fleetglm

// Columns that are piecewise cubics of the caller's, and so are computed and never stored.
#pragma once

#include <vector>

#include "design/column.hpp"

namespace fleetglm {

// Functions of one column. Piece p holds from breaks[p - 1] to breaks[p], so there is one more
// than there are breaks. Column 4 p + d of the table has its coefficients of (x - start)^d, where
// the start is its lower break, or the first for the piece below that.
struct SplineMargin {
  Column x;
  Vector breaks;
  Matrix table;  // with a row for each function

  // Each row's piece, and its distance from the start of that.
  void locate(const RowList& list, Index* pieces, Lane& distances) const;
};

// The products of one function from each margin, the last margin's varying fastest. The first
// `skipped` are left out. Each of the rest, less its mean, is times the multiplier if there is one.
struct SplineColumns {
  Index position = 0;
  std::vector<SplineMargin> margins;
  Index skipped = 0;
  Vector means;
  Column multiplier;

  Index width() const { return means.size(); }
  // Throws std::invalid_argument unless the sizes agree.
  void check() const;
  // Writes (value - centre) * scale, in columns `stride` apart. The rows are a multiple of four.
  void pack(const RowList& list, const double* centre, const double* scale, double* out,
            Index stride, std::vector<double>& scratch) const;
};

}  // namespace fleetglm

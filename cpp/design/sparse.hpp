// Sparse columns, stored by rows.
#pragma once

#include <vector>

#include "design/column.hpp"

namespace fleetglm {

// A CSR matrix, in which no row names a column twice.
struct SparseColumns {
  std::vector<Index> positions;  // of each column's coefficient
  Column starts;
  Column indices;
  Column values;
  Index entries = 0;
};

// A checked copy of a few of its rows, with slots in place of column numbers.
struct SparseRows {
  std::vector<Index> starts{0};
  std::vector<std::int32_t> slots;  // these two may be longer than size()
  std::vector<double> values;

  void clear() { starts.resize(1); }
  Index rows() const { return static_cast<Index>(starts.size()) - 1; }
  std::size_t size() const { return starts.back(); }

  // Throws NonFiniteError if the matrix is malformed.
  void append(const SparseColumns& matrix, Index row, Index first_slot);

  // Calls visit(i, slot, value) for each entry.
  template <class Visit>
  void for_each(Visit visit) const {
    for (Index i = 0; i < rows(); ++i) {
      for (Index k = starts[i]; k < starts[i + 1]; ++k) visit(i, Index{slots[k]}, values[k]);
    }
  }
};

}  // namespace fleetglm

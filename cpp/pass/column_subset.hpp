// Rows with only some of their dense and sparse columns, for a lasso's working set.
#pragma once

#include <unordered_map>

#include "pass/rows.hpp"

namespace fleetglm {

// Scattered columns of a row-major matrix are slow to read, so while they are small they are
// copied, once each. It must outlive the subsets that it makes.
class ColumnCache {
 public:
  explicit ColumnCache(int threads) : threads_(threads) {}

  // Points single columns at their copies, as far as there is room.
  void make_contiguous(std::vector<DenseColumns>& columns, Index rows);

 private:
  int threads_;
  std::unordered_map<Index, Vector> copies_;
};

// The coefficients keep their positions. Factors and contrasts stay whole.
class ColumnSubset {
 public:
  ColumnSubset(const Rows& all, const Mask& wanted, ColumnCache& cache);
  ColumnSubset(const ColumnSubset&) = delete;

  const Rows& rows() const { return rows_; }

 private:
  Design choose(const Design& all, const Mask& wanted, ColumnCache& cache);
  SparseColumns choose_sparse(const Design& all, const Mask& wanted);

  std::vector<std::int64_t> starts_;
  std::vector<std::int32_t> indices_;
  std::vector<double> values_;
  Rows rows_;
};

}  // namespace fleetglm

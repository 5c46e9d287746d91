// X'WX for a block of rows.
//
// The information is stored as one matrix with a column for each slot. Its first `head` rows are
// the upper triangle of X'WX. One more row holds the diagonal of the largest factor.
#pragma once

#include "design/design_block.hpp"

namespace fleetglm {

inline Index information_rows(const Layout& layout) { return layout.head() + 1; }

// Adds the products of the dense columns with each other.
void add_dense_products(DesignBlock& block, const Lane& weight, Matrix& information);

// Rows turned on their side, ready to be added to the columns of their levels. They can be kept
// and added later, by threads that each own some of the levels.
class LevelRows {
 public:
  void clear() { count_ = 0; }
  Index count() const { return count_; }
  static Index bytes_per_row(const Layout& layout);

  // Without `weight`, only the score can be added.
  void append(const DesignBlock& block, const Lane& score, const Lane* weight);

  // Adds the columns of the first `factors` factors, for the rows from `first` on.
  void add_products(const Layout& layout, Index first, Index factors, Matrix& information) const;

  // Adds the largest factor's score, and its columns unless `information` is empty, for the
  // levels that belong to `owner`.
  void add_owned(const Layout& layout, int owner, int owners, Vector& score,
                 Matrix& information) const;

 private:
  Index count_ = 0;
  std::vector<double> dense_;  // times the weight
  std::vector<std::int32_t> slots_;
  std::vector<double> multipliers_;
  std::vector<double> weights_;
  std::vector<double> scores_;
};

}  // namespace fleetglm

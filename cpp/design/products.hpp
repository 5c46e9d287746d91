// The dense columns' part of X'WX, for a block of rows.
//
// The information is stored as one matrix with a column for each slot. Its first `head` rows are
// the upper triangle of X'WX. One more row holds the diagonal of the largest factor.
#pragma once

#include "design/design_block.hpp"

namespace fleetglm {

inline Index information_rows(const Layout& layout) { return layout.head() + 1; }

// The same matrix with no diagonal block, so that any entry can be set.
inline Matrix written_out(const Matrix& information) {
  const Index head = information.rows() - 1, slots = information.cols();
  Matrix out = Matrix::Zero(slots + 1, slots);
  out.topRows(head) = information.topRows(head);
  out.diagonal().tail(slots - head) = information.row(head).tail(slots - head);
  return out;
}

// Adds the products of the dense columns with each other.
void add_dense_products(const DesignBlock& block, const Lane& weight, Lookahead& lookahead,
                        Matrix& information);

// The same in single precision, which takes half the time. `scratch` is the calling thread's own.
void add_rough_dense_products(const DesignBlock& block, const Lane& weight, Lookahead& lookahead,
                              Eigen::VectorXf& scratch, Matrix& information);

}  // namespace fleetglm

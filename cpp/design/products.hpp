// The dense columns' part of X'WX, for a block of rows.
//
// The information is stored as one matrix with a column for each slot. Its first `head` rows are
// the upper triangle of X'WX. One more row holds the diagonal of the largest factor.
#pragma once

#include "design/design_block.hpp"

namespace fleetglm {

inline Index information_rows(const Layout& layout) { return layout.head() + 1; }

// Adds the products of the dense columns with each other.
void add_dense_products(const DesignBlock& block, const Lane& weight, Lookahead& lookahead,
                        Matrix& information);

// The same in single precision, which takes half the time. `scratch` is the calling thread's own.
void add_rough_dense_products(const DesignBlock& block, const Lane& weight, Lookahead& lookahead,
                              std::vector<float>& scratch, Matrix& information);

}  // namespace fleetglm

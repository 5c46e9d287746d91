// The dense columns' part of X'WX, for a block of rows.
#pragma once

#include "design/design_block.hpp"
#include "design/information.hpp"

namespace fleetglm {

// Adds the products of the dense columns with each other.
void add_dense_products(const DesignBlock& block, const Lane& weight, Lookahead& lookahead,
                        Information& information);

// The same in single precision, which takes half the time. `scratch` is the calling thread's own.
void add_rough_dense_products(const DesignBlock& block, const Lane& weight, Lookahead& lookahead,
                              Eigen::VectorXf& scratch, Information& information);

}  // namespace fleetglm

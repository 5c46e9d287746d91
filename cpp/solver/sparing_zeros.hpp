// The products of dense_algebra.hpp, for a first matrix that may be nearly all zeros: as where one
// large factor is nested in another, or crossed with a small one. Unless `plain`, such a matrix is
// read one entry at a time.
#pragma once

#include "statistics/evaluator.hpp"

namespace fleetglm::sparing_zeros {

void subtract_outer_product(const Matrix& c, Matrix& a, const Evaluator& rows, bool plain);

void transposed_product(const Matrix& a, const Matrix& b, Eigen::Ref<Matrix> out,
                        const Evaluator& rows, bool plain);

}  // namespace fleetglm::sparing_zeros

// The solver's dense linear algebra. Long operations go in pieces, on the threads of `rows`, and
// ask it between them whether to stop. Triangles are upper ones.
#pragma once

#include "model/triangular.hpp"
#include "statistics/evaluator.hpp"

namespace fleetglm {

// Turns the upper triangle of `a` into R, with R'R = a. False unless `a` is positive definite.
// If `least` is given, a column whose pivot is not above its entry there is passed over instead:
// its row is left as zeros, and its diagonal too.
bool cholesky_in_place(Matrix& a, const Evaluator& rows, const Vector& least = {});

// The upper triangle of a -= c c'.
void subtract_outer_product(const Matrix& c, Eigen::Ref<Matrix> a, const Evaluator& rows);

// out = a' b
void transposed_product(const Matrix& a, const Matrix& b, Eigen::Ref<Matrix> out,
                        const Evaluator& rows);

Matrix invert_triangle(const Matrix& r, const Evaluator& rows);

// x = inverse(R') x, for the top left corner of R that fits x.
void solve_transposed_triangle(const Matrix& r, Vector& x);

// x = inverse(R'R) x
inline void solve_with_factor(const Matrix& r, Vector& x) {
  solve_transposed_triangle(r, x);
  solve_triangle(r, x);
}

}  // namespace fleetglm

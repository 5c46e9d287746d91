// The solver's dense linear algebra. Long operations go in pieces, and ask `rows` between them
// whether to stop. Triangles are upper ones.
#pragma once

#include "statistics/evaluator.hpp"

namespace fleetglm {

// Turns the upper triangle of `a` into R, with R'R = a. False unless `a` is positive definite.
bool cholesky_in_place(Matrix& a, const Evaluator& rows);

// The upper triangle of a -= c c'.
void subtract_outer_product(const Matrix& c, Matrix& a, const Evaluator& rows);

// out = a' b
void transposed_product(const Matrix& a, const Matrix& b, Eigen::Ref<Matrix> out,
                        const Evaluator& rows);

Matrix invert_triangle(const Matrix& r, const Evaluator& rows);

// x = inverse(R) x and x = inverse(R') x, for the top left corner of R that fits x.
void solve_triangle(const Matrix& r, Vector& x);
void solve_transposed_triangle(const Matrix& r, Vector& x);

// x = inverse(R'R) x
inline void solve_with_factor(const Matrix& r, Vector& x) {
  solve_transposed_triangle(r, x);
  solve_triangle(r, x);
}

// Zeroes r(i, j) by rotating rows i - 1 and i from column j on. Rotates the matching columns of
// `q` too, if it is given, so that q * r is unchanged.
void rotate_away(Matrix& r, Index i, Index j, Matrix* q = nullptr);

}  // namespace fleetglm

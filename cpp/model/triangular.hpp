// Small operations on an upper triangle R.
#pragma once

#include "model/types.hpp"

namespace fleetglm {

// x = inverse(R) x, for the top left corner of R that has `size` rows.
inline void back_substitute(const Matrix& r, double* x, Index size) {
  for (Index j = size - 1; j >= 0; --j) {
    const double value = x[j] /= r(j, j), *column = &r(0, j);
    for_lanes(j, [&](Index i) { x[i] -= value * column[i]; });
  }
}

// The same, for the corner that fits x.
void solve_triangle(const Matrix& r, Vector& x);

// Zeroes r(i, j) by rotating rows i - 1 and i from column j on. Rotates the matching columns of
// `q` too, if it is given, so that q * r is unchanged.
void rotate_away(Matrix& r, Index i, Index j, Matrix* q = nullptr);

}  // namespace fleetglm

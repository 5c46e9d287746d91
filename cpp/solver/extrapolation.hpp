// Anderson's method: the combination of the last sweeps whose move is the shortest.
#pragma once

#include "solver/dense_algebra.hpp"

namespace fleetglm {

inline constexpr Index kSweepsPerExtrapolation = 6;

// `history` has a column for each point. Failing that, it gives the last.
inline Vector extrapolated(const Matrix& history, const Vector& curvature, const Evaluator& rows) {
  const Index count = history.cols() - 1;
  const Vector last = history.col(count);
  const Matrix moves = curvature.cwiseAbs().cwiseSqrt().asDiagonal() *
                       (history.rightCols(count) - history.leftCols(count));
  Matrix products = moves.transpose() * moves;
  products.diagonal() *= 1 + 1e-12;
  if (!cholesky_in_place(products, rows)) return last;
  Vector shares = Vector::Ones(count);
  solve_with_factor(products, shares);
  return last + (history.rightCols(count).colwise() - last) * (shares / shares.sum());
}

}  // namespace fleetglm

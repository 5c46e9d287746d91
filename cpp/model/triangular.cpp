#include "model/triangular.hpp"

#include <Eigen/Jacobi>

namespace fleetglm {

void solve_triangle(const Matrix& r, Vector& x) { back_substitute(r, x.data(), x.size()); }

void rotate_away(Matrix& r, Index i, Index j, Matrix* q) {
  if (r(i, j) == 0) return;
  Eigen::JacobiRotation<double> rotation;
  rotation.makeGivens(r(i - 1, j), r(i, j));
  r.rightCols(r.cols() - j).applyOnTheLeft(i - 1, i, rotation.adjoint());
  r(i, j) = 0;
  if (q) q->applyOnTheRight(i - 1, i, rotation);
}

}  // namespace fleetglm

#include "solver/dense_algebra.hpp"

#include <Eigen/Jacobi>

namespace fleetglm {
namespace {

constexpr Index kPanel = 64;
constexpr Index kLevelsAtOnce = 256;

bool cholesky_of_panel(Eigen::Ref<Matrix> a) {
  for (Index j = 0; j < a.cols(); ++j) {
    for (Index i = 0; i < j; ++i) {
      a(i, j) = (a(i, j) - a.col(i).head(i).dot(a.col(j).head(i))) / a(i, i);
    }
    const double pivot = a(j, j) - a.col(j).head(j).squaredNorm();
    if (!(pivot > 0 && pivot < kInfinity)) return false;
    a(j, j) = std::sqrt(pivot);
  }
  return true;
}

}  // namespace

bool cholesky_in_place(Matrix& a, const Evaluator& rows) {
  const Index size = a.cols();
  for (Index first = 0; first < size; first += kPanel) {
    const Index width = std::min(kPanel, size - first), rest = size - first - width;
    auto corner = a.block(first, first, width, width);
    if (!cholesky_of_panel(corner)) return false;
    if (rest == 0) break;
    rows.check_interrupt();
    auto beside = a.block(first, first + width, width, rest);
    corner.triangularView<Eigen::Upper>().transpose().solveInPlace(beside);
    a.bottomRightCorner(rest, rest)
        .selfadjointView<Eigen::Upper>()
        .rankUpdate(beside.transpose(), -1);
  }
  return true;
}

void subtract_outer_product(const Matrix& c, Matrix& a, const Evaluator& rows) {
  for (Index first = 0; first < c.cols() && c.rows() > 0; first += kLevelsAtOnce) {
    rows.check_interrupt();
    const Index width = std::min(kLevelsAtOnce, c.cols() - first);
    a.selfadjointView<Eigen::Upper>().rankUpdate(c.middleCols(first, width), -1);
  }
}

void transposed_product(const Matrix& a, const Matrix& b, Eigen::Ref<Matrix> out,
                        const Evaluator& rows) {
  for (Index first = 0; first < a.cols(); first += kLevelsAtOnce) {
    rows.check_interrupt();
    const Index width = std::min(kLevelsAtOnce, a.cols() - first);
    out.middleRows(first, width).noalias() = a.middleCols(first, width).transpose() * b;
  }
}

Matrix invert_triangle(const Matrix& r, const Evaluator& rows) {
  const Index size = r.cols();
  Matrix inverse = Matrix::Identity(size, size);
  for (Index first = 0; first < size; first += kPanel) {
    rows.check_interrupt();
    const Index end = std::min(first + kPanel, size);
    r.topLeftCorner(end, end).triangularView<Eigen::Upper>().solveInPlace(
        inverse.block(0, first, end, end - first));
  }
  return inverse;
}

void solve_triangle(const Matrix& r, Vector& x) {
  for (Index j = x.size() - 1; j >= 0; --j) {
    x[j] /= r(j, j);
    x.head(j) -= x[j] * r.col(j).head(j);
  }
}

void solve_transposed_triangle(const Matrix& r, Vector& x) {
  for (Index j = 0; j < x.size(); ++j) x[j] = (x[j] - r.col(j).head(j).dot(x.head(j))) / r(j, j);
}

void rotate_away(Matrix& r, Index i, Index j, Matrix* q) {
  if (r(i, j) == 0) return;
  Eigen::JacobiRotation<double> rotation;
  rotation.makeGivens(r(i - 1, j), r(i, j));
  r.rightCols(r.cols() - j).applyOnTheLeft(i - 1, i, rotation.adjoint());
  r(i, j) = 0;
  if (q) q->applyOnTheRight(i - 1, i, rotation);
}

}  // namespace fleetglm

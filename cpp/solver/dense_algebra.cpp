#include "solver/dense_algebra.hpp"

namespace fleetglm {
namespace {

constexpr Index kPanel = 64;
constexpr Index kShort = 12;
constexpr Index kLevelsAtOnce = 256;
// A diagonal so large that the rest of its row comes to nothing.
constexpr double kPassedOver = 0x1p400;

// Setting up a vector loop costs more than a few products do.
inline double dot(const double* a, const double* b, Index count) {
  if (count > kShort)
    return Eigen::Map<const Vector>(a, count).dot(Eigen::Map<const Vector>(b, count));
  double sum = 0;
  for (Index i = 0; i < count; ++i) sum += a[i] * b[i];
  return sum;
}

bool cholesky_of_panel(Eigen::Ref<Matrix> a, const double* least) {
  double reciprocals[kPanel];
  for (Index j = 0; j < a.cols(); ++j) {
    double* column = &a(0, j);
    for (Index i = 0; i < j; ++i)
      column[i] = (column[i] - dot(&a(0, i), column, i)) * reciprocals[i];
    double pivot = column[j] - dot(column, column, j);
    if (least && std::abs(pivot) <= least[j]) pivot = square(kPassedOver);
    if (!(pivot > 0 && pivot < kInfinity)) return false;
    column[j] = std::sqrt(pivot);
    reciprocals[j] = 1 / column[j];
  }
  return true;
}

}  // namespace

bool cholesky_in_place(Matrix& a, const Evaluator& rows, const Vector& least) {
  const Index size = a.cols();
  for (Index first = 0; first < size; first += kPanel) {
    const Index width = std::min(kPanel, size - first), rest = size - first - width;
    auto corner = a.block(first, first, width, width);
    if (!cholesky_of_panel(corner, least.size() > 0 ? &least[first] : nullptr)) return false;
    if (rest == 0) break;
    rows.check_interrupt();
    auto beside = a.block(first, first + width, width, rest);
    corner.triangularView<Eigen::Upper>().transpose().solveInPlace(beside);
    a.bottomRightCorner(rest, rest)
        .selfadjointView<Eigen::Upper>()
        .rankUpdate(beside.transpose(), -1);
  }
  for (Index j = 0; j < least.size(); ++j) {
    if (a(j, j) == kPassedOver) a.row(j).setZero();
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
  if (size <= kShort) {
    for (Index j = 0; j < size; ++j) back_substitute(r, &inverse(0, j), j + 1);
    return inverse;
  }
  for (Index first = 0; first < size; first += kPanel) {
    rows.check_interrupt();
    const Index end = std::min(first + kPanel, size);
    r.topLeftCorner(end, end).triangularView<Eigen::Upper>().solveInPlace(
        inverse.block(0, first, end, end - first));
  }
  return inverse;
}

void solve_transposed_triangle(const Matrix& r, Vector& x) {
  for (Index j = 0; j < x.size(); ++j) x[j] = (x[j] - dot(&r(0, j), x.data(), j)) / r(j, j);
}

}  // namespace fleetglm

#include "solver/dense_algebra.hpp"

namespace fleetglm {
namespace {

constexpr Index kPanel = 64;
constexpr Index kShort = 12;
constexpr Index kLevelsAtOnce = 256;
constexpr Index kNarrowestStrip = 32;
constexpr Index kDeepestStrip = 4096;
// In products. Tasks depend on the shapes alone, so the bits do not depend on the threads.
constexpr double kLeastSharedWork = 5e5;
constexpr double kWorkPerWave = 2e9;
constexpr double kLeastWave = 8;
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

// Calls task(first, width) for each run of `step` out of `count`. They are shared among the threads
// a wave at a time, with a check for Ctrl-C between. `work` is a task's products, at most.
template <class Task>
void in_runs(Index count, Index step, double work, const Evaluator& rows, Task task) {
  const Index runs = (count + step - 1) / step;
  const auto wave = static_cast<Index>(std::max(kWorkPerWave / (1 + work), kLeastWave));
  const auto run = [&](Index k) { task(k * step, std::min(step, count - k * step)); };
  for (Index done = 0; done < runs; done += wave) {
    rows.check_interrupt();
    const Index now = std::min(wave, runs - done);
    if (now * work < kLeastSharedWork) {
      for (Index k = 0; k < now; ++k) run(done + k);
    } else {
      rows.share_out(now, [&](Index k) { run(done + k); });
    }
  }
}

}  // namespace

bool cholesky_in_place(Matrix& a, const Evaluator& rows, const Vector& least) {
  const Index size = a.cols();
  for (Index first = 0; first < size; first += kPanel) {
    const Index width = std::min(kPanel, size - first), rest = size - first - width;
    auto corner = a.block(first, first, width, width);
    if (!cholesky_of_panel(corner, least.size() > 0 ? &least[first] : nullptr)) return false;
    if (rest == 0) break;
    auto beside = a.block(first, first + width, width, rest);
    corner.triangularView<Eigen::Upper>().transpose().solveInPlace(beside);
    subtract_outer_product(beside.transpose(), a.bottomRightCorner(rest, rest), rows);
  }
  for (Index j = 0; j < least.size(); ++j) {
    if (a(j, j) == kPassedOver) a.row(j).setZero();
  }
  return true;
}

// In strips of columns, the tallest first.
void subtract_outer_product(const Matrix& c, Eigen::Ref<Matrix> a, const Evaluator& rows) {
  const Index size = c.rows(), step = std::clamp(round_up(size / 8, 8), kNarrowestStrip, kPanel);
  for (Index level = 0; level < c.cols(); level += kDeepestStrip) {
    const auto part = c.middleCols(level, std::min(kDeepestStrip, c.cols() - level));
    in_runs(size, step, 1.0 * size * step * part.cols(), rows, [&](Index done, Index width) {
      const Index first = size - done - width;
      const auto own = part.middleRows(first, width);
      a.block(0, first, first, width).noalias() -= part.topRows(first) * own.transpose();
      a.block(first, first, width, width).selfadjointView<Eigen::Upper>().rankUpdate(own, -1);
    });
  }
}

void transposed_product(const Matrix& a, const Matrix& b, Eigen::Ref<Matrix> out,
                        const Evaluator& rows) {
  in_runs(a.cols(), kLevelsAtOnce, 1.0 * kLevelsAtOnce * b.size(), rows,
          [&](Index first, Index width) {
            out.middleRows(first, width).noalias() = a.middleCols(first, width).transpose() * b;
          });
}

Matrix invert_triangle(const Matrix& r, const Evaluator& rows) {
  const Index size = r.cols();
  Matrix inverse = Matrix::Identity(size, size);
  if (size <= kShort) {
    for (Index j = 0; j < size; ++j) back_substitute(r, &inverse(0, j), j + 1);
    return inverse;
  }
  in_runs(size, kPanel, 0.5 * kPanel * r.size(), rows, [&](Index done, Index width) {
    const Index end = size - done;
    r.topLeftCorner(end, end).triangularView<Eigen::Upper>().solveInPlace(
        inverse.block(0, end - width, end, width));
  });
  return inverse;
}

void solve_transposed_triangle(const Matrix& r, Vector& x) {
  for (Index j = 0; j < x.size(); ++j) x[j] = (x[j] - dot(&r(0, j), x.data(), j)) / r(j, j);
}

}  // namespace fleetglm

#include "solver/head_factor.hpp"

#include <numeric>

#include "solver/dense_algebra.hpp"

namespace fleetglm {
namespace {

constexpr double kHarmlessDeterminant = 0.01;
// Where singular values fade with no gap, every column can pass the test of rank though together
// they are singular.
constexpr double kWeakestInOrder = 1e-12;
// Pivoting takes the earliest column that has such a share of the largest remainder. The first
// keeps more of their order, but can let rounding grow.
constexpr double kPivotShares[] = {0.3, 0.99};

}  // namespace

Vector uncentred_norms(const Problem& problem, const Information& information,
                       const std::vector<Index>& slots) {
  const Standardization& standardization = problem.state.standardization;
  return Vector::NullaryExpr(slots.size(), [&](Index k) {
    const Index slot = slots[k];
    double sum = information.diagonal(slot);
    if (slot < problem.layout().dense) {
      const double shift = standardization.centre[slot] * standardization.scale[slot];
      sum += shift * (2 * information(0, slot) + shift * information(0, 0));
    }
    return std::sqrt(std::max(sum, information.diagonal(slot)));
  });
}

HeadFactor::HeadFactor(const Problem& problem, const Information& information, const Mask& among,
                       const std::vector<Index>& taken_in)
    : diagonal(information.diagonal()), has_tail_(information.tail() > 0) {
  const Layout& layout = problem.layout();
  slots.reserve(information.head());
  for (Index slot = 0; slot < information.head(); ++slot) {
    // A centred column of zeros is a constant one, and so depends on the intercept.
    const bool centred = slot < layout.dense && problem.state.standardization.centre[slot] != 0;
    if (among[slot]) (diagonal[slot] > 0 || centred ? slots : empty).push_back(slot);
  }
  slots.insert(slots.end(), taken_in.begin(), taken_in.end());
  const auto earlier = [&](Index a, Index b) { return layout.positions[a] < layout.positions[b]; };
  if (!std::ranges::is_sorted(slots, earlier)) std::ranges::sort(slots, earlier);
}

Matrix HeadFactor::corner(const Information& information) const {
  Matrix out = Matrix::Zero(size(), size());
  for (Index j = 0; j < size(); ++j) {
    for (Index i = 0; i <= j; ++i) out(i, j) = information(slots[i], slots[j]);
  }
  return out;
}

bool HeadFactor::run_cholesky(Matrix complement, const Evaluator& rows) {
  r = std::move(complement);
  if (!cholesky_in_place(r, rows)) return false;
  weakest = 1;
  estimate_weakest();
  return true;
}

bool HeadFactor::is_sound(const Problem& problem, const Information& information) const {
  const Vector norms = uncentred_norms(problem, information, slots);
  return (r.diagonal().array() > kRankTolerance * norms.array()).all() &&
         weakest > kWeakestForCholesky;
}

void HeadFactor::adopt_triangle(const Problem& problem, const Information& information,
                                Matrix triangle, double tolerance, bool choose) {
  r = std::move(triangle);
  from_qr_ = true;
  const Vector norms = uncentred_norms(problem, information, slots);
  const HeadFactor whole = *this;
  test_rank(norms, tolerance);
  estimate_weakest();
  for (const double share : kPivotShares) {
    if (!choose || weakest > kWeakestInOrder) break;
    *this = whole;
    test_rank_by_pivoting(norms, share, tolerance);
    estimate_weakest();
  }
}

// Left to right. Once a column has been skipped, rotations keep the later ones triangular.
void HeadFactor::test_rank(const Vector& norms, double tolerance) {
  std::vector<Index> kept, skipped;
  std::vector<double> remainders;
  const Index size = r.cols();
  for (Index j = 0; j < size; ++j) {
    const Index rank = static_cast<Index>(kept.size());
    auto fresh = r.col(j).segment(rank, j + 1 - rank);
    if (!(fresh.norm() > tolerance * norms[j])) {
      remainders.push_back(fresh.norm());
      fresh.setZero();
      skipped.push_back(j);
      continue;
    }
    for (Index i = j; i > rank; --i) rotate_away(r, i, j);
    kept.push_back(j);
  }
  for (std::size_t k = 0; k < skipped.size(); ++k) r(kept.size() + k, skipped[k]) = remainders[k];
  if (!skipped.empty()) split(kept, skipped);
}

void HeadFactor::test_rank_by_pivoting(const Vector& norms, double share, double tolerance) {
  const Index size = r.cols();
  std::vector<Index> kept, waiting(size);
  std::iota(waiting.begin(), waiting.end(), 0);
  for (Index rank = 0; rank < size; ++rank) {
    auto rest = r.bottomRows(size - rank);
    const Vector shares = Vector::NullaryExpr(waiting.size(), [&](Index k) {
      const double norm = norms[waiting[k]];
      return norm > 0 ? rest.col(waiting[k]).norm() / norm : 0.0;
    });
    const double enough = std::max(share * shares.maxCoeff(), tolerance);
    const Index place =
        std::ranges::find_if(shares, [&](double x) { return x > enough; }) - shares.begin();
    if (place == shares.size()) break;
    auto pivot = rest.col(kept.emplace_back(waiting[place]));
    waiting.erase(waiting.begin() + place);

    const double length = std::copysign(pivot.norm(), pivot[0]);
    Vector mirror = pivot;
    mirror[0] += length;
    mirror.normalize();
    for (const Index j : waiting) rest.col(j) -= 2 * mirror.dot(rest.col(j)) * mirror;
    pivot.setZero();
    pivot[0] = -length;
  }
  split(kept, waiting);
  pivoted = true;
}

void HeadFactor::split(const std::vector<Index>& kept, const std::vector<Index>& skipped) {
  dependent_r = r(Eigen::placeholders::all, skipped);
  r = r(Eigen::seqN(0, std::ssize(kept)), kept).eval();
  for (const Index j : skipped) dependent.push_back(slots[j]);
  std::vector<Index> left;
  for (const Index j : kept) left.push_back(slots[j]);
  slots = std::move(left);
}

// Pivots alone can overstate it by far, though not below about their product, so two steps of
// inverse iteration follow.
void HeadFactor::estimate_weakest() {
  const Index size = r.cols();
  if (size == 0) return;
  const auto lengths =
      Vector::NullaryExpr(size, [&](Index k) { return std::sqrt(diagonal[slots[k]]); });
  double product = 1;
  for (Index k = 0; k < size; ++k) {
    const double pivot = std::abs(r(k, k)) / lengths[k];
    weakest = std::min(weakest, pivot);
    product *= pivot;
  }
  if (product > kHarmlessDeterminant && !has_tail_) return;
  Vector x = Vector::NullaryExpr(size, [](Index k) { return std::sin(1.0 + k * k); });
  for (int step = 0; step < 2; ++step) {
    x = x.cwiseProduct(lengths) / x.norm();
    solve_with_factor(r, x);
    x = x.cwiseProduct(lengths);
  }
  weakest = std::min(weakest, 1 / std::sqrt(x.norm()));
}

Vector HeadFactor::combination_for(Index c) const {
  Vector amounts = dependent_r.col(c).head(size());
  solve_triangle(r, amounts);
  return amounts;
}

std::vector<Index> HeadFactor::left_out() const {
  std::vector<Index> out = empty;
  out.insert(out.end(), dependent.begin(), dependent.end());
  return out;
}

}  // namespace fleetglm

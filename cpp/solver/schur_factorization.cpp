#include "solver/schur_factorization.hpp"

#include <numeric>

#include "solver/dense_algebra.hpp"

namespace fleetglm {
namespace {

// Cholesky squares the condition number, so below this it would keep fewer than eight digits.
constexpr double kWeakestForCholesky = 1e-4;
constexpr double kHarmlessDeterminant = 0.01;
// Where singular values fade with no gap, every column can pass the test of rank though together
// they are singular.
constexpr double kWeakestInOrder = 1e-12;
// Pivoting takes the earliest column that has such a share of the largest remainder. The first
// keeps more of their order, but can let rounding grow.
constexpr double kPivotShares[] = {0.3, 0.99};

// The weighted norms of the columns as the caller gave them, before centring; or after it, if
// that is larger, since the rounding is then of that size.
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

}  // namespace

SchurFactorization::SchurFactorization(const Problem& problem, const Information& information,
                                       const Mask& among)
    : tail_first_(information.head()), diagonal_(information.diagonal()) {
  const Layout& layout = problem.layout();
  inverse_roots_.setZero(information.tail());
  head_.reserve(tail_first_);
  for (Index slot = 0; slot < layout.slots(); ++slot) {
    if (!among[slot]) continue;
    // A centred column of zeros is a constant one, and so depends on the intercept.
    const bool centred = slot < layout.dense && problem.state.standardization.centre[slot] != 0;
    if (!(diagonal_[slot] > 0) && !centred) {
      empty_.push_back(slot);
    } else if (slot < tail_first_) {
      head_.push_back(slot);
    } else {
      inverse_roots_[slot - tail_first_] = 1 / std::sqrt(diagonal_[slot]);
    }
  }
  const auto earlier = [&](Index a, Index b) { return layout.positions[a] < layout.positions[b]; };
  if (!std::is_sorted(head_.begin(), head_.end(), earlier))
    std::sort(head_.begin(), head_.end(), earlier);
  cross_.resize(head_.size(), information.tail());
  for (Index level = 0; level < information.tail(); ++level) {
    for (Index k = 0; k < cross_.rows(); ++k) {
      cross_(k, level) = information.cross()(head_[k], level) * inverse_roots_[level];
    }
  }
}

bool SchurFactorization::run_cholesky(const Problem& problem, const Information& information) {
  const Index size = std::ssize(head_);
  r_.setZero(size, size);
  for (Index j = 0; j < size; ++j) {
    for (Index i = 0; i <= j; ++i) r_(i, j) = information(head_[i], head_[j]);
  }
  subtract_outer_product(cross_, r_, problem.rows);
  return cholesky_in_place(r_, problem.rows);
}

std::optional<SchurFactorization> SchurFactorization::by_damped_cholesky(const Problem& problem,
                                                                         Information information,
                                                                         const Mask& among,
                                                                         double most_damping) {
  for (double damping = 1e-14;; damping *= 100) {
    SchurFactorization out(problem, information, among);
    if (out.run_cholesky(problem, information)) {
      out.estimate_weakest();
      if (out.weakest_ > 3e-8) return out;
    }
    if (damping > most_damping) return std::nullopt;
    for (Index slot = 0; slot < information.slots(); ++slot)
      information.diagonal(slot) *= 1 + damping;
  }
}

std::optional<SchurFactorization> SchurFactorization::by_cholesky(const Problem& problem,
                                                                  const Information& information,
                                                                  const Mask& among) {
  SchurFactorization out(problem, information, among);
  if (!out.run_cholesky(problem, information)) return std::nullopt;
  const Vector norms = uncentred_norms(problem, information, out.head_);
  if (!(out.r_.diagonal().array() > kRankTolerance * norms.array()).all()) return std::nullopt;
  out.estimate_weakest();
  if (!(out.weakest_ > kWeakestForCholesky)) return std::nullopt;
  return out;
}

SchurFactorization SchurFactorization::by_qr(Problem& problem, const State& state,
                                             queries::Triangle weights,
                                             const Information& information, const Mask& among,
                                             bool choose) {
  SchurFactorization out(problem, information, among);
  out.from_qr_ = true;
  weights.slots = out.head_;
  weights.level_means = out.cross_ * out.inverse_roots_.asDiagonal();
  out.r_ = problem.ask(state, std::move(weights)).r;
  const Vector norms = uncentred_norms(problem, information, out.head_);
  SchurFactorization found = out;
  found.test_rank(norms, choose ? kRankTolerance : problem.least_pivot);
  found.estimate_weakest();
  for (const double share : kPivotShares) {
    if (!choose || found.weakest_ > kWeakestInOrder) break;
    found = out;
    found.test_rank_by_pivoting(norms, share);
    found.estimate_weakest();
  }
  return found;
}

// Left to right. Once a column has been skipped, rotations keep the later ones triangular.
void SchurFactorization::test_rank(const Vector& norms, double tolerance) {
  std::vector<Index> kept, skipped;
  std::vector<double> remainders;
  const Index size = r_.cols();
  for (Index j = 0; j < size; ++j) {
    const Index rank = static_cast<Index>(kept.size());
    auto fresh = r_.col(j).segment(rank, j + 1 - rank);
    if (!(fresh.norm() > tolerance * norms[j])) {
      remainders.push_back(fresh.norm());
      fresh.setZero();
      skipped.push_back(j);
      continue;
    }
    for (Index i = j; i > rank; --i) rotate_away(r_, i, j);
    kept.push_back(j);
  }
  for (std::size_t k = 0; k < skipped.size(); ++k) r_(kept.size() + k, skipped[k]) = remainders[k];
  if (!skipped.empty()) split(kept, skipped);
}

void SchurFactorization::test_rank_by_pivoting(const Vector& norms, double share) {
  const Index size = r_.cols();
  std::vector<Index> kept, waiting(size);
  std::iota(waiting.begin(), waiting.end(), 0);
  for (Index rank = 0; rank < size; ++rank) {
    auto rest = r_.bottomRows(size - rank);
    const Vector shares = Vector::NullaryExpr(waiting.size(), [&](Index k) {
      const double norm = norms[waiting[k]];
      return norm > 0 ? rest.col(waiting[k]).norm() / norm : 0.0;
    });
    const double enough = std::max(share * shares.maxCoeff(), kRankTolerance);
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
  pivoted_ = true;
}

void SchurFactorization::split(const std::vector<Index>& kept, const std::vector<Index>& skipped) {
  const auto top = Eigen::seqN(0, std::ssize(kept));
  dependent_r_ = r_(Eigen::placeholders::all, skipped);
  dependent_cross_ = cross_(skipped, Eigen::placeholders::all);
  r_ = r_(top, kept).eval();
  cross_ = cross_(kept, Eigen::placeholders::all).eval();
  for (const Index j : skipped) dependent_.push_back(head_[j]);
  std::vector<Index> head;
  for (const Index j : kept) head.push_back(head_[j]);
  head_ = std::move(head);
}

// Pivots alone can overstate it by far, though not below about their product, so two steps of
// inverse iteration follow.
void SchurFactorization::estimate_weakest() {
  const Index size = r_.cols();
  if (size == 0) return;
  const auto lengths =
      Vector::NullaryExpr(size, [&](Index k) { return std::sqrt(diagonal_[head_[k]]); });
  double product = 1;
  for (Index k = 0; k < size; ++k) {
    const double pivot = std::abs(r_(k, k)) / lengths[k];
    weakest_ = std::min(weakest_, pivot);
    product *= pivot;
  }
  if (product > kHarmlessDeterminant && tail_first_ == diagonal_.size()) return;
  Vector x = Vector::NullaryExpr(size, [](Index k) { return std::sin(1.0 + k * k); });
  for (int step = 0; step < 2; ++step) {
    x = x.cwiseProduct(lengths) / x.norm();
    solve_with_factor(r_, x);
    x = x.cwiseProduct(lengths);
  }
  weakest_ = std::min(weakest_, 1 / std::sqrt(x.norm()));
}

std::vector<Index> SchurFactorization::left_out() const {
  std::vector<Index> slots = empty_;
  slots.insert(slots.end(), dependent_.begin(), dependent_.end());
  return slots;
}

double SchurFactorization::log_determinant() const {
  return 2 * (r_.diagonal().array().abs().log().sum() -
              (inverse_roots_.array() > 0).select(inverse_roots_.array(), 1).log().sum());
}

Vector SchurFactorization::solve(const Vector& score) const {
  if (tail_first_ == 0) return score.cwiseProduct(inverse_roots_.cwiseAbs2());
  const Index size = r_.cols(), levels = inverse_roots_.size();
  Vector step = Vector::Zero(score.size());
  auto tail = step.tail(levels);
  Vector head = Vector::NullaryExpr(size, [&](Index k) { return score[head_[k]]; });
  if (levels > 0) {
    tail = score.tail(levels).cwiseProduct(inverse_roots_);
    head.noalias() -= cross_ * tail;
  }
  solve_with_factor(r_, head);
  for (Index level = 0; level < levels; ++level) {
    tail[level] = (tail[level] - cross_.col(level).dot(head)) * inverse_roots_[level];
  }
  for (Index k = 0; k < size; ++k) step[head_[k]] = head[k];
  return step;
}

Covariance SchurFactorization::covariance(const Evaluator& rows) const {
  const Index size = r_.cols(), levels = inverse_roots_.size(), slots = diagonal_.size();
  const Matrix inverse = invert_triangle(r_, rows);
  Covariance out{Matrix::Zero(slots, size), Vector::Zero(slots)};
  for (Index k = 0; k < size; ++k) out.root.row(head_[k]) = inverse.row(k);
  transposed_product(cross_, inverse, out.root.bottomRows(levels), rows);
  out.root.bottomRows(levels).array().colwise() *= -inverse_roots_.array();
  out.diagonal.tail(levels) = inverse_roots_.cwiseAbs2();
  return out;
}

Matrix SchurFactorization::null_vectors() const {
  const Index levels = inverse_roots_.size();
  Matrix vectors = Matrix::Zero(diagonal_.size(), dependent_.size());
  for (Index c = 0; c < vectors.cols(); ++c) {
    Vector head = dependent_r_.col(c).head(r_.rows());
    solve_triangle(r_, head);
    vectors(dependent_[c], c) = 1;
    for (Index k = 0; k < head.size(); ++k) vectors(head_[k], c) = -head[k];
    for (Index level = 0; level < levels; ++level) {
      vectors(tail_first_ + level, c) =
          (cross_.col(level).dot(head) - dependent_cross_(c, level)) * inverse_roots_[level];
    }
  }
  return vectors;
}

Vector SchurFactorization::lengths_of(const Matrix& vectors) const {
  const Index levels = inverse_roots_.size();
  const Vector roots = (inverse_roots_.array() > 0).select(inverse_roots_.cwiseInverse(), 0);
  return Vector::NullaryExpr(vectors.cols(), [&](Index c) {
    const auto v = vectors.col(c);
    Vector head = Vector::Zero(dependent_r_.rows()), tail = roots.cwiseProduct(v.tail(levels));
    for (Index k = 0; k < r_.cols(); ++k) {
      if (v[head_[k]] == 0) continue;
      head.head(k + 1) += v[head_[k]] * r_.col(k).head(k + 1);
      tail += v[head_[k]] * cross_.row(k).transpose();
    }
    for (Index k = 0; k < dependent_r_.cols(); ++k) {
      if (v[dependent_[k]] == 0) continue;
      head += v[dependent_[k]] * dependent_r_.col(k);
      tail += v[dependent_[k]] * dependent_cross_.row(k).transpose();
    }
    return std::hypot(head.norm(), tail.norm());
  });
}

}  // namespace fleetglm

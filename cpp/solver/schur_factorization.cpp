#include "solver/schur_factorization.hpp"

#include "solver/dense_algebra.hpp"
#include "solver/sparing_zeros.hpp"

namespace fleetglm {

SchurFactorization::SchurFactorization(const Problem& problem, const Information& information,
                                       const Mask& among)
    : tail_(information, among),
      head_(problem, information, among, tail_.weak),
      plain_(problem.plain) {
  head_.empty.insert(head_.empty.end(), tail_.empty.begin(), tail_.empty.end());
  cross_ = whitened_cross(information, head_.slots);
}

Matrix SchurFactorization::whitened_cross(const Information& information,
                                          const std::vector<Index>& slots) const {
  Matrix cross(slots.size(), information.tail());
  const Index head = information.head();
  for (Index own = 0; own < cross.cols(); ++own) {
    const double* column = information.column(head + own);
    for (Index k = 0; k < cross.rows(); ++k)
      cross(k, own) = slots[k] < head ? column[slots[k]] : information(slots[k], head + own);
  }
  tail_.whiten(cross);
  return cross;
}

Matrix SchurFactorization::complement(const Problem& problem,
                                      const Information& information) const {
  Matrix out = head_.corner(information);
  sparing_zeros::subtract_outer_product(cross_, out, problem.rows, plain_);
  return out;
}

bool SchurFactorization::run_cholesky(const Problem& problem, const Information& information) {
  return head_.run_cholesky(complement(problem, information), problem.rows);
}

void SchurFactorization::follow_head(const Information& information) {
  cross_ = whitened_cross(information, head_.slots);
  dependent_cross_ = whitened_cross(information, head_.dependent);
}

std::optional<SchurFactorization> SchurFactorization::by_damped_cholesky(const Problem& problem,
                                                                         Information information,
                                                                         const Mask& among,
                                                                         double most_damping) {
  for (double damping = 1e-14;; damping *= 100) {
    SchurFactorization out(problem, information, among);
    if (out.run_cholesky(problem, information) && out.weakest() > 3e-8) return out;
    if (damping > most_damping) return std::nullopt;
    for (Index slot = 0; slot < information.slots(); ++slot)
      information.diagonal(slot) *= 1 + damping;
  }
}

std::optional<SchurFactorization> SchurFactorization::by_cholesky(const Problem& problem,
                                                                  const Information& information,
                                                                  const Mask& among) {
  SchurFactorization out(problem, information, among);
  if (out.tail_.weak.empty() && out.run_cholesky(problem, information) &&
      out.head_.is_sound(problem, information))
    return out;
  return std::nullopt;
}

std::optional<SchurFactorization> SchurFactorization::if_positive(const Problem& problem,
                                                                  const Information& information,
                                                                  const Mask& among) {
  SchurFactorization out(problem, information, among);
  if (out.tail_.weak.empty() && out.complete() && out.run_cholesky(problem, information))
    return out;
  return std::nullopt;
}

SchurFactorization SchurFactorization::by_qr(Problem& problem, const State& state,
                                             queries::Triangle weights,
                                             const Information& information, const Mask& among,
                                             bool choose) {
  const double tolerance = choose ? kRankTolerance : problem.least_pivot;
  if (auto found = by_lengths(problem, state, weights, information, among, tolerance))
    return std::move(*found);
  SchurFactorization out(problem, information, among);
  weights.plain = problem.plain;
  weights.slots = out.head_.slots;
  weights.level_means = out.cross_;
  out.tail_.unwhiten(weights.level_means);
  out.head_.adopt_triangle(problem, information, problem.ask(state, std::move(weights)).r,
                           tolerance, choose);
  if (!out.head_.dependent.empty() || out.head_.pivoted) out.follow_head(information);
  return out;
}

double SchurFactorization::log_determinant() const {
  return 2 * head_.r.diagonal().array().abs().log().sum() + tail_.log_determinant();
}

Vector SchurFactorization::solve(const Vector& score) const {
  const Index size = head_.size(), levels = tail_.size();
  Vector step = Vector::Zero(score.size());
  auto tail = step.tail(levels);
  Vector head = Vector::NullaryExpr(size, [&](Index k) { return score[head_.slots[k]]; });
  if (levels > 0) {
    tail = score.tail(levels);
    tail_.whiten(as_row(tail));
    head.noalias() -= cross_ * tail;
  }
  solve_with_factor(head_.r, head);
  if (levels > 0) {
    for (Index own = 0; size > 0 && own < levels; ++own) tail[own] -= cross_.col(own).dot(head);
    tail_.unwhiten(as_row(tail));
  }
  for (Index k = 0; k < size; ++k) step[head_.slots[k]] = head[k];
  return step;
}

Covariance SchurFactorization::covariance(const Evaluator& rows) const {
  const Index size = head_.size(), levels = tail_.size(), slots = diagonal().size();
  const Matrix inverse = invert_triangle(head_.r, rows), level_roots = tail_.level_roots();
  Covariance out{Matrix::Zero(slots, size), Vector::Zero(slots),
                 Matrix::Zero(slots, level_roots.rows())};
  sparing_zeros::transposed_product(cross_, inverse, out.root.bottomRows(levels), rows, plain_);
  for (Index k = 0; levels > 0 && k < size; ++k) {
    out.root.col(k).tail(levels) *= -1;
    tail_.unwhiten(as_row(out.root.col(k).tail(levels)));
  }
  for (Index k = 0; k < size; ++k) out.root.row(head_.slots[k]) = inverse.row(k);
  out.diagonal.tail(levels) = tail_.inverse_diagonal();
  out.level_root.bottomRows(levels) = level_roots.transpose();
  return out;
}

Matrix SchurFactorization::null_vectors() const {
  const Index levels = tail_.size();
  Matrix vectors = Matrix::Zero(diagonal().size(), head_.dependent.size());
  for (Index c = 0; c < vectors.cols(); ++c) {
    const Vector head = head_.combination_for(c);
    auto tail = vectors.col(c).tail(levels);
    for (Index own = 0; own < levels; ++own)
      tail[own] = cross_.col(own).dot(head) - dependent_cross_(c, own);
    tail_.unwhiten(as_row(tail));
    vectors(head_.dependent[c], c) = 1;
    for (Index k = 0; k < head.size(); ++k) vectors(head_.slots[k], c) = -head[k];
  }
  return vectors;
}

Vector SchurFactorization::lengths_of(const Matrix& vectors) const {
  return Vector::NullaryExpr(vectors.cols(), [&](Index c) {
    const Vector kept = vectors.col(c)(head_.slots), dependent = vectors.col(c)(head_.dependent);
    Vector head = head_.dependent_r * dependent, tail = vectors.col(c).tail(tail_.size());
    for (Index k = 0; k < head_.size(); ++k) {
      if (kept[k] != 0) head.head(k + 1) += kept[k] * head_.r.col(k).head(k + 1);
    }
    tail_.times_root(as_row(tail));
    for (Index own = 0; own < tail.size(); ++own)
      tail[own] += cross_.col(own).dot(kept) + dependent_cross_.col(own).dot(dependent);
    return std::hypot(head.norm(), tail.norm());
  });
}

}  // namespace fleetglm

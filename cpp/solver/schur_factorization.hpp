// The direct factorisation. The tail's diagonal block is eliminated first, and what is left of the
// head, its Schur complement, is R'R.
#pragma once

#include "solver/factorization.hpp"
#include "solver/head_factor.hpp"
#include "solver/tail_factor.hpp"

namespace fleetglm {

class SchurFactorization final : public Factorization {
 public:
  // As factorize_if_sound, factorize_if_positive, factorize_with_damping and factorize_from_rows.
  // `choose` is HeadFactor's.
  static std::optional<SchurFactorization> by_cholesky(const Problem& problem,
                                                       const Information& information,
                                                       const Mask& among);
  static std::optional<SchurFactorization> if_positive(const Problem& problem,
                                                       const Information& information,
                                                       const Mask& among);
  static std::optional<SchurFactorization> by_damped_cholesky(const Problem& problem,
                                                              Information information,
                                                              const Mask& among,
                                                              double most_damping);
  static SchurFactorization by_qr(Problem& problem, const State& state, queries::Triangle weights,
                                  const Information& information, const Mask& among,
                                  bool choose = false);

  Vector solve(const Vector& score) const override;
  double log_determinant() const override;
  Covariance covariance(const Evaluator& rows) const override;
  const Vector& diagonal() const override { return head_.diagonal; }
  double weakest() const override { return std::min(head_.weakest, tail_.weakest); }
  double rounding() const override {
    return std::max(head_.rounding(), 8 * kEpsilon / square(tail_.weakest));
  }
  std::vector<Index> left_out() const override { return head_.left_out(); }

  // Its `empty` slots are the tail's too.
  const HeadFactor& head() const { return head_; }
  // For each dependent slot, a combination of columns that vanishes.
  Matrix null_vectors() const;
  // The length of each combination of the columns, where some are dependent.
  Vector lengths_of(const Matrix& vectors) const;

 private:
  SchurFactorization(const Problem& problem, const Information& information, const Mask& among);

  // In place of QR, or empty; see aliasing_by_lengths.cpp.
  static std::optional<SchurFactorization> by_lengths(Problem& problem, const State& state,
                                                      const queries::Triangle& weights,
                                                      const Information& information,
                                                      const Mask& among, double tolerance);

  Matrix whitened_cross(const Information& information, const std::vector<Index>& slots) const;
  Matrix complement(const Problem& problem, const Information& information) const;
  void follow_head(const Information& information);
  bool run_cholesky(const Problem& problem, const Information& information);

  TailFactor tail_;
  HeadFactor head_;
  bool plain_;
  Matrix cross_;  // between the head and the tail, whitened by the tail's factor
  Matrix dependent_cross_;
};

}  // namespace fleetglm

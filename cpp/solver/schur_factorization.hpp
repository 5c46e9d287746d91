// The direct factorisation. The tail's diagonal block is eliminated first, and what is left of the
// head, its Schur complement, is R'R.
#pragma once

#include "solver/factorization.hpp"

namespace fleetglm {

class SchurFactorization final : public Factorization {
 public:
  // As factorize_if_sound, factorize_with_damping and factorize_from_rows. With `choose`, QR leaves
  // out as many more columns as it takes for the rest to be independent as a whole.
  static std::optional<SchurFactorization> by_cholesky(const Problem& problem,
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
  const Vector& diagonal() const override { return diagonal_; }
  double weakest() const override { return weakest_; }
  double rounding() const override {
    return 8 * kEpsilon / (from_qr_ ? weakest_ : square(weakest_));
  }
  std::vector<Index> left_out() const override;

  // The two kinds of slot that are left out.
  const std::vector<Index>& empty() const { return empty_; }
  const std::vector<Index>& dependent() const { return dependent_; }
  // For each dependent slot, a combination of columns that vanishes.
  Matrix null_vectors() const;
  // The length of each combination of the columns, where some are dependent.
  Vector lengths_of(const Matrix& vectors) const;
  // Whether the columns were chosen by their size, as their order gave no usable set.
  bool pivoted() const { return pivoted_; }

 private:
  SchurFactorization(const Problem& problem, const Information& information, const Mask& among);

  void test_rank(const Vector& norms, double tolerance);
  void test_rank_by_pivoting(const Vector& norms, double share);
  void split(const std::vector<Index>& kept, const std::vector<Index>& skipped);
  void estimate_weakest();
  bool run_cholesky(const Problem& problem, const Information& information);

  Index tail_first_ = 0;
  std::vector<Index> head_;  // in the caller's order
  std::vector<Index> empty_;
  std::vector<Index> dependent_;
  Matrix r_;
  Matrix cross_;  // between the head and each level, over the root of the level's diagonal entry
  Vector inverse_roots_;  // of the levels' diagonal; zero for a level that is left out
  // As r_ and cross_, for the dependent columns. Rows below r_'s are left over.
  Matrix dependent_r_;
  Matrix dependent_cross_;
  Vector diagonal_;
  double weakest_ = 1;
  bool from_qr_ = false;
  bool pivoted_ = false;
};

}  // namespace fleetglm

// A factorised information matrix. The largest factor's diagonal block is eliminated first, and
// what is left of the head, its Schur complement, is R'R.
#pragma once

#include "solver/problem.hpp"

namespace fleetglm {

// The inverse of the information is root * root' + diag(diagonal), by slot.
struct Covariance {
  Matrix root;
  Vector diagonal;
};

class Factorization {
 public:
  // Of the slots in `among`. Gives nothing unless the matrix is so well conditioned that its
  // inverse has about eight good digits: a small pivot is never a reason to drop a column.
  static std::optional<Factorization> by_cholesky(const Problem& problem, const Matrix& information,
                                                  const Mask& among);

  // For a penalised matrix, which has no rows to go back to. It is used however ill conditioned,
  // and its diagonal is raised by up to the share `most_damping`.
  static std::optional<Factorization> by_damped_cholesky(const Problem& problem, Matrix information,
                                                         const Mask& among,
                                                         double most_damping = 1e-6);

  // As if the columns were orthogonal.
  static Factorization of_diagonal(Vector diagonal, const Mask& among);

  // Makes one more pass, with the state and weights that gave `information`. Leaves out each
  // column that depends on earlier ones, and with `choose`, as many more as it takes for the rest
  // to be independent as a whole.
  static Factorization by_qr(Problem& problem, const State& state, queries::Triangle weights,
                             const Matrix& information, const Mask& among, bool choose = false);

  // Zero for the slots that are not in the factorisation.
  Vector solve(const Vector& score) const;

  Covariance covariance(const Evaluator& rows) const;

  // The slots asked for but left out: with no weight at all, or dependent.
  const std::vector<Index>& empty() const { return empty_; }
  const std::vector<Index>& dependent() const { return dependent_; }
  bool complete() const { return empty_.empty() && dependent_.empty(); }
  // For each dependent slot, a combination of columns that vanishes.
  Matrix null_vectors() const;
  // The length of each combination of the columns, where some are dependent.
  Vector lengths_of(const Matrix& vectors) const;
  // Whether the columns were chosen by their size, as their order gave no usable set.
  bool pivoted() const { return pivoted_; }

  double log_determinant() const;
  const Vector& diagonal() const { return diagonal_; }
  // About the smallest singular value of sqrt(W) X, with columns of length one.
  double weakest() const { return weakest_; }
  // The relative error to expect of solve().
  double rounding() const { return 8 * kEpsilon / (from_qr_ ? weakest_ : square(weakest_)); }

 private:
  Factorization() = default;
  Factorization(const Problem& problem, const Matrix& information, const Mask& among);

  void test_rank(const Vector& norms, double tolerance);
  void test_rank_by_pivoting(const Vector& norms, double share);
  void split(const std::vector<Index>& kept, const std::vector<Index>& skipped);
  void estimate_weakest();
  bool run_cholesky(const Problem& problem, const Matrix& information);

  Index tail_first_ = 0;
  std::vector<Index> head_;  // in the caller's order
  std::vector<Index> empty_;
  std::vector<Index> dependent_;
  Matrix r_;
  Matrix cross_;  // between the head and each level, over the root of the level's diagonal entry
  Vector inverse_roots_;  // of the levels' diagonal; zero for a level that is left out
  Matrix
      dependent_r_;  // as r_ and cross_, for the dependent columns; rows below r_'s are left over
  Matrix dependent_cross_;
  Vector diagonal_;
  double weakest_ = 1;
  bool from_qr_ = false;
  bool pivoted_ = false;
};

}  // namespace fleetglm

// What is left of the head once the tail is eliminated, its Schur complement, as R'R; and which of
// its columns depend on others.
#pragma once

#include "solver/problem.hpp"

namespace fleetglm {

// Cholesky squares the condition number, so below this it would keep fewer than eight digits.
inline constexpr double kWeakestForCholesky = 1e-4;

// The weighted norms of the columns as the caller gave them, before centring; or after it, if
// that is larger, since the rounding is then of that size.
Vector uncentred_norms(const Problem& problem, const Information& information,
                       const std::vector<Index>& slots);

class HeadFactor {
 public:
  // Some slots of the tail may be `taken_in`.
  HeadFactor(const Problem& problem, const Information& information, const Mask& among,
             const std::vector<Index>& taken_in = {});

  // The upper triangle of the information, for `slots`.
  Matrix corner(const Information& information) const;
  bool run_cholesky(Matrix complement, const Evaluator& rows);
  // After Cholesky: whether the inverse has about eight good digits.
  bool is_sound(const Problem& problem, const Information& information) const;
  // Cholesky again, leaving out each column of which it sees nothing new. False if there is none.
  // Whether they really are dependent, only the rows can tell.
  bool run_cholesky_with_suspects(Matrix complement, const Evaluator& rows);
  // From QR. It leaves out each column of which less than the share `tolerance` is new. With
  // `choose`, it leaves out as many more as it takes for the rest to be independent as a whole.
  void adopt_triangle(const Problem& problem, const Information& information, Matrix triangle,
                      double tolerance, bool choose);

  Index size() const { return std::ssize(slots); }
  double rounding() const { return 8 * kEpsilon / (from_qr_ ? weakest : square(weakest)); }
  // Of the columns that are kept, the one that equals a dependent column.
  Vector combination_for(Index dependent_place) const;
  std::vector<Index> left_out() const;

  std::vector<Index> slots;  // those kept, in the caller's order
  std::vector<Index> empty;
  std::vector<Index> dependent;
  Matrix r;
  Matrix dependent_r;  // its rows below r's are left over
  Vector diagonal;     // the information's own, for every slot
  double weakest = 1;
  bool pivoted = false;  // the columns were chosen by their size, as their order gave no usable set

 private:
  void test_rank(const Vector& norms, double tolerance);
  void test_rank_by_pivoting(const Vector& norms, double share, double tolerance);
  void split(const std::vector<Index>& kept, const std::vector<Index>& skipped);
  void estimate_weakest();

  bool has_tail_;
  bool from_qr_ = false;
};

}  // namespace fleetglm

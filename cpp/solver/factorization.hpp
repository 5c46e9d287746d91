// An information matrix in a form that can be solved with, and the ways to get one.
//
// The functions below are the only place that chooses an implementation.
#pragma once

#include <memory>

#include "solver/problem.hpp"

namespace fleetglm {

// The inverse of the information is root * root' + diag(diagonal), by slot. Absorbed effects
// have no diagonal here: their rows of the root say only how they follow the head.
struct Covariance {
  Matrix root;
  Vector diagonal;
  // If the tail has blocks, each level's own rows of this are a further root.
  Matrix level_root = {};
};

// Of some of the slots. It promises no triangular factor, so an iterative method can be one too.
class Factorization {
 public:
  virtual ~Factorization() = default;

  // Zero for the slots that are not in the factorisation.
  virtual Vector solve(const Vector& score) const = 0;
  virtual double log_determinant() const = 0;
  // `rows` is only asked whether to stop.
  virtual Covariance covariance(const Evaluator& rows) const = 0;

  // The information's own, for every slot.
  virtual const Vector& diagonal() const = 0;
  // About the smallest singular value of sqrt(W) X, with columns of length one.
  virtual double weakest() const = 0;
  // The relative error to expect of solve().
  virtual double rounding() const = 0;
  // The slots that were asked for, but have no weight at all or depend on others.
  virtual std::vector<Index> left_out() const = 0;
  // An iterative solve ran out of iterations.
  virtual bool gave_up() const { return false; }
  bool complete() const { return left_out().empty(); }
};

using SharedFactorization = std::shared_ptr<const Factorization>;

// Of the slots in `among`. Null unless the matrix is so well conditioned that its inverse has about
// eight good digits: a small pivot is never a reason to drop a column. `at` has the score that it
// will first be solved for.
SharedFactorization factorize_if_sound(const Problem& problem, const Information& information,
                                       const Mask& among, const Point* at = nullptr);

// However ill conditioned. Null unless the matrix is positive definite. Not for absorbed effects.
SharedFactorization factorize_if_positive(const Problem& problem, const Information& information,
                                          const Mask& among);

// For a penalised matrix, which has no rows to go back to. It is used however ill conditioned, and
// its diagonal is raised by up to the share `most_damping`. Null if that is not enough.
SharedFactorization factorize_with_damping(const Problem& problem, Information information,
                                           const Mask& among, double most_damping = 1e-6);

// Makes one more pass, with the state and weights that gave `information`. Leaves out each column
// that depends on earlier ones.
SharedFactorization factorize_from_rows(Problem& problem, queries::Triangle weights,
                                        const Information& information, const Mask& among);

// As if the columns were orthogonal.
SharedFactorization factorize_diagonal(Vector diagonal, const Mask& among);

}  // namespace fleetglm

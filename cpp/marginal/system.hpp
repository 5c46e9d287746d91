// The factorisation of root' H root + J, where J is 1 on the diagonal for each penalised slot.
//
// It reads no row, so new variances cost only this. The tail is eliminated first, then the slots
// of the head that are integrated out, and last the fixed ones. So one factor serves both the
// whole matrix and its integrated part. "Whitened" vectors are in that order.
#pragma once

#include "marginal/level_blocks.hpp"
#include "marginal/prior.hpp"
#include "solver/factorization.hpp"

namespace fleetglm {

// The information, with the slots of the head that each level of the tail meets. Crossed and
// nested levels meet few of the others.
struct SparseInformation {
  SparseInformation() = default;
  SparseInformation(Information matrix, Index dense);

  Vector times(const Vector& values) const;
  Index levels() const { return blocks.levels(); }

  Information whole;
  LevelBlocks blocks;
  Index dense = 0;            // every level lists this many slots first
  std::vector<Index> starts;  // of each level's list
  std::vector<std::int32_t> slots;
  Matrix values;  // with a column for each run of the tail
};

// What the slots are to a fit.
struct Roles {
  Roles(const Mask& free, const Mask& penalized, bool integrates_all, Index head);

  Mask penalized;
  std::vector<Index> order;  // the free slots of the head: the penalised, and then the others
  Index head_penalized = 0;
  Index fixed = 0;  // the last so many of them are not integrated out
};

class System {
 public:
  // Its arguments must outlive it. `rows` lends its threads.
  System(const SparseInformation& information, const Roles& roles, PriorRoot root,
         const Evaluator& rows, bool plain);

  // The rest may be used only if the matrix is positive definite.
  bool sound() const { return sound_; }
  // The fixed part's diagonal was raised to make it so. That changes steps, but no gradient.
  bool damped() const { return damped_; }
  const PriorRoot& root() const { return root_; }
  // Of the integrated part.
  double log_determinant() const;
  // The fixed coefficients' information, once the others have followed them, is R'R for this R.
  Matrix fixed_factor() const;

  // unwhiten(whiten(g)) is the u that solves the system for a gradient g in b.
  Vector whiten(const Vector& gradient) const;
  Vector unwhiten(Vector whitened) const;

  // Of the integrated part, or of the `whole`: I less its inverse, wherever the prior needs that.
  PriorSlopes determinant_slopes(bool whole = false) const;
  // Of the integrated part, for b, wherever the information is not zero.
  Information inverse() const;
  // Of all the coefficients b. The root has a column for each whitened slot of the head.
  Covariance covariance() const;
  // The head's rows of that root, for u.
  Matrix head_root() const;

 private:
  Index head() const { return information_.whole.head(); }
  Index tail() const { return information_.whole.tail(); }
  bool eliminate_tail(Matrix& corner);
  Matrix head_inverse(bool whole) const;
  LevelBlocks spread_to_tail(Matrix inverse, Information* out) const;

  const SparseInformation& information_;
  const Roles& roles_;
  const Evaluator& rows_;
  bool plain_;
  PriorRoot root_;
  LevelBlocks unit_;    // U U' is the inverse of the tail's own block
  LevelBlocks scaled_;  // the prior's root times that
  Matrix reduced_;      // the information's `values` times that
  Matrix factor_;
  bool sound_ = false, damped_ = false;
};

}  // namespace fleetglm

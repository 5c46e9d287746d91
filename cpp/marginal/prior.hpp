// The Gaussian prior that smooths and random effects put on their coefficients.
//
// Coefficients are b = root * u, where the penalised entries of u are independent and have the
// dispersion as their variance. Unlike a penalty matrix, a root exists at a variance of zero.
#pragma once

#include <vector>

#include "design/information.hpp"

namespace fleetglm {

// In the caller's order.
struct PenaltyBlock {
  // A smooth's coefficients; or, for each effect that a level has, that of the first level.
  std::vector<Index> positions;
  Index levels = 0;  // none for a smooth
  // A smooth's penalties, which are diagonal: a column for each, and a row for each coefficient.
  Matrix weights;
};

// By slot, for the standardised columns.
struct PriorRoot {
  // The effects of each level share one matrix.
  struct Run {
    std::vector<Index> firsts;
    Index levels = 0;
    Matrix root;
  };
  Vector scale;  // 1 for a slot with no penalty or in a run, and 0 for one that may not move
  std::vector<Run> runs;

  // rows = root * rows, or its transpose times them. The rows may be those of the head alone.
  void apply(Eigen::Ref<Matrix> rows, bool transposed = false) const;
  Vector times(Vector values, bool transposed = false) const {
    apply(values, transposed);
    return values;
  }
};

// A function of the covariance changes by trace(E inverse(root) d root). These are the entries of
// the symmetric E that this needs.
struct PriorSlopes {
  Vector diagonal;
  std::vector<Matrix> runs;  // each summed over its levels
};

// A standard deviation is a unit times the sinh of its parameter, which so reaches zero and yet is
// a logarithm further out. The units come from the information, so that those of the data do not
// matter. The effects of a level have a symmetric matrix as their parameter.
class Prior {
 public:
  // Throws std::invalid_argument for blocks that do not suit the layout.
  Prior(const std::vector<PenaltyBlock>& blocks, const Layout& layout,
        const Standardization& standardization, const Mask& free);

  // Sets the units, and returns parameters at which the data and the prior weigh about the same.
  Vector calibrate(const Information& information);

  Index parameters() const { return parameters_; }
  const Mask& penalized() const { return penalized_; }
  bool has_levels() const { return !runs_.empty(); }
  bool has_smooths() const { return !smooths_.empty(); }

  // Only an `exact` root can be singular, and so has no gradient.
  PriorRoot root(const Vector& parameters, bool exact = false) const;
  Vector gradient(const Vector& parameters, const PriorSlopes& slopes) const;

  // The same prior with no negative parameter. One that is all but zero becomes zero, or else
  // moves this share of the way back to its start: zero is always a stationary point.
  Vector tidied(const Vector& parameters, double revival = 0) const;

  // For each block in the caller's order and units: a smooth's multipliers of its penalties, as a
  // column, or else a root of one level's relative covariance, without columns of zeros.
  std::vector<Matrix> strengths(const Vector& parameters) const;

 private:
  struct Smooth {
    Index block = 0, first = 0;
    std::vector<Index> slots;
    Matrix weights;
    Vector units;
  };
  struct Levels {
    Index block = 0, first = 0;
    std::vector<Index> firsts;
    Index levels = 0;
    Matrix whitening;
    Index size() const { return std::ssize(firsts); }
  };

  std::vector<Smooth> smooths_;
  std::vector<Levels> runs_;
  Mask free_, penalized_;
  Index parameters_ = 0;
  Vector start_;
};

}  // namespace fleetglm

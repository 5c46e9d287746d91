// The scores of very many columns along a path, without reading most of them most of the time.
//
// The rows' residuals are nearly a combination of earlier ones, whose products with every column
// are known. What is left over, e, changes column x's score by at most |x| |e|. So only the columns
// that this leaves in doubt are read; when those are many, all are, and the residuals are kept.
#pragma once

#include "pass/column_subset.hpp"
#include "pass/sweep.hpp"

namespace fleetglm {

class ScoreScreen {
 public:
  // Both must outlive it. The design has no sparse columns.
  ScoreScreen(Sweep& sweep, ColumnCache& columns);

  // See Evaluator::screened_score.
  Vector score(const State& state, const Vector& limits);

 private:
  // Residuals, and their products with the columns as `own_` standardises them.
  struct Known {
    Vector residuals;
    Vector products;
  };

  Vector find_residuals(const State& state);
  Known project(const Vector& residuals) const;
  bool read_doubtful(const Mask& doubtful, const Vector& residuals, Vector& products);
  void remember(Known newest);
  Vector rescaled(Vector products, double total, const Standardization& wanted) const;

  Sweep& sweep_;
  ColumnCache& columns_;
  const Standardization own_;
  Vector lengths_;             // of the columns, by slot
  std::vector<Known> recent_;  // the newest first
  std::vector<Known> basis_;   // the same, made orthonormal
};

}  // namespace fleetglm

// Which columns are linear combinations of earlier ones, in the caller's order.
#pragma once

#include "solver/problem.hpp"

namespace fleetglm {

struct Dependence {
  std::vector<Index> empty;   // slots whose column is zero
  std::vector<Index> pivots;  // slots whose column is a combination of earlier ones
  // For each pivot, the combination that vanishes, with 1 at that pivot and 0 at the others: of
  // the standardised columns, and of the caller's. Entries that are only rounding are zero.
  Matrix vectors;
  Matrix uncentred;
  // For each pivot: its combination is so near zero that no coefficient which the other columns can
  // have would show it.
  std::vector<bool> exact;
  double weakest = 1;  // of the other columns

  Index size() const { return static_cast<Index>(empty.size() + pivots.size()); }
  void remove_from(Mask& slots) const;
  // Makes the dependent coefficients zero, and leaves the linear predictors as they are.
  void absorb(Vector& coefficients) const;
};

// Among the given slots, on the rows that `state` and `near_limit` leave in, by prior weight alone.
Dependence find_dependence(Problem& problem, const State& state, const Mask& among,
                           double near_limit = 0);

}  // namespace fleetglm

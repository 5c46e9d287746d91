// What the loop aims at, starts from and steps by.
#pragma once

#include "solver/factorization.hpp"

namespace fleetglm {

struct Goal {
  // The information is evaluated this near the solution, as a move of the linear predictor.
  double tolerance = 1e-8;
  // The coefficients end this much nearer still.
  double polish = 1e-3;
  // If positive, this takes the place of both: stop when twice the gain in prospect is less.
  double gain = 0;
  int max_iterations = 100;
  Curvature report = Curvature::expected;  // exact only if expected; none if no report needs it
  bool watch_divergence = false;

  // Then one factorisation serves for the report, wherever it was found.
  bool constant_information(const Likelihood& likelihood) const {
    return likelihood.constant_information() && report == Curvature::expected;
  }
};

// A factorisation from elsewhere, which saves finding the information at the start.
struct Guide {
  SharedFactorization factorization;
  double rate = 1;       // the share of the error that each step is expected to leave
  bool uneven = false;   // it may be far off for some columns
  bool arrived = false;  // the start is expected to be the solution
};

// A proximal step is not solved exactly, and leaves at least this share of the error.
inline constexpr double kProximalRate = 1e-3;

struct Step {
  Vector change;
  double gain = 0;  // score . change: twice the fall in the objective that it promises
  double move = 0;  // of the linear predictor
  double size = 0;  // the same in units, or 0 if it is only rounding
  double rate = 1;  // the share of it that the next step is expected to be
};

}  // namespace fleetglm

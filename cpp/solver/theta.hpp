// The negative binomial's theta, by maximum likelihood.
#pragma once

#include "solver/maximizer.hpp"

namespace fleetglm {

struct ThetaEstimate {
  double theta = kInfinity;
  double error = kNaN;
  bool converged = true;
};

// Whether a change of log(theta) is too small to matter.
bool negligible_in_theta(double log_change, const ThetaEstimate& estimate);

// Starts from the Poisson fit, which `maximizer` holds, and leaves it at the estimate.
ThetaEstimate estimate_theta(Problem& problem, Maximizer& maximizer, int max_iterations);

}  // namespace fleetglm

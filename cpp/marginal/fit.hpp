// The front door for models with smooths, random effects or monotone terms.
#pragma once

#include "marginal/reader.hpp"
#include "solver/fit.hpp"

namespace fleetglm {

// In the caller's order.
struct Structure {
  std::vector<PenaltyBlock> blocks;
  Inequalities limits;     // its slots are positions
  bool restricted = true;  // the coefficients with no penalty are integrated out too, as in REML
  Dispersion dispersion_source = Dispersion::given;
  double dispersion = 1;
  bool estimate_power = false;  // from the Tweedie likelihood's own
};

// python/fleetglm/_core.pyi describes each field.
struct MarginalSolution {
  Solution solution;
  double log_likelihood = kNaN;
  double dispersion = 1;
  double shape = kNaN;
  double shape_error = kNaN;
  std::vector<Matrix> strengths;
  Index conditional_columns = 0;
  Vector freedom;
  Vector test_freedom;
  Matrix gram;
  std::vector<Index> gram_positions;
  std::vector<Matrix> covariance_slopes;
  bool constrained = false;
};

// Takes no penalty in the options. Otherwise as `fit` is.
MarginalSolution fit_marginal(Evaluator& rows, const Likelihood& likelihood,
                              const FitOptions& options, const Structure& structure);

}  // namespace fleetglm

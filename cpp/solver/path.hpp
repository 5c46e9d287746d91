// Penalised fits at a run of strengths, each starting from the last.
#pragma once

#include "solver/fit.hpp"

namespace fleetglm {

// Writes any standardisation into the penalty's weights.
FitOptions with_final_weights(Evaluator& rows, const Likelihood& likelihood, FitOptions options);

// The least alpha at which every coefficient that can be set to zero is. For a penalty that only
// shrinks, one at which they all are nearly so.
double largest_alpha(Evaluator& rows, const Likelihood& likelihood, const FitOptions& options);

// About the alpha that it takes to restrain the column with the smallest values.
double faintest_alpha(Evaluator& rows, const Likelihood& likelihood, const FitOptions& options);

// Calls `visit` with the estimates at each alpha, in order. They should fall, and be positive if
// there is a penalty.
void follow_path(Evaluator& rows, const Likelihood& likelihood, const FitOptions& options,
                 const Vector& alphas, const std::function<void(Solution)>& visit);

}  // namespace fleetglm

// The front door for composite families.
#pragma once

#include "marginal/fit.hpp"

namespace fleetglm {

// In the caller's order. The design says which predictor owns each coefficient.
struct CompositeOptions {
  Matrix starts;   // in a column each. They agree on any coefficient that is held
  Matrix origins;  // for each predictor, the change that raises it by 1 in every row; or zeros
};

// The coefficients and the root are for the columns as they stand, with no centre. `separated` has
// those that go to a limit, which are large but finite in the predictor. With no penalty blocks or
// inequalities, only the solution is set.
MarginalSolution fit_composite(Evaluator& rows, const Likelihood& likelihood,
                               const FitOptions& options, const Structure& structure,
                               const CompositeOptions& own, const std::vector<Index>& owners);

}  // namespace fleetglm

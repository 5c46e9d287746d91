// How rows in memory answer for a composite family. Its deviance is twice its loss.
#pragma once

#include "pass/sweep.hpp"

namespace fleetglm {

// Throws std::invalid_argument for any query but Derivatives and Laplace. The prior curvature is
// that of predictors which each row pins down with weight 1, and leverages are in the mean alone.
Statistics answer_for_composite(Sweep& sweep, const State& state, const queries::Any& query);

}  // namespace fleetglm

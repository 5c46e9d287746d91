// A tall design that is too large for the caches is read only in part while its path has chosen few
// of the columns. After that, one information matrix serves many alphas, which is cheaper.
#pragma once

#include "solver/screening.hpp"

namespace fleetglm {

bool begins_on_few_columns(const Evaluator& rows, const Likelihood& likelihood,
                           const FitOptions& options);
bool stays_on_few_columns(const Evaluator& rows, const Screening& screening, double next_alpha);

}  // namespace fleetglm

// The proximal step of a lasso on many sparse columns, by coordinate descent on the columns
// themselves. Their information matrix would be far larger than they are.
#pragma once

#include "solver/problem.hpp"

namespace fleetglm {

// As proximal_step. Empty if the descent did not settle.
Vector step_by_columns(Problem& problem, const Point& at, double accuracy);

}  // namespace fleetglm

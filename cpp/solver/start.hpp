// Where the loop starts.
#pragma once

#include "solver/irls.hpp"

namespace fleetglm {

// Begins `irls` at a valid point, if it can find one: the evaluator's head start, the fit to a
// sample of the rows, or else near the weighted mean. `held` has the values of the slots that are
// not free.
bool begin_unaided(Problem& problem, Irls& irls, const Vector& held);

// Starts from which a likelihood that is not concave might reach a higher mode than `best`.
std::vector<Vector> find_other_modes(Problem& problem, const Vector& best);

}  // namespace fleetglm

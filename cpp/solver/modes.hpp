// The search for other local maxima of a likelihood that is not concave.
#pragma once

#include "solver/problem.hpp"

namespace fleetglm {

// Points near other modes that may beat the one at `best`. They are sought in a sample if the rows
// are many.
std::vector<Vector> find_other_modes(Problem& problem, const Vector& best);

// Valid coefficients that lean from the constant fit towards the edge of the range, in many
// directions. None where the rows are many.
std::vector<Vector> starts_near_edge(Problem& problem, const Vector& best);

}  // namespace fleetglm

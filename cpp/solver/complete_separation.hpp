// Where classes can be told apart without error, the fit itself soon does so, and is then the
// direction to infinity. With many coefficients, a few more steps cost far less than a search.
#pragma once

#include "solver/problem.hpp"

namespace fleetglm {

// Steps on from `coefficients` for as long as the deviance keeps falling towards zero. Returns a
// direction that harms no row and separates some; or nothing.
std::optional<Vector> find_complete_separation(Problem& problem, const Vector& coefficients);

}  // namespace fleetglm

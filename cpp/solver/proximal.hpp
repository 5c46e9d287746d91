// The step of the IRLS loop for a penalty with corners.
#pragma once

#include "solver/problem.hpp"
#include "solver/quadratic_model.hpp"

namespace fleetglm {

// Minimises the quadratic model at `at`, plus the problem's penalty, and returns the change.
// Coefficients that end at zero do so exactly. `accuracy` is an error in the linear predictor that
// does not matter.
Vector proximal_step(const Problem& problem, const QuadraticModel& model, const Point& at,
                     double accuracy);

}  // namespace fleetglm

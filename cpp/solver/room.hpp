// With many rows, one light pass spares a line search the trials that would only find the edge of
// the linear predictor's range.
#pragma once

#include "solver/problem.hpp"

namespace fleetglm {

// A step may go most of the way to an edge at which the deviance is infinite, since that pushes the
// next one back.
inline constexpr double kShareOfRoom = 0.95;

// The multiple of `step` that reaches such an edge; or infinity, if trials are left to find it.
inline double find_room(Problem& problem, const Point& from, const Vector& step) {
  if (problem.plain || problem.loss.target || problem.penalty.bounded() ||
      problem.likelihood().edge_attainable() || !problem.sample()) {
    return kInfinity;
  }
  problem.state.coefficients = from.coefficients;
  return problem.ask(problem.state, queries::Room{step}).length;
}

}  // namespace fleetglm

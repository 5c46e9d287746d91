#pragma once

#include "solver/problem.hpp"

namespace fleetglm {

struct LineSearch {
  Point found;  // not valid if the search failed
  double length = 0;
  bool hit_edge = false;  // some trial left the linear predictor's range
};

// Finds a valid point along `step`, which promises a fall of `slope` for each unit of length, whose
// objective is lower, give or take `noise`. Tries `length` times the step first, and evaluates each
// trial with `want`. `near_edge` says that the first trials are likely to leave the range.
LineSearch search_line(Problem& problem, const Point& from, const Vector& step, double slope,
                       double length, double noise, Want want, bool near_edge);

}  // namespace fleetglm

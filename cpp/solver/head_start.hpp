// A start for a fit whose rows make one block. The solver's safeguards cost such a fit far more
// than its arithmetic does, so bare Newton steps go first, and give up at the first sign of
// trouble. They only save time: the solver judges their result as it would any other start.
#pragma once

#include "statistics/evaluator.hpp"

namespace fleetglm {

struct HeadStart {
  Vector coefficients;
  int steps = 0;
};

// For a concave likelihood. Only the `free` coefficients differ from the state's.
std::optional<HeadStart> find_head_start(Evaluator& rows, const State& state, const Mask& free,
                                         int most_steps);

}  // namespace fleetglm

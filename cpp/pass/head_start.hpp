// A start for a fit whose rows make one block. The solver's safeguards cost such a fit far more
// than its arithmetic does, so bare Newton steps go first, and give up at the first sign of
// trouble. They only save time: the solver judges their result as it would any other start.
#pragma once

#include "pass/sweep.hpp"

namespace fleetglm {

std::optional<HeadStart> find_head_start(Sweep& sweep, const State& state, const Mask& free,
                                         int most_steps);

}  // namespace fleetglm

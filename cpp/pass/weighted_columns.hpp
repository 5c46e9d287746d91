// Turns a sparse design from rows to columns.
#pragma once

#include "pass/sweep.hpp"

namespace fleetglm {

// Sets the weights, and on the first call the entries too. Those are of the sparse columns alone.
void weigh_columns(Sweep& sweep, const State& state, Curvature curvature, WeightedColumns& out);

}  // namespace fleetglm

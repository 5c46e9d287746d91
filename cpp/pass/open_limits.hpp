// Finds the rows whose limit a separating cone leaves open.
#pragma once

#include "pass/sweep.hpp"

namespace fleetglm {

// Sets their values to NaN. The state is of one linear predictor, whose slots in the cone begin at
// `first_slot`.
void blank_open_rows(Sweep& sweep, const State& state, const SeparatingCone& cone, Index first_slot,
                     double* values);

// Likewise for all of a multinomial row's probabilities, where it is open which classes keep any.
void blank_open_classes(Sweep& sweep, const State& state, const SeparatingCone& cone,
                        double* probabilities);

// For the rows of the fit, of any family.
statistics::MissingFaces answer(Sweep&, const State&, const queries::MissingFaces&);

}  // namespace fleetglm

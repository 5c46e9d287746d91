// Where the loop starts.
#pragma once

#include "solver/irls.hpp"

namespace fleetglm {

// Begins `irls` at a valid point, if it can find one: a head start, the fit to a
// sample of the rows, or else near the weighted mean. `held` has the values of the slots that are
// not free.
bool begin_unaided(Problem& problem, Irls& irls, const Vector& held);

// The linear predictor of the weighted mean response, pulled inside the range if need be.
double central_predictor(Problem& problem);

// Coefficients that give about that predictor in every row. Slots that are not free are kept.
Vector constant_start(Problem& problem, Vector coefficients);

Evaluator& smallest_sample(Evaluator& rows, const Likelihood& likelihood);

// Enough for a point that is only a start.
inline constexpr Goal kRoughGoal{
    .tolerance = 1e-3, .polish = 1, .max_iterations = 50, .report = Curvature::none};

}  // namespace fleetglm

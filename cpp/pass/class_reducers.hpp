// How rows with a multinomial response answer a query. They use the same sweep and the same
// products as any others, once for each linear predictor or pair of them.
#pragma once

#include "pass/sweep.hpp"

namespace fleetglm {

Statistics answer_for_classes(Sweep& sweep, const State& state, const queries::Any& query);

// `out` is column-major, with a column for each class. Rows that are not kept get NaN.
void class_probabilities(Sweep& sweep, const State& state, double* out);

// As row_scores, with a column for each linear predictor.
void class_scores(Sweep& sweep, const State& state, double* out);

}  // namespace fleetglm

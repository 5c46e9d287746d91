// Results with one value for each row. `out` has a place for every row of the design, and gets NaN
// for those that are not kept. Rows of weight zero get values too.
#pragma once

#include "pass/sweep.hpp"

namespace fleetglm {

// Infinite where the state's directions apply.
void linear_predictors(Sweep& sweep, const State& state, double* out);

// The link's mean of those, for a family that is not joint.
void fitted_means(Sweep& sweep, const State& state, double* out);

// For coefficients, by slot, with covariance root * root' + diag(diagonal). NaN where eta is
// infinite.
void predictor_variances(Sweep& sweep, const State& state, const Matrix& root,
                         const Vector& diagonal, double* out);

enum class Residual { response, pearson, deviance, working };

// As R defines them. Frequencies do not enter: each is the residual of one of the repeated rows.
void residuals(Sweep& sweep, const State& state, Residual kind, double* out);

}  // namespace fleetglm

// A diagonal that steers L-BFGS as if the columns were centred. Many columns that are each a
// little off centre add up to one direction that is far steeper than the rest, and to another,
// against the intercept, that only the penalty curves.
#pragma once

#include "solver/factorization.hpp"

namespace fleetglm {

// By slot, in one pass. Empty unless the intercept is free to take up their shifts.
Vector column_means(Problem& problem);

// The diagonal of the information, less what the means account for.
Vector centred_diagonal(const Vector& diagonal, const Vector& means);

// From a factorisation for the centred columns, one for the columns as they are.
SharedFactorization uncentred(SharedFactorization of_centred, Vector means);

}  // namespace fleetglm

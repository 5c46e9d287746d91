// Which solver a penalised fit takes unless it is told. The choice goes by estimated cost, and so
// by the data's shape alone.
#pragma once

#include "solver/fit.hpp"

namespace fleetglm {

// With a head no larger, the information is cheap enough to check L-BFGS's answer and give errors.
inline constexpr Index kLargestCheckedHead = 2000;

// In place of Solver::automatic, for a fit that must be whole when it ends.
Solver sure_solver(const Evaluator& rows, const FitOptions& options);

// The same fit by a method that needs no information matrix, with as many iterations as would
// cost what that matrix does; or empty, if those are too few to be worth a try.
std::optional<FitOptions> cheaper_attempt(Evaluator& rows, const Likelihood& likelihood,
                                          const FitOptions& options);

}  // namespace fleetglm

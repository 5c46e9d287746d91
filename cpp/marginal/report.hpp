// From the end of a search to the estimates, their covariance and their degrees of freedom.
#pragma once

#include "marginal/fixed_part.hpp"
#include "marginal/search.hpp"

namespace fleetglm {

// No mode was found at any variances that were tried.
struct NoModeError : std::runtime_error {
  NoModeError() : std::runtime_error("the penalised information is not positive definite") {}
};

MarginalSolution report_marginal(Search& search, const Prior& prior, const Roles& roles,
                                 const FixedPart& fixed, bool converged);

}  // namespace fleetglm

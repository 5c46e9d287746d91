// Theta and the coefficients by Newton's method on both, from a sample's estimates. Each step
// takes one pass, where taking turns takes several for each.
#pragma once

#include "solver/theta.hpp"

namespace fleetglm {

// `start` is as for Maximizer::maximize. If it succeeds, the maximizer is at the solution. It has
// no safeguards, and so gives up as soon as a step misbehaves.
std::optional<ThetaEstimate> estimate_theta_jointly(Problem& problem, Maximizer& maximizer,
                                                    const Vector& start);

}  // namespace fleetglm

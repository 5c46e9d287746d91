// Solves an EffectSystem by preconditioned conjugate gradients, for four right-hand sides at once.
#pragma once

#include "effects/preconditioner.hpp"

namespace fleetglm {

// Sizes are energies: weighted sums of squares over the rows. A solve ends when its error is at
// most `share` squared of the yardstick, or when its residual is only rounding.
struct Accuracy {
  Four share = Four::Zero();
  // The yardstick is what the effects leave of this, or if it is zero what they explain.
  Four total = Four::Zero();
  // That of the values which were summed into the right-hand sides.
  Four summed = Four::Zero();
  Index most_iterations = 0;
};

struct SolvedEffects {
  Fours residual;  // of the rest
  bool reached = true;
};

// `x` holds the start of the rest, and then the solution. Z'WZ is singular, so that is one of many.
SolvedEffects solve_effects(const EffectSystem& system, Preconditioner& preconditioner,
                            const Fours& b, Fours& x, const Accuracy& accuracy);

}  // namespace fleetglm

// The fit without the penalised coefficients. Only the others can be aliased or separated, so it
// settles that for the whole model, and gives it a valid start.
#pragma once

#include "marginal/fit.hpp"

namespace fleetglm {

struct FixedPart {
  State state;
  Mask free;       // with the penalised slots
  Solution found;  // what is aliased and separated, and the rank without the penalised slots
  double dispersion = 1;
  Inequalities limits;  // by slot, less any that a separation meets with room to spare
  // Where limits are not found as separations: ever fainter pulls towards the anchor, of which the
  // last stays. The mode then nears a limit only as fast as the likelihood leads it there.
  std::vector<Vector> ridges{};
  Vector anchor{};
};

Mask penalized_positions(const Structure& structure, Index coefficients);
Inequalities limits_by_slot(Inequalities limits, const Layout& layout, const State& state);

FixedPart fit_fixed_part(Evaluator& rows, const Likelihood& likelihood, const FitOptions& options,
                         const Structure& structure);

MarginalSolution fit_marginal_from(Evaluator& rows, FixedPart fixed, const FitOptions& options,
                                   const Structure& structure);

}  // namespace fleetglm

// Conjugate gradients for a lasso's quadratic model, in single precision. With many coefficients
// chosen, one of its steps costs a fraction of a sweep of coordinate descent, and does more.
#pragma once

#include "statistics/evaluator.hpp"

namespace fleetglm {

// To minimise: d' H d / 2 - slope . d + l1 . |from + d|.
struct LassoModel {
  const Information& products;  // H, but for its diagonal; it has no tail
  const Vector& curvature;      // H's diagonal, or 0 for a coefficient that may not move
  const Vector& l1;
  const Vector& from;
  const Vector& slope;
};

// Returns from + d once a sweep's moves, squared in H's metric, would add up to at most `settled`
// plus `share` of the whole step's; or what it has reached when it gives up.
Vector descend_by_gradients(const LassoModel& model, double settled, double share,
                            const Evaluator& rows);

}  // namespace fleetglm

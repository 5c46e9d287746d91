// Projection on a polyhedral cone, by non-negative least squares.
#pragma once

#include <functional>
#include <vector>

#include "model/types.hpp"

namespace fleetglm {

// Shares of a vector's length that count as rounding.
inline constexpr double kConeRounding = 1e-12;
inline constexpr double kConeViolation = 1e-14;

// The shortest vector that is `target` plus a non-negative combination of the unit `normals`. It
// is the projection of `target` on the cone that they bound, and exactly zero if that is only
// rounding. `between_steps` may stop it by throwing.
Vector project_on_cone(const Vector& target, const std::vector<Vector>& normals,
                       const std::function<void()>& between_steps = {});

}  // namespace fleetglm

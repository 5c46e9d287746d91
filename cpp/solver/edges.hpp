// A separating cone as one matrix of numbers, which can be saved with a model.
//
// Each row is (owner, coordinate, value). An owner from 0 up is a coefficient, and the value is its
// entry in that basis vector. An owner from -1 down is a face. Saved files rely on this form.
#pragma once

#include "design/layout.hpp"
#include "statistics/separating_cone.hpp"

namespace fleetglm {

// `scale` is that of the dense columns for which the cone was found.
Matrix to_edges(const SeparatingCone& cone, const Layout& layout, const Vector& scale);

// For columns that are not scaled. Throws std::invalid_argument unless the edges suit the layout.
SeparatingCone from_edges(const Matrix& edges, const Layout& layout);

}  // namespace fleetglm

// The eigenvalues and vectors of a small symmetric matrix.
#pragma once

#include "model/types.hpp"

namespace fleetglm {

struct Spectrum {
  explicit Spectrum(const Matrix& symmetric);

  // The matrix with the same vectors and these values.
  Matrix with(const Vector& others) const {
    return (vectors * others.asDiagonal()).lazyProduct(vectors.transpose());
  }

  Vector values;  // rising
  Matrix vectors;
};

}  // namespace fleetglm

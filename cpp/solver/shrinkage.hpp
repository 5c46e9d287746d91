// Exact minimisers for one coefficient or one group, the rest being held.
#pragma once

#include "statistics/evaluator.hpp"

namespace fleetglm {

// strength * radius * |x / radius|^p / p. At the right radius, a sum of these has the gradient of a
// p-norm, and unlike the norm it separates by coordinate. For an infinite p it is a box.
struct PowerTerm {
  double strength = 0;
  double radius = 1;
  double p = 2;

  double value(double x) const;
  double slope(double x) const;
  double curvature(double x) const;
};

// The x that minimises curvature x^2 / 2 - pull x + term(x), for a finite p.
double shrink_by_power(double pull, double curvature, const PowerTerm& term);

// The x that minimises x'Ax / 2 - pull . x + |weights * x|. `a` is one column if it is diagonal.
Vector shrink_group(const Vector& pull, const Matrix& a, const Vector& weights,
                    const Evaluator& rows);

}  // namespace fleetglm

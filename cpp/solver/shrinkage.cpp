#include "solver/shrinkage.hpp"

#include "solver/dense_algebra.hpp"

namespace fleetglm {

double PowerTerm::value(double x) const {
  return strength * radius * std::pow(std::abs(x) / radius, p) / p;
}

double PowerTerm::slope(double x) const {
  return std::copysign(strength * std::pow(std::abs(x) / radius, p - 1), x);
}

double PowerTerm::curvature(double x) const { return (p - 1) * slope(x) / x; }

// Newton's method in log |x|, where the equation is convex, from a point that is too far out.
double shrink_by_power(double pull, double curvature, const PowerTerm& term) {
  const double size = std::abs(pull);
  if (size == 0) return 0;
  double x =
      std::min(size / curvature, term.radius * std::pow(size / term.strength, 1 / (term.p - 1)));
  for (int iteration = 0; iteration < 100 && x > 0; ++iteration) {
    const double linear = curvature * x, power = term.slope(x);
    const double step = (linear + power - size) / (linear + (term.p - 1) * power);
    x *= std::exp(-step);
    if (!(step > 1e-9)) break;
  }
  return std::copysign(x, pull);
}

// With u = weights * x and r = |u|, u = r inverse(rA + I) pull. Newton's method finds the r at
// which inverse(rA + I) pull has length one; its reciprocal length is nearly linear in r.
Vector shrink_group(const Vector& pull, const Matrix& a, const Vector& weights,
                    const Evaluator& rows) {
  const Vector c = pull.cwiseQuotient(weights), inverse = weights.cwiseInverse();
  if (c.norm() <= 1) return Vector::Zero(c.size());
  const bool diagonal = a.cols() == 1;
  const Matrix scaled = diagonal ? Matrix(a.cwiseProduct(inverse.cwiseAbs2()))
                                 : Matrix(inverse.asDiagonal() * a * inverse.asDiagonal());
  double r = 0;
  Vector unit = c;
  for (int iteration = 0; iteration < 100; ++iteration) {
    Vector bent;
    if (diagonal) {
      unit = c.array() / (r * scaled.array() + 1);
      bent = unit.array() * scaled.array() / (r * scaled.array() + 1);
    } else {
      Matrix factor = r * scaled + Matrix::Identity(c.size(), c.size());
      if (!cholesky_in_place(factor, rows)) break;
      unit = c;
      solve_with_factor(factor, unit);
      solve_with_factor(factor, bent = scaled * unit);
    }
    const double length = unit.norm(), step = (length - 1) * square(length) / unit.dot(bent);
    if (!(std::abs(step) > 1e-15 * r) || std::isinf(step)) break;
    r = std::max(r + step, r / 2);
  }
  return r * unit.cwiseProduct(inverse);
}

}  // namespace fleetglm

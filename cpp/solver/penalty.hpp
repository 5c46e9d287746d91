// What is added to D / (2 sum of weights), and the limits on the coefficients.
#pragma once

#include "design/layout.hpp"

namespace fleetglm {

// alpha [ l1 . |b| + l2 . b^2 / 2 + b' Q b / 2 + the sum over groups of |norm * b|_p ].
// Every vector has an entry for each coefficient, or is empty. The intercept's must be zero.
struct Penalty {
  double alpha = 1;
  Vector l1;
  Vector l2;
  Matrix quadratic;
  Vector norm;
  Vector groups;  // numbered from 0; if empty, there is one. With several, p must be 2
  double p = 2;
  Vector lower;
  Vector upper;
  // Apart from the rest: this times -log det(information) / 2 is added to D / 2.
  double firth = 0;
  // The weights apply to coefficients times their columns' standard deviations.
  bool standardize = false;

  // The same penalty on b, where the present coefficients are `factors` * b.
  void rescale(const Vector& factors);

  // Not differentiable everywhere, so steps must be proximal ones.
  bool has_corners() const { return selects() || bounded(); }
  bool selects() const { return l1.size() > 0 || norm.size() > 0; }
  bool bounded() const { return lower.size() > 0; }
  bool shrinks() const { return selects() || l2.size() > 0 || quadratic.size() > 0; }
  bool any() const { return shrinks() || bounded() || firth > 0; }
};

// A penalty by slot, for the standardised columns. Values are per unit of alpha.
struct SlotPenalty : Penalty {
  SlotPenalty() = default;
  // Throws std::invalid_argument for one that is malformed.
  SlotPenalty(const Penalty& penalty, const Layout& layout, const Standardization& standardization);

  std::vector<std::vector<Index>> members;  // of each group
  Mask shrunk;                              // the slots that it keeps finite

  double corner_value(const Vector& b) const;
  // corner_value(b + change) - corner_value(b), even where that is far smaller than either.
  double corner_rise(const Vector& b, const Vector& change) const;
  Vector smooth_gradient(const Vector& b) const;
  void clamp(Vector& b) const;

  // For each slot, the least alpha at which this score would leave its coefficient at zero; 0 for
  // one that is never set to zero.
  Vector thresholds(const Vector& score) const;
};

// The p-norm, without overflow. p may be infinite.
double norm_of(const Vector& x, double p);
inline double dual_exponent(double p) { return std::isinf(p) ? 1 : p / (p - 1); }

}  // namespace fleetglm

// Newton's method in a few parameters, for a function whose gradient is known.
#pragma once

#include <functional>

#include "model/types.hpp"

namespace fleetglm {

struct Slope {
  double value = kInfinity;  // if the parameters are not valid
  Vector gradient;
  bool valid() const { return std::isfinite(value) && gradient.allFinite(); }
};
using SlopeAt = std::function<Slope(const Vector&)>;

// By differences of the gradient, forward from `at` or, if that is null, on both sides. Empty if
// some point is not valid.
Matrix hessian_of(const SlopeAt& f, const Vector& x, const Slope* at = nullptr);

// The Hessian comes from differences, is updated by BFGS, and is kept for the next function.
class Minimizer {
 public:
  // Moves x until a step would gain less than `tolerance`, and returns whether it got there. The
  // first `limited` parameters are like logarithms, and take short steps.
  bool run(const SlopeAt& f, Vector& x, Index limited, double tolerance, int most_steps);
  void forget() { hessian_.resize(0, 0); }

 private:
  Matrix hessian_;
};

}  // namespace fleetglm

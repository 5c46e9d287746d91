// Newton's method for a likelihood that need not be concave, and whose maximum may be at infinity.
//
// A faint ridge keeps every coefficient finite. One that it alone holds back ends some twenty units
// out, with a standard error in the thousands, and is known by that.
#pragma once

#include "solver/factorization.hpp"

namespace fleetglm {

// All by slot, for the standardised columns.
struct Ascent {
  struct Point {
    Vector coefficients;
    double loss = kInfinity;  // without the ridge
    double objective = kInfinity;
    Vector score;  // zero where not free
    Information information;
    int iterations = 0;
    bool converged = false;

    // Under the information.
    double squared_length(const Vector& change) const;
  };

  // It stops once a step would gain less than `tolerance`.
  Point climb(const Vector& start, double tolerance, int most_steps);

  Problem problem;  // only its rows, state and free slots count
  Vector ridge;     // towards the state's coefficients
  Vector leash;     // a step is at most 1 in the largest of its entries times these
  Vector damping;   // the diagonal that is added where the information is not positive
  int passes = 0;

 private:
  Point evaluate(const Vector& coefficients);
  Vector step_from(const Point& at, bool& damped) const;
};

}  // namespace fleetglm

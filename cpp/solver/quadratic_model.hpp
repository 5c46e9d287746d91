// The information, kept in a form from which coordinate descent can read any column quickly.
#pragma once

#include "design/information.hpp"

namespace fleetglm {

class QuadraticModel {
 public:
  explicit QuadraticModel(Information information)
      : information_(std::move(information)), cross_(information_.cross().transpose()) {
    auto corner = information_.corner();
    constexpr Index kStrip = 8;  // one cache line of each column
    for (Index first = 0; first < corner.rows(); first += kStrip) {
      for (Index i = first + 1; i < corner.rows(); ++i) {
        for (Index j = first; j < std::min(first + kStrip, i); ++j) corner(i, j) = corner(j, i);
      }
    }
  }

  const Information& information() const { return information_; }

  // x -= amount * column j
  void subtract_column(Index j, double amount, Vector& x) const {
    x.head(information_.head()) -= amount * information_.with_head(j);
    if (j < information_.head()) {
      x.tail(cross_.rows()) -= amount * cross_.col(j);
    } else {
      x[j] -= amount * information_.diagonal(j);
    }
  }

  // The BFGS update, for a score that fell by `fall` over `step`. It would fill in a diagonal
  // block, so a model with one stays as it is.
  void learn(const Vector& step, const Vector& fall) {
    if (cross_.rows() > 0) return;
    Vector minus_expected = Vector::Zero(step.size());
    for (Index j = 0; j < step.size(); ++j) {
      if (step[j] != 0) subtract_column(j, step[j], minus_expected);
    }
    const double seen = step.dot(fall), expected = -step.dot(minus_expected);
    if (!(expected > 0 && seen > 0.2 * expected && seen < 5 * expected)) return;
    for (Index j = 0; j < step.size(); ++j) {
      information_.with_head(j) +=
          fall[j] / seen * fall - minus_expected[j] / expected * minus_expected;
    }
  }

 private:
  Information information_;  // with the head's lower triangle filled in
  Matrix cross_;             // the head's columns, below the head
};

}  // namespace fleetglm

// The information, kept in a form from which coordinate descent can read any column quickly.
#pragma once

#include "model/types.hpp"

namespace fleetglm {

class QuadraticModel {
 public:
  // Takes the matrix as design/products.hpp stores it.
  explicit QuadraticModel(Matrix information) : upper_(std::move(information)) {
    const Index head = this->head();
    constexpr Index kStrip = 8;  // one cache line of each column
    for (Index first = 0; first < head; first += kStrip) {
      for (Index i = first + 1; i < head; ++i) {
        for (Index j = first; j < std::min(first + kStrip, i); ++j) upper_(i, j) = upper_(j, i);
      }
    }
    cross_ = upper_.topRightCorner(head, slots() - head).transpose();
  }

  const Matrix& information() const { return upper_; }
  Index slots() const { return upper_.cols(); }
  Index head() const { return upper_.rows() - 1; }

  double operator()(Index i, Index j) const {
    if (i > j) std::swap(i, j);
    return i < head() ? upper_(i, j) : i == j ? upper_(head(), j) : 0;
  }

  // x -= amount * column j
  void subtract_column(Index j, double amount, Vector& x) const {
    x.head(head()) -= amount * upper_.col(j).head(head());
    if (j < head()) {
      x.tail(cross_.rows()) -= amount * cross_.col(j);
    } else {
      x[j] -= amount * upper_(head(), j);
    }
  }

  // The BFGS update, for a score that fell by `fall` over `step`. It would fill in a diagonal
  // block, so a model with one stays as it is.
  void learn(const Vector& step, const Vector& fall) {
    if (cross_.rows() > 0) return;
    Vector minus_expected = Vector::Zero(slots());
    for (Index j = 0; j < slots(); ++j) {
      if (step[j] != 0) subtract_column(j, step[j], minus_expected);
    }
    const double seen = step.dot(fall), expected = -step.dot(minus_expected);
    if (!(expected > 0 && seen > 0.2 * expected && seen < 5 * expected)) return;
    for (Index j = 0; j < slots(); ++j) {
      upper_.col(j).head(head()) +=
          fall[j] / seen * fall - minus_expected[j] / expected * minus_expected;
    }
  }

 private:
  Matrix upper_;  // with the head's lower triangle filled in
  Matrix cross_;  // the head's columns, below the head
};

}  // namespace fleetglm

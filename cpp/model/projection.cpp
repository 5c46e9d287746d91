#include "model/projection.hpp"

#include "model/triangular.hpp"

namespace fleetglm {
namespace {

// The normals in use in Lawson and Hanson's non-negative least squares, factorised as Q R.
class ActiveSet {
 public:
  explicit ActiveSet(Index size) : q_(Matrix::Zero(size, size)), r_(Matrix::Zero(size, size)) {}

  Index count() const { return static_cast<Index>(members_.size()); }
  bool contains(Index member) const {
    return std::find(members_.begin(), members_.end(), member) != members_.end();
  }

  // Removes from x its part in the members' span, and returns that part. Twice, so that what is
  // left is orthogonal however small it is.
  Vector orthogonalize(Vector& x) const {
    const auto q = q_.leftCols(count());
    Vector part = Vector::Zero(count());
    for (int round = 0; round < 2; ++round) {
      const Vector more = q.transpose() * x;
      x.noalias() -= q * more;
      part += more;
    }
    return part;
  }

  bool add(Index member, Vector normal) {
    const Index k = count();
    const Vector part = orthogonalize(normal);
    if (k == q_.cols() || normal.norm() < kConeViolation) return false;
    r_.col(k).head(k) = part;
    r_(k, k) = normal.norm();
    q_.col(k) = normal.normalized();
    members_.push_back(member);
    weights_.push_back(0);
    return true;
  }

  // Moves the weights towards their least-squares values, and drops members that reach zero.
  void settle(const Vector& target) {
    while (true) {
      Vector best = -(q_.leftCols(count()).transpose() * target);
      solve_triangle(r_, best);
      double length = 1;
      Index blocking = -1;
      for (Index k = 0; k < count(); ++k) {
        if (best[k] > 0) continue;
        const double reach = weights_[k] > 0 ? weights_[k] / (weights_[k] - best[k]) : 0;
        if (reach <= length) length = reach, blocking = k;
      }
      for (Index k = 0; k < count(); ++k) weights_[k] += length * (best[k] - weights_[k]);
      if (blocking < 0) return;
      remove(blocking);
    }
  }

 private:
  void remove(Index k) {
    members_.erase(members_.begin() + k);
    weights_.erase(weights_.begin() + k);
    for (Index j = k; j < count(); ++j) r_.col(j) = r_.col(j + 1);
    r_.col(count()).setZero();
    for (Index j = k; j < count(); ++j) rotate_away(r_, j + 1, j, &q_);
  }

  Matrix q_, r_;
  std::vector<Index> members_;
  std::vector<double> weights_;
};

}  // namespace

Vector project_on_cone(const Vector& target, const std::vector<Vector>& normals,
                       const std::function<void()>& between_steps) {
  ActiveSet active(target.size());
  Vector rest = target;
  for (Index round = 0; round < 100 + 20 * target.size(); ++round) {
    if (rest.norm() <= kConeRounding * target.norm()) return Vector::Zero(target.size());
    if (between_steps) between_steps();
    Index worst = -1;
    double lowest = -kConeViolation * rest.norm();
    for (Index k = 0; k < static_cast<Index>(normals.size()); ++k) {
      const double product = normals[k].dot(rest);
      if (product < lowest && !active.contains(k)) lowest = product, worst = k;
    }
    if (worst < 0 || !active.add(worst, normals[worst])) break;
    active.settle(target);
    rest = target;
    active.orthogonalize(rest);
  }
  return rest;
}

}  // namespace fleetglm

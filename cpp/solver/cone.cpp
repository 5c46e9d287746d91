#include "solver/cone.hpp"

#include "model/projection.hpp"

namespace fleetglm {
namespace {

constexpr int kMostRounds = 200;

}  // namespace

Vector Cone::sum_of_rows() {
  state_.coefficients.setZero();
  return basis_.transpose() * problem_.ask(state_, queries::HarmedRows{0}).total;
}

Cone::Ray Cone::project(const Vector& target) {
  Ray ray;
  for (int round = 0; round < kMostRounds; ++round) {
    Vector weights = project_on_cone(target, faces_, [&] { problem_.rows.check_interrupt(); });
    const double length = weights.norm();
    if (length == 0) return {};
    weights = (weights.array().abs() > kConeRounding * length).select(weights / length, 0);
    const Vector sum = basis_ * weights, terms = basis_.cwiseAbs() * weights.cwiseAbs();
    state_.coefficients = (sum.array().abs() > kConeRounding * terms.array()).select(sum, 0);

    const auto harmed = problem_.ask(state_, queries::HarmedRows{32 + 2 * basis_.cols()});
    ray = {weights, state_.coefficients, harmed.rows.empty(), harmed.helped};
    if (!add_faces(harmed, weights)) break;
  }
  return ray;
}

// Returns whether any of them would change the projection.
bool Cone::add_faces(const statistics::HarmedRows& harmed, const Vector& weights) {
  bool progress = false;
  for (const statistics::SignedRow& row : harmed.rows) {
    Vector normal = Vector::Zero(basis_.cols()), terms = normal;
    for (std::size_t k = 0; k < row.slots.size(); ++k) {
      normal += row.values[k] * basis_.row(row.slots[k]).transpose();
      terms += (row.values[k] * basis_.row(row.slots[k])).transpose().cwiseAbs();
    }
    normal = (normal.array().abs() > kConeRounding * terms.array()).select(normal, 0);
    if (!(normal.dot(weights) < -10 * kConeViolation * normal.norm())) continue;
    normal.normalize();
    if (std::find(faces_.begin(), faces_.end(), normal) != faces_.end()) continue;
    faces_.push_back(std::move(normal));
    progress = true;
  }
  return progress;
}

}  // namespace fleetglm

#include "model/conic_hull.hpp"

#include <numeric>

#include "model/projection.hpp"
#include "model/triangular.hpp"

namespace fleetglm {
namespace {

constexpr double kNearEnough = 1e-9;
constexpr Index kMostDenseDimensions = 48;
// A few milliseconds.
constexpr double kMostWorkForOneTest = 1 << 24;

double projection_work(std::size_t generators, std::size_t dimensions) {
  return 1.0 * generators * dimensions * (dimensions + 16);
}

Vector to_dense(const SparseVector& x, Index dimensions) {
  Vector out = Vector::Zero(dimensions);
  for (const auto& [index, value] : x) out[index] = value;
  return out;
}

ConicHull::Place locate_by_projection(const Vector& x, const std::vector<Vector>& generators,
                                      double tolerance) {
  const bool inside = project_on_cone(-x, generators).norm() <= tolerance;
  return inside ? ConicHull::Place::inside : ConicHull::Place::outside;
}

}  // namespace

ConicHull::ConicHull(std::vector<SparseVector> generators, Index dimensions)
    : generators_(std::move(generators)), dimensions_(dimensions), suppliers_(2 * dimensions) {
  std::sort(generators_.begin(), generators_.end());
  assign_suppliers();
  if (dimensions > kMostDenseDimensions ||
      projection_work(generators_.size(), dimensions) > kMostWorkForOneTest) {
    return;
  }
  for (const SparseVector& generator : generators_)
    dense_.push_back(to_dense(generator, dimensions));
  if (dimensions > 1 && std::ssize(dense_) >= dimensions) inscribe_simplex();
}

// Where all generators agree in the sign of a coordinate, nothing can cancel it. They are of use
// only if that coordinate is called for, so it alone lists them, and the rest is treated likewise.
// Rare coordinates go first, which keeps the lists short.
void ConicHull::assign_suppliers() {
  std::vector<std::vector<Index>> touching(2 * dimensions_);
  for (Index g = 0; g < std::ssize(generators_); ++g) {
    for (const auto& [index, value] : generators_[g]) touching[side_of(index, value)].push_back(g);
  }
  std::vector<Index> waiting(2 * dimensions_);
  std::iota(waiting.begin(), waiting.end(), 0);
  std::ranges::stable_sort(waiting, {}, [&](Index side) { return touching[side].size(); });

  std::vector<bool> listed(generators_.size());
  const auto is_listed = [&](Index g) -> bool { return listed[g]; };
  for (bool progress = true; progress;) {
    progress = false;
    for (const Index side : waiting) {
      if (touching[side].empty() || !std::ranges::all_of(touching[side ^ 1], is_listed)) continue;
      suppliers_[side].swap(touching[side]);
      std::erase_if(suppliers_[side], is_listed);
      for (const Index g : suppliers_[side]) listed[g] = progress = true;
    }
  }
  for (const Index side : waiting) {
    std::ranges::remove_copy_if(touching[side], std::back_inserter(suppliers_[side]), is_listed);
  }
}

// Its corners are the hull's nearest points to those of a regular simplex around the hull's axis.
void ConicHull::inscribe_simplex() {
  const Index size = dimensions_;
  const Vector sum = std::accumulate(dense_.begin(), dense_.end(), Vector(Vector::Zero(size)));
  const Vector axis = project_on_cone(sum, dense_).normalized();
  const Vector mirror = (axis.array() - 1 / std::sqrt(size)).matrix().normalized();
  Simplex found{Matrix::Zero(size, size), Matrix::Zero(size, size)};
  for (Index j = 0; j < size; ++j) {
    Vector corner = Vector::Unit(size, j).array() - 1.0 / size;
    corner -= 2 * mirror.dot(corner) * mirror;
    corner += project_on_cone(-corner, dense_);
    for (int round = 0; round < 2; ++round) {
      const Vector part = found.q.transpose() * corner;
      corner.noalias() -= found.q * part;
      found.r.col(j) += part;
    }
    found.r(j, j) = corner.norm();
    if (!(found.r(j, j) > 1e3 * kNearEnough)) return;
    found.q.col(j) = corner / found.r(j, j);
  }
  simplex_ = std::move(found);
}

// Those that supply a sign which x has, or which would cancel one that another such brings.
std::vector<Index> ConicHull::reachable(const SparseVector& x, std::vector<bool> left_out) const {
  std::vector<bool> called(suppliers_.size());
  left_out.resize(generators_.size());
  std::vector<Index> waiting, found;
  const auto call_for = [&](Index side) {
    if (!called[side]) waiting.push_back(side);
    called[side] = true;
  };
  for (const auto& [index, value] : x) call_for(side_of(index, value));
  while (!waiting.empty()) {
    const Index side = waiting.back();
    waiting.pop_back();
    for (const Index g : suppliers_[side]) {
      if (left_out[g]) continue;
      left_out[g] = true;
      found.push_back(g);
      for (const auto& [index, value] : generators_[g]) call_for(side_of(index, -value));
    }
  }
  return found;
}

ConicHull::Place ConicHull::locate_among(const SparseVector& x, const std::vector<Index>& chosen,
                                         double tolerance, double& work) const {
  std::vector<Index> used;
  std::vector<bool> is_used(dimensions_);
  const auto use = [&](const SparseVector& vector) {
    for (const Entry& entry : vector) {
      if (!is_used[entry.index]) used.push_back(entry.index);
      is_used[entry.index] = true;
    }
  };
  use(x);
  for (const Index g : chosen) use(generators_[g]);
  std::sort(used.begin(), used.end());
  const double cost = projection_work(chosen.size(), used.size());
  work += std::min(cost, kMostWorkForOneTest);
  if (cost > kMostWorkForOneTest) return Place::too_costly;

  const auto narrowed = [&](const SparseVector& vector) {
    Vector out = Vector::Zero(std::ssize(used));
    auto place = used.begin();
    for (const auto& [index, value] : vector) {
      if (*place != index) place = std::lower_bound(place, used.end(), index);
      out[place++ - used.begin()] = value;
    }
    return out;
  };
  std::vector<Vector> local;
  for (const Index g : chosen) local.push_back(narrowed(generators_[g]));
  return locate_by_projection(narrowed(x), local, tolerance);
}

ConicHull::Place ConicHull::locate(const SparseVector& x, double& work) const {
  if (generators_.empty()) return Place::outside;
  if (std::binary_search(generators_.begin(), generators_.end(), x)) return Place::inside;
  if (dense_.empty()) return locate_among(x, reachable(x, {}), kNearEnough, work);
  const Vector point = to_dense(x, dimensions_);
  if (simplex_) {
    Vector weights = simplex_->q.transpose() * point;
    solve_triangle(simplex_->r, weights);
    if (weights.minCoeff() >= 0) return Place::inside;
  }
  work += projection_work(dense_.size(), dimensions_);
  return locate_by_projection(point, dense_, kNearEnough);
}

std::vector<SparseVector> ConicHull::essential(double& work, double limit) const {
  std::vector<bool> left_out(generators_.size());
  std::vector<SparseVector> kept;
  for (std::size_t g = 0; g < generators_.size(); ++g) {
    const SparseVector& x = generators_[g];
    left_out[g] = true;
    // With no tolerance, as errors would add up over the generators that go.
    if (work <= limit && locate_among(x, reachable(x, left_out), 0, work) == Place::inside)
      continue;
    left_out[g] = false;
    kept.push_back(x);
  }
  return kept;
}

}  // namespace fleetglm

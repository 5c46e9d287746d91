// Identification::signs: which infinity each separated coefficient must reach.
#include "solver/cone.hpp"
#include "solver/identification.hpp"

namespace fleetglm {
namespace {

// With more separating dimensions than this, proving signs would cost far more than the fit. They
// are then left open.
constexpr Index kMostDimensions = 128;

}  // namespace

std::map<Index, int> Identification::signs() {
  std::map<Index, int> out;
  sign_pure_levels(out);
  if (undetermined_.size() > 0) sign_undetermined(out);
  return out;
}

// The directions that move only pure levels with a coefficient of their own.
Matrix Identification::level_directions() const {
  Matrix directions = problem_.state.directions(Eigen::placeholders::all, level_direction_columns_);
  directions.array().colwise() *= (!aliased_).cast<double>();
  return directions;
}

// A pure level must go to its infinity unless other coefficients can take all its rows there.
void Identification::sign_pure_levels(std::map<Index, int>& signs) {
  const Layout& layout = problem_.layout();
  const auto several = [&](const PureLevel& level) {
    return level.factor != pure_levels_[0].factor;
  };
  const bool alone = problem_.state.directions.cols() == 1 &&
                     std::none_of(pure_levels_.begin(), pure_levels_.end(), several);
  for (Index t = 0; t < layout.factor_count(); ++t) {
    std::vector<PureLevel> levels;
    for (const PureLevel& level : pure_levels_) {
      if (level.factor == t && pure_[level.slot] && !aliased_[level.slot]) levels.push_back(level);
    }
    if (levels.empty()) continue;
    statistics::Survey left;
    if (!alone) {
      Matrix others = problem_.state.directions;
      others(Eigen::placeholders::all, level_direction_columns_) = level_directions();
      for (const PureLevel& level : levels) others.row(level.slot).setZero();
      left = problem_.ask(with_directions(std::move(others)), queries::Survey{});
    }
    for (const PureLevel& level : levels) {
      const int needs =
          level.sign > 0 ? statistics::Survey::kResistsFalling : statistics::Survey::kResistsRising;
      signs[level.slot] = alone || (left.levels[level.slot] & needs) ? level.sign : 0;
    }
  }
}

// A coefficient can rise if the projection of its own axis on the cone is not zero.
void Identification::sign_undetermined(std::map<Index, int>& signs) {
  const Layout& layout = problem_.layout();
  const State state = with_directions(level_directions());
  std::vector<Index> empty;
  statistics::Survey left;
  if (!undetermined_.empty.empty()) left = problem_.ask(state, queries::Survey{});
  for (const Index slot : undetermined_.empty) {
    signs[slot] = 0;
    // A level whose rows all belong to pure levels as well is free to go anywhere.
    if (slot < layout.padded_dense() + layout.sparse || left.levels[slot] != 0)
      empty.push_back(slot);
  }
  const Index dimensions = undetermined_.vectors.cols() + static_cast<Index>(empty.size());
  Matrix effects = with_unit_vectors(undetermined_.uncentred,
                                     dimensions <= kMostDimensions ? empty : std::vector<Index>{});
  std::vector<Index> slots;
  for (Index slot = 0; slot < layout.slots(); ++slot) {
    if (!effects.row(slot).isZero(0)) slots.push_back(slot), signs[slot] = 0;
  }
  if (dimensions > kMostDimensions) return;

  Matrix basis = with_unit_vectors(undetermined_.vectors, empty);
  for (Index c = 0; c < dimensions; ++c) {
    effects.col(c) /= basis.col(c).norm();
    basis.col(c).normalize();
  }
  for (const Index slot : slots) effects.row(slot).stableNormalize();

  Cone cone(problem_, state, std::move(basis));
  Mask can_rise = Mask::Zero(layout.slots()), can_fall = can_rise;
  for (const Index slot : slots) {
    for (const int sign : {1, -1}) {
      if (sign > 0 ? can_rise[slot] : can_fall[slot]) continue;
      const Cone::Ray ray = cone.project(sign * effects.row(slot).transpose());
      if (ray.weights.size() == 0) continue;
      const Vector moves = effects * ray.weights;  // one ray settles many coefficients
      can_rise = can_rise || moves.array() > 1e-9;
      can_fall = can_fall || moves.array() < -1e-9;
    }
    signs[slot] = int{can_rise[slot]} - int{can_fall[slot]};
  }
}

}  // namespace fleetglm

// Identification::signs: which infinity each separated coefficient must reach.
#include "solver/cone.hpp"
#include "solver/identification.hpp"

namespace fleetglm {
namespace {

// With more separating dimensions than this, proving signs would cost far more than the fit. They
// are then left open.
constexpr Index kMostDimensions = 128;
// Up to this many, pure levels are signed on the cone too. Beyond it, one pass for each factor
// tests them against the directions that were found.
constexpr Index kMostDimensionsWithLevels = 48;

}  // namespace

std::map<Index, int> Identification::signs() {
  if (problem_.effects) return signs_beside_effects();
  std::map<Index, int> out;
  const Index pure = (pure_ && !aliased_).count();
  const bool few =
      !levels_stand_alone() && pure + undetermined_.size() <= kMostDimensionsWithLevels;
  if (!few) sign_pure_levels(out);
  if (undetermined_.size() + (few ? pure : 0) > 0) sign_by_cone(out, few);
  return out;
}

// The directions that move only pure levels with a coefficient of their own.
Matrix Identification::level_directions() const {
  Matrix directions = problem_.state.directions(Eigen::placeholders::all, level_direction_columns_);
  directions.array().colwise() *= (!aliased_).cast<double>();
  return directions;
}

// All the separation is that of some levels of one factor, each by its own coefficient.
bool Identification::levels_stand_alone() const {
  return problem_.state.directions.cols() == 1 && undetermined_.size() == 0 &&
         !pure_in_several_factors();
}

// A pure level must go to its infinity unless other coefficients can take all its rows there.
void Identification::sign_pure_levels(std::map<Index, int>& signs) {
  const Layout& layout = problem_.layout();
  const bool alone = levels_stand_alone();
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
void Identification::sign_by_cone(std::map<Index, int>& signs, bool with_levels) {
  const Layout& layout = problem_.layout();
  const State state = with_directions(with_levels ? Matrix() : level_directions());
  std::vector<Index> empty;
  statistics::Survey left;
  if (!undetermined_.empty.empty()) left = problem_.ask(state, queries::Survey{});
  for (const Index slot : undetermined_.empty) {
    signs[slot] = 0;
    // A level whose rows all belong to pure levels as well is free to go anywhere.
    if (slot < layout.padded_dense() + layout.sparse || left.levels[slot] != 0)
      empty.push_back(slot);
  }
  for (Index slot = 0; with_levels && slot < layout.slots(); ++slot) {
    if (pure_[slot] && !aliased_[slot]) empty.push_back(slot);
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

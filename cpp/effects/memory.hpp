// What one fit keeps from one set of weights to the next, so that each solve starts warm.
#pragma once

#include "effects/preconditioner.hpp"

namespace fleetglm {

// Vectors are in the coordinates of `graph`.
struct EffectMemory {
  // Null if some weight is negative.
  std::shared_ptr<const EffectSystem> system_for(const Layout& layout, const Couplings& couplings,
                                                 const Evaluator& threads);
  Preconditioner& preconditioner_for(const std::shared_ptr<const EffectSystem>& system);

  std::shared_ptr<const LevelGraph> graph;
  Matrix means;  // a column for each slot of the head: the effects that fit it best
  // It starts at random, and each solve takes more of it away that the rows can see.
  Vector probe;
  Index counted_effects = 0;  // on all the rows, which may since have been separated
  Index most_iterations = 10'000;

 private:
  void adopt(std::shared_ptr<const LevelGraph> other, Index head);

  Preconditioner preconditioner_;
  std::weak_ptr<const EffectSystem> preconditioned_;
};

}  // namespace fleetglm

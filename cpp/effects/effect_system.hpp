// Z'WZ for the absorbed columns Z, at one set of weights. It is never formed: the largest grouping
// is block diagonal and is eliminated exactly, and one sweep over the rows multiplies by what that
// leaves of the rest, its Schur complement.
#pragma once

#include "effects/level_graph.hpp"

namespace fleetglm {

class EffectSystem {
 public:
  // The weights are in the graph's order, and none is negative.
  EffectSystem(std::shared_ptr<const LevelGraph> graph, Vector weights, const Evaluator& threads);

  // The Schur complement times `rest`.
  void multiply(const Fours& rest, Fours& out) const;

  // Gives the largest grouping's part of `x` the values that suit its rest, for the right-hand
  // sides `b`. Returns the rest of b - Z'WZ x: the other part is then zero.
  Fours complete(const Fours& b, Fours& x) const;

  const LevelGraph& graph() const { return *graph_; }
  const Vector& weights() const { return weights_; }
  // Of the rest's diagonal in Z'WZ; zero for a slot with no weight.
  const Eigen::ArrayXd& inverse_diagonal() const { return inverse_diagonal_; }
  const Evaluator& threads() const { return threads_; }

 private:
  // `b` and `solved` are of the largest grouping, and may be null.
  struct Operands {
    const Four* rest;
    const Four* b;
    Four* solved;
  };

  void invert_blocks(Index segment, double* rest_diagonal);
  void sweep(Operands operands, Fours& out) const;
  template <int Parts>
  void sweep_indicators(Index segment, Operands operands, Four* out) const;
  void sweep_slopes(Index segment, Operands operands, Four* out) const;

  std::shared_ptr<const LevelGraph> graph_;
  Vector weights_;
  const Evaluator& threads_;
  std::vector<Index> cuts_;  // the runs at which segments start; they depend on the shape alone
  Matrix inverse_blocks_;    // a column for each run: a level of the largest, in the graph's order
  Eigen::ArrayXd inverse_diagonal_;
  mutable std::vector<Fours> partial_sums_;
};

}  // namespace fleetglm

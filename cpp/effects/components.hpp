// The connected components that each two groupings make. Within one, an amount can move from the
// levels of one grouping to those of the other, and no row changes.
#pragma once

#include "effects/level_graph.hpp"

namespace fleetglm {

class Components {
 public:
  Components(const LevelGraph& graph, const Layout& layout, const Evaluator& threads);

  // Makes each component's first level zero, in the grouping that the caller lists later.
  void choose_references(Eigen::Ref<Vector> effects) const;

  // Effects that change no row, and do change a new one that joins components or has a level with
  // no rows. They are large, so that two components' never come within rounding of each other.
  Vector null_probe() const;

  // For each slot, a number from 0 that it shares with the levels of its grouping to which every
  // other grouping connects it; or -1 if its rows say nothing of it.
  Vector labels() const;

 private:
  // `roots` has the later grouping's levels and then the earlier's. A root is its component's
  // first.
  struct Pair {
    const LevelGraph::Grouping* earlier;
    const LevelGraph::Grouping* later;
    std::vector<std::int32_t> roots;

    void shift(Eigen::Ref<Vector> effects, const Vector& by_root) const;
  };

  void connect(Pair& pair) const;

  const LevelGraph& graph_;
  Mask determined_;
  std::vector<Pair> pairs_;
};

}  // namespace fleetglm

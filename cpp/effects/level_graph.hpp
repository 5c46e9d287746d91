// Which absorbed levels each row joins, with the rows sorted by their level of the largest
// grouping.
//
// Vectors here have only the tail's slots. The largest grouping's come last, and the others' are
// "the rest". A level's slopes are made orthonormal on its own rows, so that a slope on a year is
// no harder than one on a standard normal.
#pragma once

#include "design/couplings.hpp"
#include "statistics/evaluator.hpp"

namespace fleetglm {

// Four vectors side by side. A sweep waits on memory, so the last three cost next to nothing.
inline constexpr Index kSideBySide = 4;
using Four = Eigen::Array<double, kSideBySide, 1>;
using Fours = Eigen::Array<double, kSideBySide, Eigen::Dynamic>;

class LevelGraph {
 public:
  struct Grouping {
    Index first = 0;  // slot
    Index levels = 0;
    Index first_part = 0;
    Index parts = 0;
    bool indicator = false;  // its first part is one
    Matrix bases;            // each level's, as a column; empty for a lone indicator

    Index slot(Index level, Index part) const { return first + part * levels + level; }
  };

  LevelGraph(const Layout& layout, const Couplings& couplings);

  // Whether these are the same rows, in the same order.
  bool describes(const Couplings& couplings, const Evaluator& threads) const;
  Vector sorted_weights(const Couplings& couplings, const Evaluator& threads) const;

  // From the caller's columns to ours for a score or for coefficients, and back for coefficients.
  void transform_score(Eigen::Ref<Vector> score) const;
  void transform_coefficients(Eigen::Ref<Vector> coefficients) const;
  void restore_coefficients(Eigen::Ref<Vector> coefficients) const;

  // The effects of the levels that have rows, less a reference in each grouping but one.
  Index counted_effects() const;
  Mask has_rows() const;
  // Nor is a slope determined whose values are all zero on its level's rows.
  Mask has_values() const;

  Index rows() const { return starts.back(); }
  Index rest() const { return largest().first; }
  Index rest_parts() const { return largest().first_part; }
  Index size() const { return rest() + largest().levels * largest().parts; }
  const Grouping& largest() const { return groupings.back(); }
  bool has_slopes() const { return values.size() > 0; }

  std::vector<Grouping> groupings;
  // The largest grouping's levels, with those side by side that start in the same region of the
  // next largest. A sweep then finds most of its slots in the cache.
  std::vector<std::int32_t> order;
  std::vector<Index> starts;        // of each of those, and then the end
  std::vector<std::int32_t> slots;  // each row's, in each part of the rest
  Matrix values;                    // a column for each row, with all the parts; empty if all are 1

 private:
  // Sets `order` and `starts`, and gives the first row of each level.
  std::vector<Index> arrange(const Couplings& couplings);
  void orthonormalize(Grouping& grouping);
  template <class Visit>
  void for_bases(Eigen::Ref<Vector> vector, Visit visit) const;

  std::vector<std::uint32_t> sources_;  // of each row, its place as it came
  std::uint64_t hash_ = 0;
};

// Calls visit(row, level) for each row, with its level of one of the graph's groupings.
template <class Visit>
void for_levels_of_rows(const LevelGraph& graph, const LevelGraph::Grouping& grouping,
                        Visit visit) {
  if (&grouping == &graph.largest()) {
    for (Index run = 0; run < grouping.levels; ++run) {
      for (Index i = graph.starts[run]; i < graph.starts[run + 1]; ++i) visit(i, graph.order[run]);
    }
    return;
  }
  const Index parts = graph.rest_parts();
  for (Index i = 0; i < graph.rows(); ++i)
    visit(i, graph.slots[i * parts + grouping.first_part] - grouping.first);
}

}  // namespace fleetglm

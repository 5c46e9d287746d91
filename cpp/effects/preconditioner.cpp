#include "effects/preconditioner.hpp"

namespace fleetglm {
namespace {

// A grouping with no more levels has as few slow directions, and the solve finds them itself.
constexpr Index kFewLevels = 32;
constexpr int kLastStage = 2;

}  // namespace

void Preconditioner::factorize(const EffectSystem& system, Pair& pair) {
  const LevelGraph& graph = system.graph();
  const LevelGraph::Grouping &first = graph.groupings[pair.first],
                             &second = graph.groupings[pair.second];
  const auto level_of = [&](const LevelGraph::Grouping& grouping, Index i) {
    return static_cast<std::int32_t>(graph.slots[i * graph.rest_parts() + grouping.first_part] -
                                     grouping.first);
  };
  if (&second == &graph.largest()) {
    std::vector<SampledCholesky::Link> links;
    for (Index run = 0; run < second.levels; ++run) {
      links.clear();
      for (Index i = graph.starts[run]; i < graph.starts[run + 1]; ++i)
        links.push_back({level_of(first, i), system.weights()[i]});
      pair.factor.add_star(links);
    }
  } else {
    const auto past_first = static_cast<std::int32_t>(first.levels);
    for (Index i = 0; i < graph.rows(); ++i)
      pair.factor.add_edge(level_of(first, i),
                           {past_first + level_of(second, i), system.weights()[i]});
  }
  pair.factor.factorize();
}

bool Preconditioner::strengthen(const EffectSystem& system) {
  const auto& groupings = system.graph().groupings;
  const std::size_t last = groupings.size() - 1, before = pairs_.size();
  const auto has_graph = [&](std::size_t g) {
    return groupings[g].indicator && groupings[g].levels > kFewLevels;
  };
  std::size_t built = std::exchange(is_stale_, false) ? 0 : before;
  while (built == pairs_.size() && stage_ < kLastStage) {
    ++stage_;
    for (std::size_t second = 1; second <= last; ++second) {
      for (std::size_t first = 0; first < second; ++first) {
        if (has_graph(first) && has_graph(second) && (second == last) == (stage_ == 1))
          pairs_.push_back({first, second, SampledCholesky(0), {}});
      }
    }
  }
  system.threads().share_out(static_cast<Index>(pairs_.size() - built), [&](Index k) {
    Pair& pair = pairs_[built + k];
    const Index others = pair.second == last ? 0 : groupings[pair.second].levels;
    pair.values.resize(kSideBySide, groupings[pair.first].levels + others);
    pair.factor = SampledCholesky(pair.values.cols());
    factorize(system, pair);
  });
  return built < pairs_.size();
}

// An effect that rises in one grouping and falls in the other changes no row, so the second's
// signs are turned to make a Laplacian.
void Preconditioner::apply(const EffectSystem& system, const Fours& residual, Fours& out) const {
  const auto& groupings = system.graph().groupings;
  system.threads().share_out(std::ssize(pairs_), [&](Index k) {
    const Pair& pair = pairs_[k];
    const LevelGraph::Grouping &first = groupings[pair.first], &second = groupings[pair.second];
    const Index others = pair.values.cols() - first.levels;
    pair.values.leftCols(first.levels) = residual.middleCols(first.first, first.levels);
    pair.values.rightCols(others) = -residual.middleCols(second.first, others);
    pair.factor.solve(reinterpret_cast<Four*>(pair.values.data()));
  });
  out = residual.rowwise() * system.inverse_diagonal().transpose();
  for (const Pair& pair : pairs_) {
    const LevelGraph::Grouping &first = groupings[pair.first], &second = groupings[pair.second];
    const Index others = pair.values.cols() - first.levels;
    auto own = out.middleCols(first.first, first.levels);
    // With the largest, which come first, it is this grouping's own block and replaces the
    // diagonal.
    if (others == 0 && !is_stale_) own.setZero();
    own += pair.values.leftCols(first.levels);
    out.middleCols(second.first, others) -= pair.values.rightCols(others);
  }
}

}  // namespace fleetglm

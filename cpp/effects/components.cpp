#include "effects/components.hpp"

#include <numeric>
#include <unordered_map>

#include "effects/sampled_cholesky.hpp"

namespace fleetglm {
namespace {

constexpr double kProbeRange = 1e6;

}  // namespace

Components::Components(const LevelGraph& graph, const Layout& layout, const Evaluator& threads)
    : graph_(graph), determined_(graph.has_values()) {
  std::vector<const LevelGraph::Grouping*> listed;
  for (const auto& grouping : graph.groupings) {
    if (grouping.indicator) listed.push_back(&grouping);
  }
  std::ranges::sort(listed, {}, [&](const LevelGraph::Grouping* grouping) {
    return layout.factors[layout.head_factors() + grouping->first_part].source;
  });
  for (std::size_t later = listed.size(); later-- > 0;) {
    for (std::size_t earlier = 0; earlier < later; ++earlier)
      pairs_.push_back({listed[earlier], listed[later], {}});
  }
  threads.share_out(std::ssize(pairs_), [&](Index k) { connect(pairs_[k]); });
}

void Components::connect(Pair& pair) const {
  std::vector<std::int32_t>& roots = pair.roots;
  roots.resize(pair.later->levels + pair.earlier->levels);
  std::iota(roots.begin(), roots.end(), 0);
  const auto root_of = [&](Index vertex) {
    while (roots[vertex] != vertex) vertex = roots[vertex] = roots[roots[vertex]];
    return static_cast<std::int32_t>(vertex);
  };
  const Index parts = graph_.rest_parts();
  for_levels_of_rows(graph_, graph_.largest(), [&](Index i, Index of_largest) {
    const auto level_in = [&](const LevelGraph::Grouping* grouping) -> Index {
      if (grouping == &graph_.largest()) return of_largest;
      return graph_.slots[i * parts + grouping->first_part] - grouping->first;
    };
    const Index a = level_in(pair.later), b = pair.later->levels + level_in(pair.earlier);
    if (roots[a] == roots[b]) return;
    const std::int32_t first = root_of(a), second = root_of(b);
    roots[std::max(first, second)] = std::min(first, second);
  });
  for (Index vertex = 0; vertex < std::ssize(roots); ++vertex) roots[vertex] = root_of(vertex);
}

void Components::Pair::shift(Eigen::Ref<Vector> effects, const Vector& by_root) const {
  for (Index level = 0; level < later->levels; ++level)
    effects[later->first + level] -= by_root[roots[level]];
  for (Index level = 0; level < earlier->levels; ++level)
    effects[earlier->first + level] += by_root[roots[later->levels + level]];
}

void Components::choose_references(Eigen::Ref<Vector> effects) const {
  for (const Pair& pair : pairs_) {
    Vector amounts = Vector::Zero(std::ssize(pair.roots));
    amounts.head(pair.later->levels) = effects.segment(pair.later->first, pair.later->levels);
    pair.shift(effects, amounts);
  }
}

Vector Components::null_probe() const {
  std::uint64_t draws = 0;
  Vector probe = Vector::Zero(graph_.size());
  for (Index slot = 0; slot < probe.size(); ++slot) {
    if (!determined_[slot]) probe[slot] = 1 + uniform_from(++draws);
  }
  graph_.restore_coefficients(probe);
  for (const Pair& pair : pairs_) {
    Vector amounts(pair.roots.size());
    for (double& amount : amounts) amount = kProbeRange * uniform_from(++draws);
    pair.shift(probe, amounts);
  }
  return probe;
}

Vector Components::labels() const {
  Vector labels(graph_.size());
  for (const auto& grouping : graph_.groupings) {
    std::vector<Index> own(grouping.levels);
    for (const Pair& pair : pairs_) {
      if (pair.earlier != &grouping && pair.later != &grouping) continue;
      const std::int32_t* roots =
          pair.roots.data() + (pair.later == &grouping ? 0 : pair.later->levels);
      std::unordered_map<Index, Index> numbers;
      for (Index level = 0; level < grouping.levels; ++level) {
        if (!determined_[grouping.slot(level, 0)]) continue;
        const Index both = own[level] * std::ssize(pair.roots) + roots[level];
        own[level] = numbers.try_emplace(both, std::ssize(numbers)).first->second;
      }
    }
    for (Index k = 0; k < grouping.parts; ++k) {
      for (Index level = 0; level < grouping.levels; ++level) {
        const Index slot = grouping.slot(level, k);
        labels[slot] = determined_[slot] ? static_cast<double>(own[level]) : -1;
      }
    }
  }
  return labels;
}

}  // namespace fleetglm

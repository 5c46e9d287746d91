#include "effects/removal.hpp"

#include <optional>
#include <stdexcept>
#include <utility>

namespace fleetglm {
namespace {

struct Tally {
  Index rows = 0, low = 0, high = 0, repeated = 0;

  void add(std::uint8_t marks, Index sign) {
    rows += sign;
    low += sign * (marks & kSeeksLow);
    high += sign * ((marks & kSeeksHigh) != 0);
    repeated += sign * ((marks & kRepeated) != 0);
  }

  Fate fate() const {
    if (rows == 0) return Fate::emptied;
    if (low == rows) return Fate::all_low;
    if (high == rows) return Fate::all_high;
    return rows == 1 && repeated == 0 ? Fate::singleton : Fate::kept;
  }
};

// Each level's rows, as a list that is linked through them.
struct Members {
  std::vector<Index> first, next;

  Members(std::span<const std::int32_t> codes, Index levels)
      : first(levels, -1), next(codes.size()) {
    for (Index i = std::ssize(codes); i-- > 0;) next[i] = std::exchange(first[codes[i]], i);
  }
};

}  // namespace

Removal find_removable_levels(const std::vector<std::span<const std::int32_t>>& codes,
                              const std::vector<Index>& levels,
                              std::span<const std::uint8_t> marks) {
  const std::size_t groupings = codes.size();
  Removal out{std::vector<std::vector<Fate>>(groupings), {}};
  std::vector<std::vector<Tally>> tallies(groupings);
  std::vector<std::pair<std::size_t, Index>> doomed;
  const auto judge = [&](std::size_t g, Index level) {
    Fate& fate = out.fates[g][level];
    if (fate != Fate::kept) return;
    fate = tallies[g][level].fate();
    if (fate != Fate::kept && fate != Fate::emptied) doomed.emplace_back(g, level);
  };
  for (std::size_t g = 0; g < groupings; ++g) {
    if (codes[g].size() != marks.size()) throw std::invalid_argument("each row needs a code");
    tallies[g].resize(levels.at(g));
    out.fates[g].resize(levels[g]);
    for (std::size_t i = 0; i < marks.size(); ++i) tallies[g].at(codes[g][i]).add(marks[i], 1);
    for (Index level = 0; level < levels[g]; ++level) judge(g, level);
  }
  if (doomed.empty()) return out;

  std::vector<std::optional<Members>> members(groupings);
  out.rows.resize(marks.size());
  std::vector<Index> removed;
  // In rounds, so that what becomes of a level does not depend on the order of the rows.
  while (!doomed.empty()) {
    removed.clear();
    for (const auto& [g, level] : std::exchange(doomed, {})) {
      if (!members[g]) members[g].emplace(codes[g], levels[g]);
      for (Index i = members[g]->first[level]; i >= 0; i = members[g]->next[i]) {
        if (out.rows[i] != Fate::kept) continue;
        out.rows[i] = out.fates[g][level];
        removed.push_back(i);
      }
    }
    for (std::size_t g = 0; g < groupings; ++g) {
      for (const Index i : removed) tallies[g][codes[g][i]].add(marks[i], -1);
      for (const Index i : removed) judge(g, codes[g][i]);
    }
  }
  return out;
}

}  // namespace fleetglm

// A counting sort of the rows that count, by group. Each thread takes a stretch of the rows.
#pragma once

#include <functional>

#include "pass/rows.hpp"

namespace fleetglm {

class Grouping {
 public:
  // Is given some rows, and the place of each in the order of the groups. Runs on any thread.
  using Placer = std::function<void(const RowList& rows, const Index* places)>;

  // Throws NonFiniteError if a code is `groups` or more.
  Grouping(const Rows& rows, Column codes, Index groups, int threads);

  Index groups() const { return groups_; }
  // The rows of all the earlier groups. It is defined for `groups()` too.
  Index start(Index group) const { return starts_[group]; }
  Index size(Index group) const { return starts_[group + 1] - starts_[group]; }
  // Most rows follow one of another group.
  bool scattered() const { return scattered_; }

  // For groups first, ..., end - 1, with places counted from start(first). Once for each group.
  void place(Index first, Index end, const Placer& placer);

 private:
  template <class Visit>
  void for_members(Index first, Index end, Visit visit) const;

  const Rows& rows_;
  Column codes_;
  Index groups_;
  int threads_;
  Index tasks_;
  std::vector<Index> next_places_;  // by task, then by group
  std::vector<Index> starts_{0};
  bool scattered_ = false;
};

}  // namespace fleetglm

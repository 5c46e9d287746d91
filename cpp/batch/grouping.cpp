#include "batch/grouping.hpp"

#include <utility>

#include "pass/parallel.hpp"

namespace fleetglm {
namespace {

constexpr Index kLeastRowsPerTask = 1 << 16;

}  // namespace

// Calls visit(task, rows, their codes) for the members of the groups, a block's worth at a time.
template <class Visit>
void Grouping::for_members(Index first, Index end, Visit visit) const {
  const Index n = rows_.design.rows();
  const bool all_count = !(rows_.keep || rows_.weights || rows_.frequencies || rows_.trials);
  parallel_for(tasks_, threads_, [&](Index task, int) {
    with_element(codes_.element, [&, first, end, column = codes_, groups = groups_](auto zero) {
      RowList list;
      Index codes[kBlockRows];
      for (Index row = n * task / tasks_, stop = n * (task + 1) / tasks_; row < stop;) {
        Index count = 0;
        for (; row < stop && count < kBlockRows; ++row) {
          const auto code = static_cast<Index>(*column.address<decltype(zero)>(row));
          if (code >= groups) throw NonFiniteError();
          list.rows[count] = row;
          codes[count] = code;
          count += (code >= first) & (code < end);  // with no branch to guess wrong
        }
        list.count = all_count ? count : 0;
        for (Index i = 0; !all_count && i < count; ++i) {
          codes[list.count] = codes[i];
          list.rows[list.count] = list.rows[i];
          list.count += rows_.counts(list.rows[i]);
        }
        visit(task, list, codes);
      }
    });
  });
}

Grouping::Grouping(const Rows& rows, Column codes, Index groups, int threads)
    : rows_(rows),
      codes_(codes),
      groups_(groups),
      threads_(threads),
      tasks_(
          std::clamp<Index>(rows.design.rows() / std::max(kLeastRowsPerTask, groups), 1, threads)),
      next_places_(tasks_ * groups) {
  for_members(0, groups, [&](Index task, const RowList& list, const Index* members) {
    Index* counts = next_places_.data() + task * groups;
    for (Index i = 0, count = list.count; i < count; ++i) ++counts[members[i]];
  });
  for (Index group = 0, total = 0; group < groups; ++group) {
    for (Index task = 0; task < tasks_; ++task)
      total += std::exchange(next_places_[task * groups + group], total);
    starts_.push_back(total);
  }
  constexpr Index kProbes = 64;
  Index changes = 0;
  for (Index k = 0, pairs = rows.design.rows() - 1; k < kProbes && pairs > 0; ++k) {
    const Index row = scramble(k) % pairs;
    changes += codes[row] != codes[row + 1];
  }
  scattered_ = 2 * changes > kProbes;
}

void Grouping::place(Index first, Index end, const Placer& placer) {
  const Index origin = start(first), room = start(end) - origin;
  for_members(first, end, [&](Index task, const RowList& list, const Index* members) {
    Index places[kBlockRows], *next = next_places_.data() + task * groups_;
    for (Index i = 0, count = list.count; i < count; ++i) {
      places[i] = next[members[i]]++ - origin;
      if (places[i] >= room) throw NonFiniteError();  // the codes have been overwritten
    }
    placer(list, places);
  });
}

}  // namespace fleetglm

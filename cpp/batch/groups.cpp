#include "batch/groups.hpp"

#include <numeric>

#include "batch/grouping.hpp"
#include "batch/row_copy.hpp"
#include "pass/memory_evaluator.hpp"
#include "pass/parallel.hpp"
#include "solver/maximizer.hpp"

namespace fleetglm {
namespace {

// In cycles. A wave of groups ends soon enough for Ctrl-C; a group that is a wave by itself is
// shared between the threads instead.
constexpr double kWavePerThread = 1e8;
constexpr double kCyclesPerFit = 2e4;

// Neighbours in the order of the groups, which one thread fits in turn.
constexpr Index kMostGroupsPerTask = 32;

// A scattered group misses the cache for every value, which takes a third of a narrow fit's time.
// Reading the columns in their own order does not, so the rows are copied, a share at a time.
constexpr Index kCopiedShares = 4;
constexpr Index kWidestCopy = 64;

class GroupFitter {
 public:
  GroupFitter(Grouping& grouping, const Likelihood& likelihood, const FitOptions& options,
              int threads, const std::function<void(Index)>& progress)
      : grouping_(grouping),
        likelihood_(likelihood),
        options_(options),
        threads_(threads),
        progress_(progress),
        fits_(grouping.groups()) {}

  std::vector<GroupFit> fit_all(const Rows& rows) && {
    const Index groups = grouping_.groups(), width = RowCopy::width(rows);
    Index largest = 0;
    for (Index group = 0; group < groups; ++group)
      largest = std::max(largest, grouping_.size(group));
    const Index share = grouping_.start(groups) / kCopiedShares;
    const bool copies =
        grouping_.scattered() && width > 0 && width <= kWidestCopy && largest < share;
    copies ? fit_copies(rows, share + largest) : fit_in_place(rows);
    return std::move(fits_);
  }

 private:
  // Where some groups' rows are: at order[place - origin], or with no order at place - origin.
  struct Sorted {
    const Rows& rows;
    Index origin;
    const Index* order;
  };

  void fit_in_place(const Rows& rows) {
    std::vector<Index> order(grouping_.start(grouping_.groups()));
    grouping_.place(0, grouping_.groups(), [&](const RowList& list, const Index* places) {
      for (Index i = 0; i < list.count; ++i) order[places[i]] = list.rows[i];
    });
    fit_in_waves({rows, 0, order.data()}, 0, grouping_.groups());
  }

  void fit_copies(const Rows& rows, Index capacity) {
    RowCopy copy(rows, capacity);
    for (Index first = 0, end = 0; first < grouping_.groups(); first = end) {
      const Index origin = grouping_.start(first);
      while (end < grouping_.groups() && grouping_.start(end + 1) - origin <= capacity) ++end;
      grouping_.place(first, end,
                      [&](const RowList& list, const Index* places) { copy.fill(list, places); });
      fit_in_waves({copy.rows(), origin, nullptr}, first, end);
    }
  }

  void fit_in_waves(const Sorted& sorted, Index first, Index stop) {
    const Layout& layout = sorted.rows.design.layout();
    const double head = layout.head(),
                 per_row = 6 * SweepCost::of_reading(layout).per_row + head * head / 4;
    const auto cycles = [&](Index group) {
      return kCyclesPerFit + head * head * layout.slots() + per_row * grouping_.size(group);
    };
    for (Index end = first; first < stop; first = end) {
      if (cycles(first) > kWavePerThread) {
        fit_in_turn(sorted, first, ++end, threads_, [&] { progress_(first); });
      } else {
        for (double work = 0;
             end < stop && cycles(end) <= kWavePerThread && work < threads_ * kWavePerThread;
             ++end) {
          work += cycles(end);
        }
        const Index each =
            std::clamp<Index>((end - first) / (16 * threads_), 1, kMostGroupsPerTask);
        parallel_for((end - first + each - 1) / each, threads_, [&](Index task, int) {
          const Index start = first + task * each;
          fit_in_turn(sorted, start, std::min(start + each, end), 1, {});
        });
      }
      progress_(end);
    }
  }

  // Through one evaluator, which keeps its scratch space.
  void fit_in_turn(const Sorted& sorted, Index first, Index end, int threads,
                   const InterruptCheck& check) {
    Selection selection;
    MemoryEvaluator evaluator({&sorted.rows, &selection}, threads, check, likelihood_.family);
    for (Index group = first; group < end; ++group) {
      if (grouping_.size(group) == 0) continue;
      std::vector<Index>& members = selection.rows;
      members.resize(grouping_.size(group));
      const Index place = grouping_.start(group) - sorted.origin;
      if (sorted.order) {
        std::copy_n(sorted.order + place, members.size(), members.begin());
      } else {
        std::iota(members.begin(), members.end(), place);
      }
      evaluator.forget();
      try {
        fits_[group] = {GroupOutcome::fitted, fit(evaluator, likelihood_, options_)};
      } catch (const NoValidStartError&) {
        fits_[group].outcome = GroupOutcome::no_valid_start;
      }
    }
  }

  Grouping& grouping_;
  const Likelihood& likelihood_;
  const FitOptions& options_;
  const int threads_;
  const std::function<void(Index)>& progress_;
  std::vector<GroupFit> fits_;
};

}  // namespace

std::vector<GroupFit> fit_groups(const Rows& rows, Column codes, Index groups,
                                 const Likelihood& likelihood, const FitOptions& options,
                                 int threads, const std::function<void(Index)>& progress) {
  threads = resolve_threads(threads);
  rows.check_suits(likelihood.family);
  const Layout layout = MemoryEvaluator({&rows}, 1, {}, likelihood.family).layout();
  // Every group keeps its covariance.
  check_entries(groups * layout.head() * layout.slots(), groups * layout.coefficients);
  Grouping grouping(rows, codes, groups, threads);
  return GroupFitter(grouping, likelihood, options, threads, progress).fit_all(rows);
}

}  // namespace fleetglm

#include "batch/groups.hpp"

#include <span>
#include <utility>

#include "pass/memory_evaluator.hpp"
#include "pass/parallel.hpp"
#include "solver/maximizer.hpp"

namespace fleetglm {
namespace {

// In cycles. A wave of groups ends soon enough for Ctrl-C; a group that is a wave by itself is
// shared between the threads instead.
constexpr double kWavePerThread = 1e8;
constexpr double kCyclesPerFit = 5e4;

// Neighbours in the order of the groups, which one thread fits in turn.
constexpr Index kMostGroupsPerTask = 32;
constexpr Index kLeastRowsPerSortingTask = 1 << 16;

struct SortedRows {
  std::vector<Index> starts;
  Eigen::Vector<Index, Eigen::Dynamic> rows;

  std::span<const Index> of(Index group) const {
    return {rows.data() + starts[group], rows.data() + starts[group + 1]};
  }
};

// A counting sort, in which each thread takes a stretch of the rows.
SortedRows sort_by_group(const Rows& rows, Column codes, Index groups, int threads) {
  const Index n = rows.design.rows();
  const Index tasks = std::clamp<Index>(n / std::max(kLeastRowsPerSortingTask, groups), 1, threads);
  const bool all_count = !(rows.keep || rows.weights || rows.frequencies || rows.trials);
  const auto for_members = [&](auto visit) {
    parallel_for(tasks, threads, [&](Index task, int) {
      with_element(codes.element, [&](auto zero) {
        for (Index i = n * task / tasks, end = n * (task + 1) / tasks; i < end; ++i) {
          const auto code = static_cast<Index>(*codes.address<decltype(zero)>(i));
          if (code >= groups) throw NonFiniteError();
          if (code >= 0 && (all_count || rows.counts(i))) visit(task * groups + code, i);
        }
      });
    });
  };
  std::vector<Index> places(tasks * groups);
  for_members([&](Index cell, Index) { ++places[cell]; });
  SortedRows out{{0}, {}};
  for (Index group = 0, total = 0; group < groups; ++group) {
    for (Index task = 0; task < tasks; ++task)
      total += std::exchange(places[task * groups + group], total);
    out.starts.push_back(total);
  }
  out.rows.setZero(out.starts.back());
  for_members([&](Index cell, Index i) {
    if (places[cell] >= out.rows.size()) throw NonFiniteError();  // the codes have been overwritten
    out.rows[places[cell]++] = i;
  });
  return out;
}

// A small group's rows lie all over memory, and waiting for them would take a quarter of its time.
// So they are asked for during the fit before, a column for each of its passes.
class RowsToCome {
 public:
  explicit RowsToCome(const Rows& rows) {
    for (const DenseColumns& part : rows.design.dense()) {
      const Index step = part.row_major() ? 64 / element_bytes(part.first.element) : 1;
      for (Index j = 0; j < part.count; j += step) columns_.push_back(part.column(j));
    }
    for (const FactorColumns& factor : rows.design.factors()) columns_.push_back(factor.codes);
    for (const Column& column : {rows.response, rows.weights, rows.offset}) {
      if (column) columns_.push_back(column);
    }
  }

  void expect(std::span<const Index> rows) {
    rows_ = rows.first(std::min<std::size_t>(rows.size(), kBlockRows));
    next_ = 0;
  }

  void fetch_more() {
    const std::size_t end = std::min(next_ + 1 + columns_.size() / kUsualPasses, columns_.size());
    for (; next_ < end; ++next_) {
      for (const Index row : rows_) simd::prefetch(columns_[next_].address<std::byte>(row));
    }
  }

 private:
  static constexpr std::size_t kUsualPasses = 7;

  std::vector<Column> columns_;
  std::span<const Index> rows_;
  std::size_t next_ = 0;
};

// Fits groups first, ..., end - 1 through one evaluator.
void fit_in_turn(const Rows& rows, const SortedRows& sorted, Index first, Index end,
                 const Likelihood& likelihood, const FitOptions& options, int threads,
                 const InterruptCheck& check, std::vector<GroupFit>& fits) {
  Selection selection;
  RowsToCome to_come(rows);
  MemoryEvaluator evaluator(
      {&rows, &selection}, threads, check ? check : [&] { to_come.fetch_more(); });
  for (Index group = first; group < end; ++group) {
    if (sorted.of(group).empty()) continue;
    selection.rows.assign(sorted.of(group).begin(), sorted.of(group).end());
    evaluator.forget();
    to_come.expect(group + 1 < end ? sorted.of(group + 1) : std::span<const Index>());
    try {
      fits[group] = {GroupOutcome::fitted, fit(evaluator, likelihood, options)};
    } catch (const NoValidStartError&) {
      fits[group].outcome = GroupOutcome::no_valid_start;
    }
  }
}

}  // namespace

std::vector<GroupFit> fit_groups(const Rows& rows, Column codes, Index groups,
                                 const Likelihood& likelihood, const FitOptions& options,
                                 int threads, const std::function<void(Index)>& progress) {
  threads = resolve_threads(threads);
  const Layout& layout = rows.design.layout();
  // Every group keeps its covariance.
  check_entries(groups * layout.head() * layout.slots(), groups * layout.coefficients);
  const SortedRows sorted = sort_by_group(rows, codes, groups, threads);
  std::vector<GroupFit> fits(groups);

  const double head = layout.head(),
               per_row = 6 * SweepCost::of_reading(layout).per_row + head * head / 4;
  const auto cycles = [&](Index group) {
    return kCyclesPerFit + head * head * layout.slots() +
           per_row * (sorted.starts[group + 1] - sorted.starts[group]);
  };
  for (Index first = 0, end = 0; first < groups; first = end) {
    if (cycles(first) > kWavePerThread) {
      fit_in_turn(
          rows, sorted, first, ++end, likelihood, options, threads, [&] { progress(first); }, fits);
    } else {
      for (double work = 0;
           end < groups && cycles(end) <= kWavePerThread && work < threads * kWavePerThread;
           ++end) {
        work += cycles(end);
      }
      const Index each = std::clamp<Index>((end - first) / (16 * threads), 1, kMostGroupsPerTask);
      parallel_for((end - first + each - 1) / each, threads, [&](Index task, int) {
        const Index start = first + task * each;
        fit_in_turn(rows, sorted, start, std::min(start + each, end), likelihood, options, 1, {},
                    fits);
      });
    }
    progress(end);
  }
  return fits;
}

}  // namespace fleetglm

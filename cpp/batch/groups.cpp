#include "batch/groups.hpp"

#include <numeric>

#include "pass/memory_evaluator.hpp"
#include "pass/parallel.hpp"
#include "solver/maximizer.hpp"

namespace fleetglm {
namespace {

// In cycles. A wave of groups ends soon enough for Ctrl-C; a group that is a wave by itself is
// shared between the threads instead.
constexpr double kWavePerThread = 1e8;
constexpr double kCyclesPerFit = 5e4;

struct SortedRows {
  std::vector<Index> starts;
  std::vector<Index> rows;
};

SortedRows sort_by_group(const Rows& rows, Column codes, Index groups) {
  const Index n = rows.design.rows();
  SortedRows out{std::vector<Index>(groups + 2), {}};
  const auto for_members = [&](auto visit) {
    with_element(codes.element, [&](auto zero) {
      for (Index i = 0; i < n; ++i) {
        const auto code = static_cast<Index>(*codes.address<decltype(zero)>(i));
        if (code >= groups) throw NonFiniteError();
        if (code >= 0 && rows.counts(i)) visit(code, i);
      }
    });
  };
  for_members([&](Index code, Index) { ++out.starts[code + 2]; });
  std::partial_sum(out.starts.begin(), out.starts.end(), out.starts.begin());
  out.rows.resize(out.starts.back());
  for_members([&](Index code, Index i) { out.rows.at(out.starts[code + 1]++) = i; });
  return out;
}

}  // namespace

std::vector<GroupFit> fit_groups(const Rows& rows, Column codes, Index groups,
                                 const Likelihood& likelihood, const FitOptions& options,
                                 int threads, const std::function<void(Index)>& progress) {
  threads = resolve_threads(threads);
  const Layout& layout = rows.design.layout();
  // Every group keeps its covariance.
  check_entries(groups * layout.head() * layout.slots(), groups * layout.coefficients);
  const SortedRows sorted = sort_by_group(rows, codes, groups);
  std::vector<GroupFit> fits(groups);
  const auto fit_one = [&](Index group, int own_threads, InterruptCheck check) {
    const Selection selection{{sorted.rows.begin() + sorted.starts[group],
                               sorted.rows.begin() + sorted.starts[group + 1]},
                              {}};
    if (selection.rows.empty()) return;
    MemoryEvaluator evaluator({&rows, &selection}, own_threads, std::move(check));
    try {
      fits[group] = {GroupOutcome::fitted, fit(evaluator, likelihood, options)};
    } catch (const NoValidStartError&) {
      fits[group].outcome = GroupOutcome::no_valid_start;
    }
  };

  const double head = layout.head(),
               per_row = 6 * SweepCost::of_reading(layout).per_row + head * head / 4;
  const auto cycles = [&](Index group) {
    return kCyclesPerFit + head * head * layout.slots() +
           per_row * (sorted.starts[group + 1] - sorted.starts[group]);
  };
  for (Index first = 0, end = 0; first < groups; first = end) {
    if (cycles(first) > kWavePerThread) {
      fit_one(end++, threads, [&] { progress(first); });
    } else {
      for (double work = 0;
           end < groups && cycles(end) <= kWavePerThread && work < threads * kWavePerThread;
           ++end) {
        work += cycles(end);
      }
      parallel_for(end - first, threads, [&](Index k, int) { fit_one(first + k, 1, {}); });
    }
    progress(end);
  }
  return fits;
}

}  // namespace fleetglm

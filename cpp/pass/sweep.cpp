#include "pass/sweep.hpp"

#include "pass/parallel.hpp"

namespace fleetglm {
namespace {

// In cycles: a segment must repay waking a thread, and a wave must end soon enough for Ctrl-C.
constexpr double kShortestSegment = 1e5;
constexpr double kUsualSegment = 2e6;
constexpr double kLongestWave = 3e8;
// So that merging stays a small share of the work.
constexpr double kWorkPerMerge = 48;
constexpr double kSegmentsWanted = 128;
constexpr double kBytesPerThread = 4 << 20;
// Rows that are put by should still be in a cache when they are merged.
constexpr double kRowBytesPerSegment = 1 << 18;
constexpr double kBytesForAllThreads = 2e9;
constexpr double kMostSegmentsPerThread = 32;
// Nothing fetches a task's first block ahead, so a task takes several short segments in a row.
constexpr Index kBlocksPerTask = 32;
constexpr Index kLeastTasksPerThread = 4;

Index segment_rows(Index rows, Index block_rows, const SweepCost& cost) {
  const double even_share = std::min(rows * cost.per_row / kSegmentsWanted, kUsualSegment);
  const double worthwhile = std::max(kShortestSegment, kWorkPerMerge * cost.per_merge);
  double length = std::min(std::max(even_share, worthwhile), kLongestWave) / cost.per_row;
  if (cost.part_bytes_per_row > 0) {
    const double room = std::max(kRowBytesPerSegment, cost.part_bytes);
    length = std::min(length, room / cost.part_bytes_per_row);
  }
  // Two halves are worth a costlier merge than many parts are.
  if (length >= rows &&
      rows * cost.per_row > std::max(2 * kShortestSegment, kWorkPerMerge / 4 * cost.per_merge))
    length = rows / 2.0;
  // Few segments share out evenly only if they are of equal length, and a power of two in number.
  if (length < rows && 64 * length > rows)
    length = rows / std::exp2(std::ceil(std::log2(rows / length)));
  return round_up(static_cast<Index>(length) + 1, block_rows);
}

Index segments_per_task(Index segments, Index blocks_each, int threads) {
  const Index most = threads == 1 ? segments : segments / (kLeastTasksPerThread * threads);
  return std::max<Index>(1, std::min(kBlocksPerTask / blocks_each, most));
}

}  // namespace

SweepCost SweepCost::of_reading(const Layout& layout) {
  return {.per_row =
              22.0 + 2.0 * layout.dense + 4.0 * layout.factor_count() + 8 * layout.sparse_per_row};
}

Sweep::Sweep(RowSource source, int threads, InterruptCheck check)
    : source_(source),
      threads_(resolve_threads(threads)),
      check_(std::move(check)),
      blocks_(threads_) {}

RowBlock& Sweep::block_of(int thread) {
  if (!blocks_[thread]) blocks_[thread] = std::make_unique<RowBlock>(source_);
  return *blocks_[thread];
}

RowBlock* Sweep::only_block(const BlockPlan& plan) {
  RowBlock& block = block_of(0);
  return source_.size() > 0 && block.load(0, source_.size(), plan) ? &block : nullptr;
}

void Sweep::run(const BlockPlan& plan, const SweepCost& cost, const Steps& steps) {
  const Index rows = source_.size(), length = segment_rows(rows, plan.rows, cost);
  const Index segments = (rows + length - 1) / length;
  const double bytes = 1 + cost.part_bytes + cost.part_bytes_per_row * length;
  const int threads =
      static_cast<int>(std::clamp<double>(kBytesForAllThreads / bytes, 1, threads_));
  const double each = std::min(kBytesPerThread / bytes, kLongestWave / (cost.per_row * length));
  const Index wave = std::min(
      segments, threads * static_cast<Index>(std::clamp(each, 1.0, kMostSegmentsPerThread)));
  steps.prepare(wave);

  for (Index first = 0; first < segments; first += wave) {
    if (check_) check_();
    const Index count = std::min(wave, segments - first);
    const Index per_task = segments_per_task(count, length / plan.rows, threads);
    parallel_for((count + per_task - 1) / per_task, threads, [&](Index task, int thread) {
      RowBlock& block = block_of(thread);
      const Index end_part = std::min((task + 1) * per_task, count);
      const Index task_end = std::min((first + end_part) * length, rows);
      for (Index part = task * per_task; part < end_part; ++part) {
        steps.clear(part);
        const Index begin = (first + part) * length, end = std::min(begin + length, rows);
        for (Index at = begin; at < end; at += plan.rows) {
          if (block.load(at, task_end, plan)) steps.add(part, block);
        }
      }
    });
    steps.merge(count);
  }
}

void Sweep::for_each(const BlockPlan& plan, const SweepCost& cost,
                     const std::function<void(RowBlock&)>& visit) {
  const auto nothing = [](Index) {};
  run(plan, cost, {nothing, nothing, [&](Index, RowBlock& block) { visit(block); }, nothing});
}

}  // namespace fleetglm

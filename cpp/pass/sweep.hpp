// One pass over the rows, on several threads, with the same bits for any number of them.
//
// The rows are cut into segments that depend on the data's shape alone. Each segment is summed
// into a part of its own, and parts are merged in order. Segments run in waves, a bounded number
// for each thread, so memory does not grow with the rows and no block takes a lock.
#pragma once

#include <memory>

#include "pass/row_block.hpp"
#include "statistics/evaluator.hpp"

namespace fleetglm {

// Rough costs, in processor cycles and bytes, from which the segments are cut.
struct SweepCost {
  double per_row = 0;
  double per_merge = 0;
  double part_bytes = 0;
  double part_bytes_per_row = 0;

  // For loading the rows and finding their terms.
  static SweepCost of_reading(const Layout& layout);
};

class Sweep {
 public:
  struct Steps {
    std::function<void(Index parts)> prepare;
    std::function<void(Index part)> clear;
    std::function<void(Index part, RowBlock&)> add;
    std::function<void(Index parts)> merge;  // the first so many, in order; on the calling thread
  };

  Sweep(RowSource source, int threads, InterruptCheck check);

  void run(const BlockPlan& plan, const SweepCost& cost, const Steps& steps);

  // For a result that has `merge`. add(block, result) may run on any thread.
  template <class Result, class Add>
  Result reduce(const BlockPlan& plan, const SweepCost& cost, const Result& empty, Add add) {
    Result total = empty;
    std::vector<Result> parts;
    run(plan, cost,
        {[&](Index count) { parts.resize(count); }, [&](Index part) { parts[part] = empty; },
         [&](Index part, RowBlock& block) { add(block, parts[part]); },
         [&](Index count) {
           for (Index part = 0; part < count; ++part) total.merge(parts[part]);
         }});
    return total;
  }

  // For work that only writes to its own rows' places.
  void for_each(const BlockPlan& plan, const SweepCost& cost,
                const std::function<void(RowBlock&)>& visit);

  // All the rows, which must fit in one block; or null if none of them counts.
  RowBlock* only_block(const BlockPlan& plan);

  // Call it once the source's selection has changed.
  void forget() {
    for (auto& block : blocks_) {
      if (block) block->forget();
    }
  }

  RowSource source() const { return source_; }
  const Layout& layout() const { return source_.layout(); }
  int threads() const { return threads_; }
  const InterruptCheck& interrupt_check() const { return check_; }

 private:
  RowBlock& block_of(int thread);

  RowSource source_;
  int threads_;
  InterruptCheck check_;
  std::vector<std::unique_ptr<RowBlock>> blocks_;  // by thread
};

}  // namespace fleetglm

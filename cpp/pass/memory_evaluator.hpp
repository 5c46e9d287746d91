// The evaluator for rows in memory.
#pragma once

#include "pass/sweep.hpp"

namespace fleetglm {

// The rows, and the selection if any, must outlive it.
class MemoryEvaluator final : public Evaluator {
 public:
  explicit MemoryEvaluator(RowSource source, int threads = 0, InterruptCheck check = {})
      : sweep_(source, threads, std::move(check)) {}

  const Layout& layout() const override { return sweep_.layout(); }
  Standardization standardization() override;
  Statistics evaluate(const State& state, const queries::Any& query) override;
  Evaluator* sample(const Likelihood& likelihood) override;
  double information_cost() const override;
  Index size() const override { return sweep_.source().size(); }
  void check_interrupt() const override;

 private:
  Sweep sweep_;
  std::optional<Selection> sampled_rows_;
  std::unique_ptr<MemoryEvaluator> sample_;
};

}  // namespace fleetglm

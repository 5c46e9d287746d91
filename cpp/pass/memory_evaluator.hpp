// The evaluator for rows in memory.
#pragma once

#include "pass/contrast_levels.hpp"
#include "pass/fused_factors.hpp"
#include "pass/score_screen.hpp"

namespace fleetglm {

// The rows, and the selection if any, must outlive it.
class MemoryEvaluator final : public Evaluator {
 public:
  // A joint family has a layout of its own, and so must be named here. Any other need not be.
  explicit MemoryEvaluator(RowSource source, int threads = 0, InterruptCheck check = {},
                           const families::Any& family = {});

  const Layout& layout() const override { return class_layout_ ? *class_layout_ : sweep_.layout(); }
  Standardization standardization() override;
  Statistics evaluate(const State& state, const queries::Any& query) override;
  void allow_shortcuts(bool many_passes) override;
  std::optional<queries::Cells> plan_cells(const Likelihood& likelihood,
                                           bool keep_responses) override {
    return plan_cells_of(size(), likelihood, keep_responses);
  }
  std::unique_ptr<CollapsedRows> cells_as_rows(const statistics::Cells& cells,
                                               const Likelihood& likelihood) override;
  const WeightedColumns& weighted_columns(const State& state, Curvature curvature) override;
  Evaluator* sample(const Likelihood& likelihood) override;
  std::unique_ptr<ResidentRows> resident_rows(const State& state) override;
  double information_cost() const override;
  Index size() const override { return sweep_.source().size(); }
  std::unique_ptr<Evaluator> with_columns(const Mask& wanted) override;
  Index separable_columns() const override;
  Vector screened_score(const State& state, const Vector& limits) override;
  void check_interrupt() const override;
  void share_out(Index count, const std::function<void(Index)>& task) const override;

  // For so many `rows`, of which these are a sample.
  std::optional<queries::Cells> plan_cells_of(Index rows, const Likelihood& likelihood,
                                              bool keep_responses);

  // Readies it for another fit, after a change of the selection. It keeps its scratch space.
  void forget();

 private:
  std::unique_ptr<ColumnSubset> own_rows_;
  Sweep sweep_;
  families::Any family_;
  std::optional<Layout> class_layout_;
  ColumnCache columns_;
  std::unique_ptr<ScoreScreen> screen_;
  std::unique_ptr<FusedFactors> fused_;
  std::unique_ptr<ContrastLevels> contrasts_;
  WeightedColumns by_column_;
  std::optional<Selection> sampled_rows_;
  std::unique_ptr<MemoryEvaluator> sample_;
};

}  // namespace fleetglm

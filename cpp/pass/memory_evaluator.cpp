#include "pass/memory_evaluator.hpp"

#include "pass/cells.hpp"
#include "pass/class_reducers.hpp"
#include "pass/class_rows.hpp"
#include "pass/composite_reducers.hpp"
#include "pass/open_limits.hpp"
#include "pass/parallel.hpp"
#include "pass/reducers.hpp"
#include "pass/resident_block.hpp"
#include "pass/sampling.hpp"
#include "pass/weighted_columns.hpp"

namespace fleetglm {

MemoryEvaluator::MemoryEvaluator(RowSource source, int threads, InterruptCheck check,
                                 const families::Any& family)
    : sweep_(source, threads, std::move(check)), family_(family), columns_(sweep_.threads()) {
  if (!families::is_joint(family)) return;
  check_dense_size(families::outcome_count(family));
  class_layout_ = layout_for_classes(sweep_.layout(), families::predictor_count(family));
}

Standardization MemoryEvaluator::standardization() {
  Standardization probed = probe_standardization(sweep_.source(), !class_layout_);
  if (!class_layout_) return probed;
  return standardization_for_classes(sweep_.layout(), families::predictor_count(family_),
                                     probed.scale);
}

Statistics MemoryEvaluator::evaluate(const State& state, const queries::Any& query) {
  state.check_shape(layout());
  if (state.likelihood.joint() != class_layout_.has_value() ||
      state.likelihood.predictor_count() != families::predictor_count(family_)) {
    throw std::invalid_argument("the request was made for another family");
  }
  if (state.likelihood.is<families::Composite>()) return answer_for_composite(sweep_, state, query);
  if (class_layout_) return answer_for_classes(sweep_, state, query);
  const auto* derivatives = std::get_if<queries::Derivatives>(&query);
  if (contrasts_ && derivatives && contrasts_->can_answer(state, *derivatives))
    return contrasts_->answer(state, *derivatives);
  if (fused_ && derivatives && fused_->can_answer(state, *derivatives))
    return fused_->answer(state, *derivatives);
  return std::visit([&](const auto& kind) -> Statistics { return answer(sweep_, state, kind); },
                    query);
}

void MemoryEvaluator::allow_shortcuts(bool many_passes) {
  if (class_layout_ || fused_ || contrasts_) return;
  contrasts_ = ContrastLevels::of(sweep_);
  if (many_passes && !contrasts_) fused_ = FusedFactors::of(sweep_);
}

std::optional<queries::Cells> MemoryEvaluator::plan_cells_of(Index rows,
                                                             const Likelihood& likelihood,
                                                             bool keep_responses) {
  return fleetglm::plan_cells(sweep_, rows, likelihood, keep_responses);
}

std::unique_ptr<CollapsedRows> MemoryEvaluator::cells_as_rows(const statistics::Cells& cells,
                                                              const Likelihood& likelihood) {
  return fleetglm::cells_as_rows(cells, sweep_, likelihood);
}

const WeightedColumns& MemoryEvaluator::weighted_columns(const State& state, Curvature curvature) {
  weigh_columns(sweep_, state, curvature, by_column_);
  return by_column_;
}

Evaluator* MemoryEvaluator::sample(const Likelihood& likelihood) {
  if (!sample_ && (sampled_rows_ = draw_sample(sweep_.source(), likelihood))) {
    sample_ =
        std::make_unique<MemoryEvaluator>(RowSource{sweep_.source().rows, &*sampled_rows_},
                                          sweep_.threads(), sweep_.interrupt_check(), family_);
  }
  return sample_.get();
}

std::unique_ptr<ResidentRows> MemoryEvaluator::resident_rows(const State& state) {
  if (class_layout_ || state.likelihood.joint()) return nullptr;
  state.check_shape(layout());
  return load_resident_block(sweep_, state);
}

double MemoryEvaluator::information_cost() const {
  if (layout().absorbed) return 1;  // either way, most of the time goes to solving with it
  const double head = layout().head(), rows = std::max<Index>(size(), 1);
  const double factorization = head * head * (head / 3 + layout().tail()) / 8;
  const double predictors = families::predictor_count(family_);
  return 1 + ((predictors + 1) / 2 * information_cycles(sweep_.layout()) +
              factorization / rows / predictors) /
                 SweepCost::of_reading(sweep_.layout()).per_row;
}

Index MemoryEvaluator::separable_columns() const {
  return class_layout_ ? 0 : layout().dense + layout().sparse;
}

std::unique_ptr<Evaluator> MemoryEvaluator::with_columns(const Mask& wanted) {
  if (separable_columns() == 0) return nullptr;
  auto subset = std::make_unique<ColumnSubset>(*sweep_.source().rows, wanted, columns_);
  auto out =
      std::make_unique<MemoryEvaluator>(RowSource{&subset->rows(), sweep_.source().selection},
                                        sweep_.threads(), sweep_.interrupt_check());
  out->own_rows_ = std::move(subset);
  return out;
}

Vector MemoryEvaluator::screened_score(const State& state, const Vector& limits) {
  state.check_shape(layout());
  if (separable_columns() > 0 && layout().sparse == 0) {
    if (!screen_) screen_ = std::make_unique<ScoreScreen>(sweep_, columns_);
    if (Vector score = screen_->score(state, limits); score.allFinite()) return score;
  }
  // Which also finds whether the rows are to blame for a score that is not finite.
  return Evaluator::screened_score(state, limits);
}

void MemoryEvaluator::forget() {
  sweep_.forget();
  screen_.reset();
  contrasts_.reset();
  by_column_ = {};
  sample_.reset();
  sampled_rows_.reset();
}

void MemoryEvaluator::share_out(Index count, const std::function<void(Index)>& task) const {
  parallel_for(count, sweep_.threads(), [&](Index index, int) { task(index); });
}

void MemoryEvaluator::check_interrupt() const {
  if (sweep_.interrupt_check()) sweep_.interrupt_check()();
}

}  // namespace fleetglm

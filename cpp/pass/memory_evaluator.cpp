#include "pass/memory_evaluator.hpp"

#include "pass/reducers.hpp"
#include "pass/sampling.hpp"

namespace fleetglm {

Standardization MemoryEvaluator::standardization() {
  return probe_standardization(sweep_.source());
}

Statistics MemoryEvaluator::evaluate(const State& state, const queries::Any& query) {
  state.check_shape(layout());
  return std::visit([&](const auto& kind) -> Statistics { return answer(sweep_, state, kind); },
                    query);
}

Evaluator* MemoryEvaluator::sample(const Likelihood& likelihood) {
  if (!sample_ && (sampled_rows_ = draw_sample(sweep_.source(), likelihood))) {
    sample_ = std::make_unique<MemoryEvaluator>(RowSource{sweep_.source().rows, &*sampled_rows_},
                                                sweep_.threads(), sweep_.interrupt_check());
  }
  return sample_.get();
}

double MemoryEvaluator::information_cost() const {
  const double head = layout().head(), rows = std::max<Index>(size(), 1);
  const double factorization = head * head * (head / 3 + layout().tail()) / 8;
  return 1 + (information_cycles(layout()) + factorization / rows) /
                 SweepCost::of_reading(layout()).per_row;
}

void MemoryEvaluator::check_interrupt() const {
  if (sweep_.interrupt_check()) sweep_.interrupt_check()();
}

}  // namespace fleetglm

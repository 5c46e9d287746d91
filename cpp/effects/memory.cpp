#include "effects/memory.hpp"

namespace fleetglm {

std::shared_ptr<const EffectSystem> EffectMemory::system_for(const Layout& layout,
                                                             const Couplings& couplings,
                                                             const Evaluator& threads) {
  if (!graph || !graph->describes(couplings, threads))
    adopt(std::make_shared<const LevelGraph>(layout, couplings), layout.head());
  Vector weights = graph->sorted_weights(couplings, threads);
  if (weights.size() > 0 && weights.minCoeff() < 0) return nullptr;
  return std::make_shared<const EffectSystem>(graph, std::move(weights), threads);
}

void EffectMemory::adopt(std::shared_ptr<const LevelGraph> other, Index head) {
  graph = std::move(other);
  means.setZero(graph->size(), head);
  probe = Vector::NullaryExpr(graph->size(), [](Index slot) { return 1 + uniform_from(slot); });
  counted_effects = std::max(counted_effects, graph->counted_effects());
}

Preconditioner& EffectMemory::preconditioner_for(
    const std::shared_ptr<const EffectSystem>& system) {
  if (std::exchange(preconditioned_, system).lock() != system) preconditioner_.note_new_weights();
  return preconditioner_;
}

}  // namespace fleetglm

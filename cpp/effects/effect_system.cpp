#include "effects/effect_system.hpp"

#include <bit>

#include "design/simd.hpp"

namespace fleetglm {
namespace {

// Each segment has sums of its own for the whole rest, which its rows must repay.
constexpr Index kRowsPerSegmentSlot = 12;
constexpr Index kLeastSegmentRows = 1 << 13;
constexpr Index kMostSegments = 64;
constexpr Index kSlotsPerMerge = 1 << 12;
constexpr Index kRunsAhead = 6;
constexpr double kLeastBlockPivot = 1e-13;

// Gauss and Jordan's method, in place. A column that depends on earlier ones gets zeros.
void invert_semidefinite(Eigen::Map<Matrix> block, Vector& diagonal) {
  const Index size = block.rows();
  diagonal = block.diagonal();
  for (Index k = 0; k < size; ++k) {
    const bool is_new = block(k, k) > std::max(kLeastBlockPivot * diagonal[k], 1e-300);
    const double inverse = is_new ? 1 / block(k, k) : 0;
    for (Index j = 0; j < size; ++j) {
      for (Index i = 0; j != k && i < size; ++i) {
        if (i != k) block(i, j) -= block(i, k) * inverse * block(k, j);
      }
    }
    for (Index j = 0; j < size; ++j) block(k, j) *= inverse, block(j, k) *= -inverse;
    block(k, k) = inverse;
  }
}

const Four* columns_of(const Fours& fours, Index first = 0) {
  return reinterpret_cast<const Four*>(fours.data()) + first;
}
Four* columns_of(Fours& fours, Index first = 0) {
  return reinterpret_cast<Four*>(fours.data()) + first;
}

}  // namespace

EffectSystem::EffectSystem(std::shared_ptr<const LevelGraph> graph, Vector weights,
                           const Evaluator& threads)
    : graph_(std::move(graph)), weights_(std::move(weights)), threads_(threads) {
  const Index rows = graph_->rows(), rest = graph_->rest();
  const Index least = std::max(kLeastSegmentRows, kRowsPerSegmentSlot * rest);
  // Two halves are worth a costlier merge than many parts are.
  const Index wanted = std::max<Index>(rows / least, rows > 2 * kLeastSegmentRows ? 2 : 1);
  const auto segments =
      static_cast<Index>(std::bit_floor<std::size_t>(std::min(wanted, kMostSegments)));
  for (Index k = 0; k < segments; ++k)
    cuts_.push_back(std::ranges::lower_bound(graph_->starts, rows * k / segments) -
                    graph_->starts.begin());
  cuts_.push_back(graph_->largest().levels);
  partial_sums_.resize(segments);

  inverse_blocks_.setZero(graph_->largest().parts * graph_->largest().parts, cuts_.back());
  Matrix diagonals = Matrix::Zero(rest, segments);
  threads_.share_out(segments, [&](Index k) { invert_blocks(k, diagonals.col(k).data()); });
  inverse_diagonal_ = diagonals.rowwise().sum();
  inverse_diagonal_ = (inverse_diagonal_ > 1e-300).select(inverse_diagonal_.inverse(), 0);
}

void EffectSystem::invert_blocks(Index segment, double* rest_diagonal) {
  const LevelGraph& graph = *graph_;
  const Index parts = graph.rest_parts(), own = graph.largest().parts;
  Vector scratch;
  for (Index run = cuts_[segment]; run < cuts_[segment + 1]; ++run) {
    Eigen::Map<Matrix> block(inverse_blocks_.col(run).data(), own, own);
    const Index begin = graph.starts[run], end = graph.starts[run + 1];
    if (!graph.has_slopes()) {
      double total = 0;
      for (Index i = begin; i < end; ++i) {
        const double weight = weights_[i];
        total += weight;
        for (Index k = 0; k < parts; ++k) rest_diagonal[graph.slots[i * parts + k]] += weight;
      }
      block(0, 0) = total > 1e-300 ? 1 / total : 0;
      continue;
    }
    for (Index i = begin; i < end; ++i) {
      const double* value = &graph.values(0, i);
      for (Index k = 0; k < parts; ++k)
        rest_diagonal[graph.slots[i * parts + k]] += weights_[i] * square(value[k]);
      for (Index k = 0; k < own; ++k) {
        for (Index j = 0; j < own; ++j)
          block(j, k) += weights_[i] * value[parts + j] * value[parts + k];
      }
    }
    invert_semidefinite(block, scratch);
  }
}

// `Parts` is the number in the rest, or 0 if that is not known when compiling.
template <int Parts>
void EffectSystem::sweep_indicators(Index segment, Operands operands, Four* out) const {
  const Index parts = Parts > 0 ? Parts : graph_->rest_parts();
  const std::int32_t *slots = graph_->slots.data(), *order = graph_->order.data();
  const Index* starts = graph_->starts.data();
  const double *weights = weights_.data(), *inverses = inverse_blocks_.data();
  const auto gathered = [&](Four sum, Index i) {
#pragma GCC unroll 4
    for (Index k = 0; k < parts; ++k) sum += operands.rest[slots[i * parts + k]];
    return sum;
  };
  for (Index run = cuts_[segment], last = cuts_[segment + 1]; run < last; ++run) {
    const Index begin = starts[run], end = starts[run + 1];
    // Short runs leave the processor no time to find their slots, which are mostly those of
    // their first and last rows.
    if (run + kRunsAhead < last) {
      if (operands.b) simd::prefetch(operands.b + order[run + kRunsAhead]);
      if (operands.solved) simd::prefetch(operands.solved + order[run + kRunsAhead]);
      for (const Index i : {starts[run + kRunsAhead - 1], starts[run + kRunsAhead] - 1}) {
        for (Index k = 0; i >= begin && i < starts[last] && k < parts; ++k) {
          simd::prefetch(operands.rest + slots[i * parts + k]);
          simd::prefetch(out + slots[i * parts + k]);
        }
      }
    }
    Four effect = operands.b ? operands.b[order[run]] : Four(Four::Zero());
    for (Index i = begin; i < end; ++i) effect -= weights[i] * gathered(Four::Constant(-0.0), i);
    effect *= inverses[run];
    if (operands.solved) operands.solved[order[run]] = effect;
    for (Index i = begin; i < end; ++i) {
      const Four pull = weights[i] * gathered(effect, i);
#pragma GCC unroll 4
      for (Index k = 0; k < parts; ++k) out[slots[i * parts + k]] += pull;
    }
  }
}

void EffectSystem::sweep_slopes(Index segment, Operands operands, Four* out) const {
  const LevelGraph& graph = *graph_;
  const Index parts = graph.rest_parts(), own = graph.largest().parts, levels = cuts_.back();
  const auto gathered = [&](Index i) {
    Four sum = Four::Zero();
    for (Index k = 0; k < parts; ++k)
      sum += graph.values(k, i) * operands.rest[graph.slots[i * parts + k]];
    return sum;
  };
  Fours scores(kSideBySide, own), effects(kSideBySide, own);
  for (Index run = cuts_[segment]; run < cuts_[segment + 1]; ++run) {
    const Index begin = graph.starts[run], end = graph.starts[run + 1];
    for (Index k = 0; k < own; ++k)
      scores.col(k) = operands.b ? operands.b[k * levels + graph.order[run]] : Four(Four::Zero());
    for (Index i = begin; i < end; ++i) {
      const Four pull = weights_[i] * gathered(i);
      for (Index k = 0; k < own; ++k) scores.col(k) -= graph.values(parts + k, i) * pull;
    }
    for (Index k = 0; k < own; ++k) {
      effects.col(k).setZero();
      for (Index j = 0; j < own; ++j)
        effects.col(k) += inverse_blocks_(k * own + j, run) * scores.col(j);
      if (operands.solved) operands.solved[k * levels + graph.order[run]] = effects.col(k);
    }
    for (Index i = begin; i < end; ++i) {
      Four pull = gathered(i);
      for (Index k = 0; k < own; ++k) pull += graph.values(parts + k, i) * effects.col(k);
      for (Index k = 0; k < parts; ++k)
        out[graph.slots[i * parts + k]] += weights_[i] * graph.values(k, i) * pull;
    }
  }
}

void EffectSystem::sweep(Operands operands, Fours& out) const {
  const Index rest = graph_->rest(), parts = graph_->rest_parts();
  const auto kernel = graph_->has_slopes() ? &EffectSystem::sweep_slopes
                      : parts == 1         ? &EffectSystem::sweep_indicators<1>
                      : parts == 2         ? &EffectSystem::sweep_indicators<2>
                      : parts == 3         ? &EffectSystem::sweep_indicators<3>
                                           : &EffectSystem::sweep_indicators<0>;
  threads_.check_interrupt();
  threads_.share_out(std::ssize(partial_sums_), [&](Index segment) {
    Fours& sums = segment == 0 ? out : partial_sums_[segment];
    sums.setZero(kSideBySide, rest);
    (this->*kernel)(segment, operands, columns_of(sums));
  });
  threads_.share_out((rest + kSlotsPerMerge - 1) / kSlotsPerMerge, [&](Index task) {
    const Index first = task * kSlotsPerMerge, count = std::min(kSlotsPerMerge, rest - first);
    for (std::size_t k = 1; k < partial_sums_.size(); ++k)
      out.middleCols(first, count) += partial_sums_[k].middleCols(first, count);
  });
}

void EffectSystem::multiply(const Fours& rest, Fours& out) const {
  sweep({columns_of(rest), nullptr, nullptr}, out);
}

Fours EffectSystem::complete(const Fours& b, Fours& x) const {
  const Index rest = graph_->rest();
  Fours left;
  sweep({columns_of(x), columns_of(b, rest), columns_of(x, rest)}, left);
  left = b.leftCols(rest) - left;
  return left;
}

}  // namespace fleetglm

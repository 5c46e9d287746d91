#include "design/level_products.hpp"

#include <array>
#include <utility>

namespace fleetglm {
namespace {

using simd::kShortWidth;
using simd::Short;

// Rows of the dense columns times the weight, side by side.
void weigh_by_rows(const DesignBlock& block, const Lane& weight, std::vector<double>& out) {
  const Index width = block.layout().padded_dense(), rows = block.rows();
  out.resize(rows * width);
  for (Index j = 0; j < width; j += kShortWidth) {
    const double* columns[kShortWidth];
    for (int k = 0; k < kShortWidth; ++k) columns[k] = block.column(j + k);
    double* to = out.data() + j;
    for (Index i = 0; i < rows; i += kShortWidth) {
      const Short factor = simd::load<Short>(weight.data() + i);
      simd::ShortSquare square;
      for (int k = 0; k < kShortWidth; ++k) {
        square.packet[k] = simd::multiply(simd::load<Short>(columns[k] + i), factor);
      }
      simd::transpose(square);
      for (int k = 0; k < kShortWidth; ++k) simd::store(to + (i + k) * width, square.packet[k]);
    }
  }
}

// A design with sparse columns has no factors.
void add_sparse_products(const DesignBlock& block, const Lane& weight, const double* dense,
                         Information& information) {
  const SparseRows& sparse = block.sparse();
  const Index width = block.layout().padded_dense();
  for (Index i = 0; i < sparse.rows(); ++i) {
    for (Index b = sparse.starts[i]; b < sparse.starts[i + 1]; ++b) {
      information.with_head(sparse.slots[b]).head(width) +=
          sparse.values[b] * Eigen::Map<const Vector>(dense + i * width, width);
      const double scaled = weight[i] * sparse.values[b];
      for (Index a = sparse.starts[i]; a <= b; ++a) {
        const auto [row, column] = std::minmax(sparse.slots[a], sparse.slots[b]);
        information.column(column)[row] += scaled * sparse.values[a];
      }
    }
  }
}

struct LevelRows {
  const double* dense;
  Index width;
  const std::int32_t* slots;  // a run of kBlockRows for each factor
  const double* multipliers;  // likewise, or null if all are 1
  const double* weights;
  Index head_factors;
};

// Adds row i to the column of its level of factor t.
inline void add_to_level(const LevelRows& rows, Index i, Index t, Index diagonal, double* column) {
  const auto multiplier = [&](Index u) {
    return rows.multipliers ? rows.multipliers[u * kBlockRows + i] : 1.0;
  };
  const Short own = simd::broadcast<Short>(multiplier(t));
  const double* dense = rows.dense + i * rows.width;
  for (Index j = 0; j < rows.width; j += kShortWidth) {
    simd::store(column + j, simd::multiply_add(simd::load<Short>(dense + j), own,
                                               simd::load<Short>(column + j)));
  }
  const double scaled = rows.weights[i] * multiplier(t);
  for (Index u = 0; u < std::min(t, rows.head_factors); ++u)
    column[rows.slots[u * kBlockRows + i]] += scaled * multiplier(u);
  column[diagonal] += scaled * multiplier(t);
}

// The usual case, with its loops over the factors unrolled: a few main effects and an intercept.
template <int Factors>
void add_indicators(const LevelRows rows, Index count, double* out, Index height) {
  for (Index i = 0; i < count; ++i) {
    Index slot[Factors];
    double* column[Factors];
    for (int t = 0; t < Factors; ++t) {
      slot[t] = rows.slots[t * kBlockRows + i];
      column[t] = out + slot[t] * height;
    }
    const double weight = rows.weights[i];
    for (Index j = 0; j < rows.width; j += kShortWidth) {
      const Short values = simd::load<Short>(rows.dense + i * rows.width + j);
      for (double* to : column) simd::store(to + j, simd::add(simd::load<Short>(to + j), values));
    }
#pragma GCC unroll 16
    for (int t = 1; t < Factors; ++t) {
#pragma GCC unroll 16
      for (int u = 0; u < t; ++u) column[t][slot[u]] += weight;
    }
  }
}

// Likewise for an indicator that meets no other factor, as an absorbed one does.
void add_lone_indicator(const LevelRows rows, Index count, Information& information) {
  double* const out = information.column(0);
  const Index height = information.stride(), diagonal = information.head();
  for (Index i = 0; i < count; ++i) {
    double* const to = out + rows.slots[i] * height;
    to[diagonal] += rows.weights[i];
    for (Index j = 0; j < rows.width; j += kShortWidth) {
      const Short values = simd::load<Short>(rows.dense + i * rows.width + j);
      simd::store(to + j, simd::add(simd::load<Short>(to + j), values));
    }
  }
}

template <int... Counts>
constexpr auto indicator_kernels(std::integer_sequence<int, Counts...>) {
  return std::array{add_indicators<Counts + 1>...};
}

constexpr auto kIndicatorKernels = indicator_kernels(std::make_integer_sequence<int, 12>{});

}  // namespace

void add_level_products(const DesignBlock& block, const Lane& weight, Index factors,
                        std::vector<double>& scratch, Information& information) {
  const Layout& layout = block.layout();
  weigh_by_rows(block, weight, scratch);
  if (layout.sparse > 0) add_sparse_products(block, weight, scratch.data(), information);
  if (factors == 0) return;
  const LevelRows rows{scratch.data(), layout.padded_dense(),
                       block.slots(0), layout.all_indicators() ? nullptr : block.multiplier(0),
                       weight.data(),  layout.head_factors()};
  if (layout.intercept && !rows.multipliers && layout.tail_factors == 1 &&
      factors <= std::ssize(kIndicatorKernels)) {
    return kIndicatorKernels[factors - 1](rows, block.rows(), information.column(0),
                                          information.stride());
  }
  double* const first = information.column(0);
  const Index stride = information.stride(), head = information.head(), count = block.rows();
  for (Index t = 0; t < factors; ++t) {
    LevelRows own = rows;
    if (layout.absorbed && own.head_factors == 0 && layout.factors[t].indicator) {
      own.slots += t * kBlockRows;
      add_lone_indicator(own, count, information);
      continue;
    }
    for (Index i = 0; i < count; ++i) {
      const Index slot = own.slots[t * kBlockRows + i];
      add_to_level(own, i, t, std::min(slot, head), first + slot * stride);
    }
    const Index member = layout.absorbed ? 0 : layout.factors[t].member;
    for (Index earlier = 0; earlier < member; ++earlier) {
      const double *ours = block.multiplier(t), *theirs = block.multiplier(t - member + earlier);
      for (Index i = 0; i < count; ++i)
        first[block.slots(t)[i] * stride + head + 1 + earlier] += weight[i] * ours[i] * theirs[i];
    }
  }
}

// An indicator's square is itself, and so its product with the intercept.
void complete_level_diagonal(const Layout& layout, Information& information) {
  if (!layout.intercept || !layout.all_indicators()) return;
  for (Index slot = layout.padded_dense() + layout.sparse; slot < layout.slots(); ++slot) {
    information.diagonal(slot) = information.with_head(slot)[0];
  }
}

void add_couplings(const DesignBlock& block, const Lane& weight, Couplings& couplings) {
  const Layout& layout = block.layout();
  Index rows[kBlockRows], count = 0, groupings = 0, sloped = 0;
  for (Index i = 0; i < block.rows(); ++i) rows[count] = i, count += weight[i] != 0;
  for (Index t = layout.head_factors(); t < layout.factor_count(); ++t)
    groupings += layout.factors[t].member == 0, sloped += !layout.factors[t].indicator;
  if (count == 0) return;

  Couplings::Piece& piece = couplings.pieces.emplace_back();
  piece.levels.resize(count * groupings);
  piece.multipliers.resize(count * sloped);
  piece.weights.resize(count);
  for (Index k = 0; k < count; ++k) piece.weights[k] = weight[rows[k]];
  for (Index t = layout.head_factors(), g = 0, s = 0; t < layout.factor_count(); ++t) {
    const Layout::Factor& factor = layout.factors[t];
    const auto first = static_cast<std::int32_t>(factor.first);
    for (Index k = 0; factor.member == 0 && k < count; ++k)
      piece.levels[k * groupings + g] = block.slots(t)[rows[k]] - first;
    for (Index k = 0; !factor.indicator && k < count; ++k)
      piece.multipliers[k * sloped + s] = block.multiplier(t)[rows[k]];
    g += factor.member == 0, s += !factor.indicator;
  }
}

Index DeferredRows::bytes_per_row(const Layout& layout) {
  return 8 * (layout.padded_dense() + 2) + 12 * layout.factor_count();
}

void DeferredRows::append(const DesignBlock& block, const Lane& score, const Lane* weight,
                          const std::vector<double>* dense) {
  if (count_ == blocks_.size()) blocks_.emplace_back();
  Stored& stored = blocks_[count_++];
  const Index values = block.layout().factor_count() * kBlockRows;
  stored.score = score;
  stored.slots.assign(block.slots(0), block.slots(0) + values);
  if (!block.layout().all_indicators()) {
    stored.multipliers.assign(block.multiplier(0), block.multiplier(0) + values);
  }
  if (weight) stored.weight = *weight;
  if (dense) stored.dense = *dense;
}

void DeferredRows::add_owned(const Layout& layout, int owner, int owners, Vector& score,
                             Vector& diagonal, Information& information) const {
  constexpr Index kAhead = 8;
  const Index last = layout.factor_count() - 1,
              diagonal_row = information.diagonal_row(layout.head());
  Index owned[kBlockRows];
  for (std::size_t b = 0; b < count_; ++b) {
    const Stored& block = blocks_[b];
    const LevelRows rows{
        block.dense.data(),  layout.padded_dense(),
        block.slots.data(),  block.multipliers.empty() ? nullptr : block.multipliers.data(),
        block.weight.data(), last};
    const std::int32_t* levels = rows.slots + last * kBlockRows;
    Index count = 0;
    for (Index i = 0; i < block.score.size(); ++i) {
      // Levels are dealt out by hash, in runs long enough to share few cache lines.
      const std::uint32_t run = static_cast<std::uint32_t>(levels[i]) >> 6;
      owned[count] = i;
      count += static_cast<int>(std::uint64_t{run * 0x9e3779b9u} * owners >> 32) == owner;
    }
    for (Index k = 0; k < count; ++k) {
      const Index i = owned[k];
      const double value = rows.multipliers ? rows.multipliers[last * kBlockRows + i] : 1;
      score[levels[i]] += block.score[i] * value;
      if (diagonal.size() > 0) diagonal[levels[i]] += block.weight[i] * value * value;
      if (information.empty()) continue;
      if (k + kAhead < count) {
        const Index later = owned[k + kAhead];
        const double* column = information.column(levels[later]);
        for (Index j = 0; j < rows.width; j += 8) simd::prefetch(column + j);
        for (Index u = 0; u < last; ++u)
          simd::prefetch(column + rows.slots[u * kBlockRows + later]);
        simd::prefetch(column + diagonal_row);
      }
      add_to_level(rows, i, last, diagonal_row, information.column(levels[i]));
    }
  }
}

}  // namespace fleetglm

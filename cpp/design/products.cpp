#include "design/products.hpp"

namespace fleetglm {
namespace {

using simd::kWidth;
using simd::Packet;

// A tile's twelve sums, three columns and one weighted column fill sixteen vector registers.
constexpr Index kTileRows = Layout::kDenseMultiple;
constexpr Index kTileColumns = 3;
// Weighted columns that stay in the first-level cache while all later columns stream past.
constexpr Index kPanel = 2 * kTileRows;
constexpr Index kPanelStride = kBlockRows + 8;

void add_tile(const double* weighted, const double* x, Index stride, Index rows, Index columns,
              double* out, Index out_stride, Lookahead::Cursor& cursor) {
  Packet sums[kTileColumns][kTileRows];
  for (auto& column : sums) std::fill_n(column, kTileRows, simd::broadcast(0));
  cursor.advance<8>();
  for (Index i = 0; i < rows; i += kWidth) {
    Packet values[kTileColumns];
    for (Index c = 0; c < kTileColumns; ++c) values[c] = simd::load(x + c * stride + i);
    for (Index r = 0; r < kTileRows; ++r) {
      Packet factor = simd::load(weighted + r * kPanelStride + i);
#if defined(__GNUC__) && defined(EIGEN_VECTORIZE_AVX)
      asm("" : "+x"(factor));  // keeps it in a register, rather than loaded for each product
#endif
      for (Index c = 0; c < kTileColumns; ++c) {
        sums[c][r] = simd::multiply_add(factor, values[c], sums[c][r]);
      }
    }
  }
#pragma GCC unroll 3
  for (Index c = 0; c < kTileColumns; ++c) {
    for (Index r = 0; r < kTileRows; r += kWidth) {
      simd::Square square;
      for (int k = 0; k < kWidth; ++k) square.packet[k] = sums[c][r + k];
      simd::transpose(square);
      Packet total = square.packet[0];
      for (int k = 1; k < kWidth; ++k) total = simd::add(total, square.packet[k]);
      if (c >= columns) continue;
      double* target = out + c * out_stride + r;
      simd::store(target, simd::add(simd::load(target), total));
    }
  }
}

// Adds one row to the column of its level of factor t.
inline void add_to_level(const double* dense, Index width, const std::int32_t* slots,
                         const double* multipliers, double weight, Index t, Index diagonal,
                         double* column) {
  const Packet multiplier = simd::broadcast(multipliers[t]);
  for (Index j = 0; j < width; j += kWidth) {
    simd::store(column + j,
                simd::multiply_add(simd::load(dense + j), multiplier, simd::load(column + j)));
  }
  const double scaled = weight * multipliers[t];
  for (Index u = 0; u < t; ++u) column[slots[u]] += scaled * multipliers[u];
  column[diagonal] += scaled * multipliers[t];
}

template <class T>
void make_room(std::vector<T>& values, Index size) {
  if (static_cast<Index>(values.size()) < size) values.resize(size);
}

}  // namespace

void add_dense_products(DesignBlock& packed, const Lane& weight, Matrix& information) {
  const DesignBlock& block = packed;
  const Index dense = block.layout().dense, rows = block.rows();
  if (dense == 0) return;
  const Index stride = block.column(1) - block.column(0);
  Lookahead::Cursor cursor = packed.lookahead.cursor;
  alignas(64) double weighted[kPanel * kPanelStride];
  for (Index panel = 0; panel < dense; panel += kPanel) {
    const Index width = std::min(kPanel, block.layout().padded_dense() - panel);
    for (Index r = 0; r < width; ++r) {
      Eigen::Map<Eigen::ArrayXd>(weighted + r * kPanelStride, rows) =
          weight * block.values(panel + r);
    }
    for (Index j = panel; j < dense; j += kTileColumns) {
      const Index columns = std::min(kTileColumns, dense - j);
      for (Index r = 0; r < width && panel + r < j + columns; r += kTileRows) {
        add_tile(weighted + r * kPanelStride, block.column(j), stride, rows, columns,
                 &information(panel + r, j), information.rows(), cursor);
      }
    }
  }
  packed.lookahead.cursor = cursor;
}

Index LevelRows::bytes_per_row(const Layout& layout) {
  return 8 * (layout.padded_dense() + 2) + 12 * layout.factor_count();
}

void LevelRows::append(const DesignBlock& block, const Lane& score, const Lane* weight) {
  const Index rows = block.rows(), first = count_;
  const Index width = block.layout().padded_dense(), factors = block.layout().factor_count();
  count_ += rows;
  make_room(slots_, count_ * factors);
  make_room(multipliers_, count_ * factors);
  make_room(scores_, count_);
  for (Index t = 0; t < factors; ++t) {
    const std::int32_t* slots = block.slots(t);
    const double* multipliers = block.multiplier(t);
    for (Index i = 0; i < rows; ++i) slots_[(first + i) * factors + t] = slots[i];
    for (Index i = 0; i < rows; ++i) multipliers_[(first + i) * factors + t] = multipliers[i];
  }
  std::copy_n(score.data(), rows, &scores_[first]);
  if (!weight) return;

  make_room(weights_, count_);
  make_room(dense_, count_ * width);
  std::copy_n(weight->data(), rows, &weights_[first]);
  for (Index i = 0; i < rows; i += kWidth) {
    const Packet factor = simd::load(weight->data() + i);
    for (Index j = 0; j < width; j += kWidth) {
      simd::Square square;
      for (int k = 0; k < kWidth; ++k) {
        square.packet[k] = simd::multiply(simd::load(block.column(j + k) + i), factor);
      }
      simd::transpose(square);
      for (int k = 0; k < kWidth; ++k) {
        simd::store(&dense_[(first + i + k) * width + j], square.packet[k]);
      }
    }
  }
}

void LevelRows::add_products(const Layout& layout, Index first, Index factors,
                             Matrix& information) const {
  const Index width = layout.padded_dense(), all = layout.factor_count(), head = layout.head();
  const Index height = information.rows();
  double* out = information.data();
  for (Index i = first; i < count_; ++i) {
    const std::int32_t* slots = &slots_[i * all];
    for (Index t = 0; t < factors; ++t) {
      add_to_level(dense_.data() + i * width, width, slots, &multipliers_[i * all], weights_[i], t,
                   std::min<Index>(slots[t], head), out + slots[t] * height);
    }
  }
}

void LevelRows::add_owned(const Layout& layout, int owner, int owners, Vector& score,
                          Matrix& information) const {
  const Index width = layout.padded_dense(), all = layout.factor_count(), last = all - 1;
  const Index head = layout.head(), height = information.rows();
  constexpr Index kAhead = 8;
  Index owned[kBlockRows];
  for (Index first = 0; first < count_; first += kBlockRows) {
    Index count = 0;
    for (Index i = first; i < std::min(first + kBlockRows, count_); ++i) {
      // Levels are dealt out by hash, in runs long enough not to share cache lines.
      const std::uint32_t run = static_cast<std::uint32_t>(slots_[i * all + last]) >> 5;
      owned[count] = i;
      count += static_cast<int>(std::uint64_t{run * 0x9e3779b9u} * owners >> 32) == owner;
    }
    for (Index k = 0; k < count; ++k) {
      const Index i = owned[k];
      const std::int32_t* slots = &slots_[i * all];
      score[slots[last]] += scores_[i] * multipliers_[i * all + last];
      if (height == 0) continue;
      if (k + kAhead < count) {
        const std::int32_t* later = &slots_[owned[k + kAhead] * all];
        const double* column = &information(0, later[last]);
        for (Index j = 0; j < width; j += 8) simd::prefetch(column + j);
        for (Index u = 0; u < last; ++u) simd::prefetch(column + later[u]);
        simd::prefetch(column + head);
      }
      add_to_level(dense_.data() + i * width, width, slots, &multipliers_[i * all], weights_[i],
                   last, head, &information(0, slots[last]));
    }
  }
}

}  // namespace fleetglm

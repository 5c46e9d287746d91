#include "design/products.hpp"

namespace fleetglm {
namespace {

// A tile's twelve sums, three columns and one weighted column fill sixteen vector registers.
constexpr Index kTileRows = Layout::kDenseMultiple;
constexpr Index kTileColumns = 3;
// Weighted columns that stay in the first-level cache while all later columns stream past.
constexpr Index kPanelBytes = 1 << 14;
constexpr Index kWidestPanel = 16;
template <class T>
constexpr Index kPanelStride = kBlockRows + 64 / sizeof(T);

template <class T>
struct PackedColumns {
  const T* first;
  Index stride;
  Index rows;
};

template <class T>
void add_tile(const T* weighted, PackedColumns<T> x, Index columns, double* out, Index out_stride) {
  using Lanes = typename Eigen::internal::packet_traits<T>::type;
  Lanes sums[kTileColumns][kTileRows];
  for (auto& column : sums) std::fill_n(column, kTileRows, Eigen::internal::pset1<Lanes>(0));
  for (Index i = 0; i < x.rows; i += Eigen::internal::packet_traits<T>::size) {
    Lanes values[kTileColumns];
    for (Index c = 0; c < kTileColumns; ++c) {
      values[c] = Eigen::internal::ploadu<Lanes>(x.first + c * x.stride + i);
    }
    for (Index r = 0; r < kTileRows; ++r) {
      Lanes factor = Eigen::internal::ploadu<Lanes>(weighted + r * kPanelStride<T> + i);
#if defined(__GNUC__) && defined(EIGEN_VECTORIZE_AVX)
      asm("" : "+x"(factor));  // keeps it in a register, rather than loaded for each product
#endif
      for (Index c = 0; c < kTileColumns; ++c) {
        sums[c][r] = Eigen::internal::pmadd(factor, values[c], sums[c][r]);
      }
    }
  }
#pragma GCC unroll 3
  for (Index c = 0; c < kTileColumns; ++c) {
    simd::Packet wide[kTileRows];
    for (Index r = 0; r < kTileRows; ++r) wide[r] = simd::widen(sums[c][r]);
    for (Index r = 0; c < columns && r < kTileRows; r += simd::kWidth) {
      double* target = out + c * out_stride + r;
      simd::store(target, simd::add(simd::load(target), simd::sums(wide + r)));
    }
  }
}

template <class T>
void add_tiles(const Layout& layout, PackedColumns<T> x, const T* weight, Lookahead& lookahead,
               Matrix& information) {
  const Index dense = layout.dense;
  // The next block has about as many cache lines as this many bursts of four before each tile.
  const Index bursts = std::min<Index>(1 + 3 * x.rows / 4 / (dense + 8), 5);
  Lookahead::Cursor cursor = lookahead.cursor;
  alignas(64) T weighted[kWidestPanel * kPanelStride<T>];
  const Index panel_width =
      x.rows * kWidestPanel * Index{sizeof(T)} > kPanelBytes ? kWidestPanel / 2 : kWidestPanel;
  for (Index panel = 0; panel < dense; panel += panel_width) {
    const Index width = std::min(panel_width, layout.padded_dense() - panel);
    for (Index r = 0; r < width; ++r) {
      const T* column = x.first + (panel + r) * x.stride;
      for (Index i = 0; i < x.rows; ++i) weighted[r * kPanelStride<T> + i] = weight[i] * column[i];
    }
    for (Index j = panel; j < dense; j += kTileColumns) {
      const Index columns = std::min(kTileColumns, dense - j);
      for (Index r = 0; r < width && panel + r < j + columns; r += kTileRows) {
        for (Index k = 0; k < bursts; ++k) cursor.advance<4>();
        add_tile<T>(weighted + r * kPanelStride<T>, {x.first + j * x.stride, x.stride, x.rows},
                    columns, &information(panel + r, j), information.rows());
      }
    }
  }
  lookahead.cursor = cursor;
}

}  // namespace

void add_dense_products(const DesignBlock& block, const Lane& weight, Lookahead& lookahead,
                        Matrix& information) {
  const Index stride = block.column(1) - block.column(0);
  add_tiles<double>(block.layout(), {block.column(0), stride, block.rows()}, weight.data(),
                    lookahead, information);
}

void add_rough_dense_products(const DesignBlock& block, const Lane& weight, Lookahead& lookahead,
                              std::vector<float>& scratch, Matrix& information) {
  constexpr Index kStride = kPanelStride<float>, kAlignment = 64;
  const Index rows = block.rows(), columns = block.layout().padded_dense() + kTileColumns - 1;
  scratch.resize(columns * kStride + kAlignment);
  float* narrow = scratch.data() + aligning_offset(scratch.data());
  for (Index j = 0; j < block.layout().dense; ++j) {
    Eigen::Map<Eigen::ArrayXf>(narrow + j * kStride, rows) = block.values(j).cast<float>();
  }
  float weights[kBlockRows];
  Eigen::Map<Eigen::ArrayXf>(weights, rows) = weight.cast<float>();
  add_tiles<float>(block.layout(), {narrow, kStride, rows}, weights, lookahead, information);
}

}  // namespace fleetglm

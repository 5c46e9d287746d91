#include "design/products.hpp"

#include <array>
#include <utility>

#include "design/wide_products.hpp"

namespace fleetglm {
namespace {

// A tile's sums, its columns and one weighted column fill the vector registers: 32 with AVX-512.
constexpr Index kTileRows = Layout::kDenseMultiple;
constexpr Index kTileColumns = simd::kWidth == 8 ? 6 : 3;
// Weighted columns that stay in the first-level cache while all later columns stream past.
constexpr Index kPanelBytes = 1 << 14;
constexpr Index kWidestPanel = 16;
constexpr Index kMostForStrips = 12;
// With two lanes, the sums across them cost too little to matter.
constexpr Index kLeastForOuterProducts = simd::kWidth > 2 ? 128 : std::numeric_limits<Index>::max();
template <class T>
constexpr Index kPanelStride = kBlockRows + 64 / sizeof(T);

using simd::kLanesOf;
using simd::LanesOf;

template <class T, int Columns>
void add_tile(const T* weighted, PackedColumns<T> x, double* out, Index out_stride,
              PacedCursor& shared) {
  using Lanes = LanesOf<T>;
  PacedCursor fetching = shared;
  Lanes sums[Columns][kTileRows];
#pragma GCC unroll 6
  for (auto& column : sums) std::fill_n(column, kTileRows, Eigen::internal::pset1<Lanes>(0));
  Index i = 0;
  do {
    fetching.step();
    Lanes values[Columns];
    for (Index c = 0; c < Columns; ++c) {
      values[c] = Eigen::internal::ploadu<Lanes>(x.first + c * x.stride + i);
    }
#pragma GCC unroll 4
    for (Index r = 0; r < kTileRows; ++r) {
      Lanes factor = Eigen::internal::ploadu<Lanes>(weighted + r * kPanelStride<T> + i);
#if defined(__GNUC__) && defined(EIGEN_VECTORIZE_AVX)
      asm("" : "+v"(factor));  // keeps it in a register, rather than loaded for each product
#endif
      for (Index c = 0; c < Columns; ++c)
        sums[c][r] = simd::multiply_add(factor, values[c], sums[c][r]);
    }
  } while ((i += kLanesOf<T>) < x.rows);
#pragma GCC unroll 6
  for (Index c = 0; c < Columns; ++c) simd::add_sums(out + c * out_stride, sums[c], kTileRows);
  shared = fetching;
}

template <class T, int... Counts>
constexpr auto tile_kernels(std::integer_sequence<int, Counts...>) {
  return std::array{add_tile<T, Counts + 1>...};
}

template <class T>
constexpr auto kTileKernels = tile_kernels<T>(std::make_integer_sequence<int, kTileColumns>{});

template <class T>
void weigh(const T* column, const T* weight, Index rows, T* out) {
  using Eigen::internal::ploadu;
  for (Index i = 0; i < rows; i += kLanesOf<T>) {
    Eigen::internal::pstoreu(
        out + i, simd::multiply(ploadu<LanesOf<T>>(weight + i), ploadu<LanesOf<T>>(column + i)));
  }
}

template <class T>
void add_tiles(const Layout& layout, PackedColumns<T> x, const T* weight, Lookahead& lookahead,
               Information& information) {
  const Index dense = layout.dense;
  // The block's cache lines, over the steps that all its tiles take.
  PacedCursor fetching(lookahead.cursor, kTileColumns * kLanesOf<T>, dense + kTileRows);
  alignas(64) T weighted[kWidestPanel * kPanelStride<T>];
  const Index panel_width =
      x.rows * kWidestPanel * Index{sizeof(T)} > kPanelBytes ? kWidestPanel / 2 : kWidestPanel;
  for (Index panel = 0; panel < dense; panel += panel_width) {
    const Index width = std::min(panel_width, layout.padded_dense() - panel);
    for (Index r = 0; r < width; ++r) {
      weigh(x.first + (panel + r) * x.stride, weight, x.rows, weighted + r * kPanelStride<T>);
    }
    for (Index j = panel; j < dense; j += kTileColumns) {
      const Index end = std::min(j + kTileColumns, dense);
      for (Index r = 0; r < width && panel + r < end; r += kTileRows) {
        const Index first = std::max(j, panel + r);
        kTileKernels<T>[end - first - 1](
            weighted + r* kPanelStride<T>, {x.first + first * x.stride, x.stride, x.rows},
            information.column(first) + panel + r, information.stride(), fetching);
      }
    }
  }
  lookahead.cursor = fetching.cursor;
}

// Columns First, ..., End - 1 of the triangle, for a design too narrow to repay a weighted panel.
template <int First, int End>
void add_strip(PackedColumns<double> x, const double* weight, Lookahead& lookahead,
               Information& information) {
  using simd::Packet;
  Lookahead::Cursor cursor = lookahead.cursor;
  Packet sums[End - First][round_up(End, kTileRows)];
#pragma GCC unroll 4
  for (auto& column : sums) std::fill(std::begin(column), std::end(column), simd::broadcast(0));
  for (Index i = 0; i < x.rows; i += simd::kWidth) {
    cursor.advance<1>();
    Packet weighted[End - First];
#pragma GCC unroll 4
    for (int j = First; j < End; ++j) {
      weighted[j - First] =
          simd::multiply(simd::load(weight + i), simd::load(x.first + j * x.stride + i));
    }
#pragma GCC unroll 12
    for (int r = 0; r < End; ++r) {
      const Packet value = simd::load(x.first + r * x.stride + i);
#pragma GCC unroll 4
      for (int j = First; j < End; ++j) {
        if (j >= r)
          sums[j - First][r] = simd::multiply_add(value, weighted[j - First], sums[j - First][r]);
      }
    }
  }
  lookahead.cursor = cursor;
#pragma GCC unroll 4
  for (int j = First; j < End; ++j) {
    simd::add_sums(information.column(j), sums[j - First], round_up(End, kTileRows));
  }
}

// Each strip's sums fit in sixteen registers.
void add_strips(Index dense, PackedColumns<double> x, const double* weight, Lookahead& lookahead,
                Information& information) {
  constexpr std::array kFirstStrips{add_strip<0, 1>, add_strip<0, 2>, add_strip<0, 3>,
                                    add_strip<0, 4>};
  if (dense > 0) kFirstStrips[std::min<Index>(dense, 4) - 1](x, weight, lookahead, information);
  if (dense > 4)
    (dense == 5 ? add_strip<4, 5> : add_strip<4, 6>)(x, weight, lookahead, information);
  constexpr std::array kSingles{add_strip<6, 7>,  add_strip<7, 8>,   add_strip<8, 9>,
                                add_strip<9, 10>, add_strip<10, 11>, add_strip<11, 12>};
  for (Index j = 6; j < dense; ++j) kSingles[j - 6](x, weight, lookahead, information);
}

}  // namespace

void add_dense_products(const DesignBlock& block, const Lane& weight, Lookahead& lookahead,
                        Information& information) {
  const Index stride = block.column(1) - block.column(0);
  const PackedColumns<double> x{block.column(0), stride, block.rows()};
  if (block.layout().dense <= kMostForStrips) {
    return add_strips(block.layout().dense, x, weight.data(), lookahead, information);
  }
  if (block.layout().dense >= kLeastForOuterProducts) {
    return add_outer_products(x, x, block.layout().dense, weight.data(), lookahead, information);
  }
  add_tiles(block.layout(), x, weight.data(), lookahead, information);
}

void add_rough_dense_products(const DesignBlock& block, const Lane& weight, Lookahead& lookahead,
                              Eigen::VectorXf& scratch, Information& information) {
  constexpr Index kStride = kPanelStride<float>, kAlignment = 64;
  const Index rows = block.rows(), columns = block.layout().padded_dense();
  const Index padded = round_up(rows, 2 * simd::kWidth);
  scratch.resize(columns * kStride + kAlignment);
  float* narrow = scratch.data() + aligning_offset(scratch.data());
  std::fill(narrow + block.layout().dense * kStride, narrow + columns * kStride, 0.0f);
  for (Index j = 0; j < block.layout().dense; ++j) {
    Eigen::Map<Eigen::ArrayXf>(narrow + j * kStride, rows) = block.values(j).cast<float>();
    if (padded > rows) std::fill_n(narrow + j * kStride + rows, simd::kWidth, 0.0f);
  }
  if (block.layout().dense >= kLeastForOuterProducts) {
    return add_outer_products<float>({block.column(0), block.column(1) - block.column(0), rows},
                                     {narrow, kStride, rows}, block.layout().dense, weight.data(),
                                     lookahead, information);
  }
  float weights[kBlockRows] = {};
  Eigen::Map<Eigen::ArrayXf>(weights, rows) = weight.cast<float>();
  add_tiles<float>(block.layout(), {narrow, kStride, padded}, weights, lookahead, information);
}

}  // namespace fleetglm

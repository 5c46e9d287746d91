#include "design/wide_products.hpp"

#include <array>
#include <utility>

namespace fleetglm {
namespace {

// A tile's sums, one row of its panel and one factor fill the vector registers.
constexpr int kPanelPackets = simd::kWidth == 8 ? 4 : 3;
constexpr int kFactors = simd::kWidth == 8 ? 6 : 4;
template <class T>
constexpr Index kPanelSlots = kPanelPackets * simd::kLanesOf<T>;

// Row i of the panel becomes the weighted values of the columns from `first`. Past the last column
// it repeats that one.
template <class T>
void turn_panel(PackedColumns<double> x, Index first, Index count, const double* weight, T* panel) {
  for (Index j = 0; j < kPanelSlots<T>; j += simd::kWidth) {
    const double* columns[simd::kWidth];
    for (int k = 0; k < simd::kWidth; ++k)
      columns[k] = x.first + std::min(first + j + k, count - 1) * x.stride;
    for (Index i = 0; i < x.rows; i += simd::kWidth) {
      const simd::Packet factor = simd::load(weight + i);
      simd::WideSquare square;
      for (int k = 0; k < simd::kWidth; ++k)
        square.packet[k] = simd::multiply(simd::load(columns[k] + i), factor);
      simd::transpose(square);
      for (int k = 0; k < simd::kWidth; ++k)
        simd::store(panel + (i + k) * kPanelSlots<T> + j, square.packet[k]);
    }
  }
}

// Adds the products of the panel's first packets with kFactors columns to those of `tile`.
template <class T, int Packets>
void add_outer_tile(const T* panel, const T* first, Index stride, Index rows, double* tile,
                    Index tile_stride, PacedCursor& shared) {
  using Lanes = simd::LanesOf<T>;
  PacedCursor fetching = shared;
  Lanes sums[kFactors][Packets];
#pragma GCC unroll 6
  for (auto& column : sums) std::fill_n(column, Packets, Eigen::internal::pset1<Lanes>(0));
  Index i = 0;
  do {
    fetching.step();
#pragma GCC unroll 4
    for (Index row = i; row < i + 4; ++row) {
      Lanes values[Packets];
#pragma GCC unroll 4
      for (int p = 0; p < Packets; ++p) {
        values[p] =
            Eigen::internal::pload<Lanes>(panel + row * kPanelSlots<T> + p * simd::kLanesOf<T>);
      }
#pragma GCC unroll 6
      for (int c = 0; c < kFactors; ++c) {
        const Lanes factor = Eigen::internal::pset1<Lanes>(first[c * stride + row]);
#pragma GCC unroll 4
        for (int p = 0; p < Packets; ++p)
          sums[c][p] = simd::multiply_add(values[p], factor, sums[c][p]);
      }
    }
  } while ((i += 4) < rows);
#pragma GCC unroll 6
  for (int c = 0; c < kFactors; ++c) {
#pragma GCC unroll 4
    for (int p = 0; p < Packets; ++p) {
      T lanes[simd::kLanesOf<T>];
      Eigen::internal::pstoreu(lanes, sums[c][p]);
      double* out = tile + c * tile_stride + p * simd::kLanesOf<T>;
      for (Index k = 0; k < simd::kLanesOf<T>; k += simd::kWidth) {
        simd::store(out + k, simd::add(simd::load(out + k), simd::load(lanes + k)));
      }
    }
  }
  shared = fetching;
}

template <class T, int... Counts>
constexpr auto outer_kernels(std::integer_sequence<int, Counts...>) {
  return std::array{add_outer_tile<T, Counts + 1>...};
}

template <class T>
constexpr auto kOuterKernels = outer_kernels<T>(std::make_integer_sequence<int, kPanelPackets>{});

}  // namespace

template <class T>
void add_outer_products(PackedColumns<double> x, PackedColumns<T> factors, Index count,
                        const double* weight, Lookahead& lookahead, Information& information) {
  constexpr Index kSlots = kPanelSlots<T>;
  // The block's cache lines, over the steps that all its tiles take.
  PacedCursor fetching(lookahead.cursor, kSlots * kFactors, count);
  alignas(64) T panel[kBlockRows * kSlots];
  for (Index first = 0; first < count; first += kSlots) {
    turn_panel(x, first, count, weight, panel);
    for (Index next = first; next < count; next += kFactors) {
      // The last tile overlaps the one before it rather than reading past the columns.
      const Index j = std::min(next, count - kFactors), end = j + kFactors;
      const Index slots = std::min(kSlots, end - first);
      for (Index c = next; c < end; ++c) {
        for (Index k = 0; k < slots; k += 8) simd::prefetch(information.column(c) + first + k);
      }
      const auto add_to = [&](double* out, Index stride) {
        kOuterKernels<T>[(slots - 1) / simd::kLanesOf<T>](panel, factors.first + j* factors.stride,
                                                          factors.stride, x.rows, out, stride,
                                                          fetching);
      };
      if (j == next && slots == kSlots) {
        add_to(information.column(j) + first, information.stride());
        continue;
      }
      double tile[kFactors * kSlots] = {};
      add_to(tile, kSlots);
      for (Index c = next; c < end; ++c) {
        double* out = information.column(c) + first;
        const double* found = tile + (c - j) * kSlots;
        for_lanes(slots, [&](Index k) { out[k] += found[k]; });
      }
    }
  }
  lookahead.cursor = fetching.cursor;
}

template void add_outer_products(PackedColumns<double>, PackedColumns<double>, Index, const double*,
                                 Lookahead&, Information&);
template void add_outer_products(PackedColumns<double>, PackedColumns<float>, Index, const double*,
                                 Lookahead&, Information&);

}  // namespace fleetglm

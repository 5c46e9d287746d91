#include "design/row_major.hpp"

namespace fleetglm {
namespace {

// Enough independent sums to hide the latency of each.
constexpr Index kRowsAtOnce = 8;

// The next block's cache lines that each step asks for.
constexpr int kLines = simd::kWidth / 2;
// The processor follows rows this long by itself, and better. It is helped only while the block is
// read again, which would leave memory idle.
constexpr Index kLongRow = 256;

// Calls visit(next, j) for each packet of columns, which starts at j. The last one overlaps the one
// before it rather than reading past the row, and `next` is where it would have started.
template <int Lines, class Visit>
inline void for_each_packet(Index count, Lookahead::Cursor& cursor, Visit visit) {
  for (Index next = 0; next < count; next += simd::kWidth) {
    visit(next, std::min(next, count - simd::kWidth));
    if constexpr (Lines > 0) cursor.advance<Lines>();
  }
}

template <class T, int Lines>
void multiply_rows(const DenseColumns& part, const RowList& list, const double* centre,
                   const double* b, double* eta, Lookahead::Cursor& shared) {
  Lookahead::Cursor cursor = shared;
  for (Index i = 0; i < list.count; i += kRowsAtOnce) {
    const T* row[kRowsAtOnce];
    simd::Packet sums[kRowsAtOnce];
    for (Index k = 0; k < kRowsAtOnce; ++k) {
      row[k] = part.first.address<T>(list.rows[i + k]);
      sums[k] = simd::broadcast(0);
    }
    for_each_packet<Lines>(part.count, cursor, [&](Index next, Index j) {
      const simd::Packet origin = simd::load(centre + j), coefficient = simd::load(b + next);
      for (Index k = 0; k < kRowsAtOnce; ++k) {
        sums[k] = simd::multiply_add(simd::subtract(simd::load(row[k] + j), origin), coefficient,
                                     sums[k]);
      }
    });
    simd::add_sums(eta + i, sums, kRowsAtOnce);
  }
  shared = cursor;
}

template <class T, bool Squared, int Lines>
void accumulate_rows(const DenseColumns& part, const RowList& list, const double* centre,
                     const double* scale, const double* r, double* sums,
                     Lookahead::Cursor& shared) {
  Lookahead::Cursor cursor = shared;
  for (Index i = 0; i < list.count; i += kRowsAtOnce) {
    const T* row[kRowsAtOnce];
    simd::Packet weights[kRowsAtOnce];
    for (Index k = 0; k < kRowsAtOnce; ++k) {
      row[k] = part.first.address<T>(list.rows[i + k]);
      weights[k] = simd::broadcast(r[i + k]);
    }
    for_each_packet<Lines>(part.count, cursor, [&](Index next, Index j) {
      const simd::Packet origin = simd::load(centre + j);
      simd::Packet sum = simd::load(sums + next);
      for (Index k = 0; k < kRowsAtOnce; ++k) {
        simd::Packet value = simd::subtract(simd::load(row[k] + j), origin);
        if constexpr (Squared)
          value = simd::multiply(value, simd::load(scale + j));  // lest it overflow
        sum = simd::multiply_add(Squared ? simd::multiply(value, value) : value, weights[k], sum);
      }
      simd::store(sums + next, sum);
    });
  }
  shared = cursor;
}

}  // namespace

bool RowMajorView::suits(const Design& design) {
  if (design.dense().size() != 1 || !design.contrasts().empty() || !design.splines().empty())
    return false;
  const DenseColumns& part = design.dense()[0];
  return part.row_major() && part.count >= simd::kWidth &&
         (part.first.element == Element::float64 || part.first.element == Element::float32);
}

void RowMajorView::point_at(const Design& design, const RowList& list,
                            const Standardization& standardization) {
  part_ = &design.dense()[0];
  list_ = &list;
  first_slot_ = design.layout().intercept ? 1 : 0;
  centre_ = standardization.centre.data() + first_slot_;
  scale_ = standardization.scale.data() + first_slot_;
}

// In the scratch, the columns of the overlapping packet lie further on by the size of the overlap.
void RowMajorView::add_product(const double* b, Lane& eta, Lookahead& lookahead) {
  const Index count = part_->count, padded = round_up(count, simd::kWidth);
  const Index whole = count / simd::kWidth * simd::kWidth;
  if (first_slot_ == 1) eta += b[0];
  scratch_.assign(padded, 0);
  for (Index j = 0; j < whole; ++j) scratch_[j] = b[first_slot_ + j] * scale_[j];
  for (Index j = whole; j < count; ++j)
    scratch_[j + padded - count] = b[first_slot_ + j] * scale_[j];
  const bool doubles = part_->first.element == Element::float64;
  const auto kernel =
      count >= kLongRow ? (doubles ? multiply_rows<double, 0> : multiply_rows<float, 0>)
                        : (doubles ? multiply_rows<double, kLines> : multiply_rows<float, kLines>);
  kernel(*part_, *list_, centre_, scratch_.data(), eta.data(), lookahead.cursor);
}

template <bool Squared>
void RowMajorView::add_column_sums(const Lane& r, double* out, Lookahead& lookahead) {
  const Index count = part_->count, padded = round_up(count, simd::kWidth);
  const Index whole = count / simd::kWidth * simd::kWidth;
  if (first_slot_ == 1) out[0] += r.sum();
  scratch_.assign(padded, 0);
  const bool doubles = part_->first.element == Element::float64;
  const auto kernel =
      count >= kLongRow
          ? (doubles ? accumulate_rows<double, Squared, 1> : accumulate_rows<float, Squared, 1>)
          : (doubles ? accumulate_rows<double, Squared, kLines>
                     : accumulate_rows<float, Squared, kLines>);
  kernel(*part_, *list_, centre_, scale_, r.data(), scratch_.data(), lookahead.cursor);
  out += first_slot_;
  for (Index j = 0; j < whole; ++j) out[j] += scratch_[j] * (Squared ? 1 : scale_[j]);
  for (Index j = whole; j < count; ++j)
    out[j] += scratch_[j + padded - count] * (Squared ? 1 : scale_[j]);
}

template void RowMajorView::add_column_sums<false>(const Lane&, double*, Lookahead&);
template void RowMajorView::add_column_sums<true>(const Lane&, double*, Lookahead&);

}  // namespace fleetglm

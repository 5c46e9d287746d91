#include "design/design_block.hpp"

namespace fleetglm {
namespace {

using simd::kWidth;
using simd::Packet;

constexpr Index kStep = DesignBlock::kRowMultiple;
// Rows that stay in the first-level cache while they are turned.
constexpr Index kStripRows = 32;
constexpr Index kColumnsAtOnce = Layout::kDenseMultiple;

// Turns rows into standardised columns, a square at a time. The last square overlaps the one
// before it rather than reading past the row.
template <class T>
void pack_row_major(const DenseColumns& part, const RowList& list, const double* centre,
                    const double* scale, double* out, Index stride, Lookahead& lookahead) {
  Lookahead::Cursor cursor = lookahead.cursor;
  const Index count = part.count, rows = list.count;
  for (Index strip = 0; strip < rows; strip += kStripRows) {
    const Index height = std::min(kStripRows, rows - strip);
    const T* row[kStripRows];
    for (Index i = 0; i < height; ++i) row[i] = part.first.address<T>(list.rows[strip + i]);
    for (Index next = 0; next < count; next += kWidth) {
      const Index j = std::min(next, count - kWidth);
      const Packet factor = simd::load(scale + j);
      const Packet shift = simd::multiply(Eigen::internal::pnegate(simd::load(centre + j)), factor);
      double* to = out + j * stride + strip;
      for (Index i = 0; i < height; i += kStep) {
        for (Index first = i; first < i + kStep; first += kWidth) {
          simd::Square square;
          for (int k = 0; k < kWidth; ++k) {
            square.packet[k] = simd::multiply_add(simd::load(row[first + k] + j), factor, shift);
          }
          simd::transpose(square);
          for (int k = 0; k < kWidth; ++k) simd::store(to + k * stride + first, square.packet[k]);
        }
        cursor.advance<(kWidth + 1) / 2>();
      }
    }
  }
  lookahead.cursor = cursor;
}

template <class T>
void pack_consecutive(const T* values, Index rows, double scale, double shift, double* out,
                      Lookahead& lookahead) {
  Lookahead::Cursor cursor = lookahead.cursor;
  const Packet factor = simd::broadcast(scale), offset = simd::broadcast(shift);
  for (Index i = 0; i < rows; i += kStep) {
    for (Index k = i; k < i + kStep; k += kWidth) {
      simd::store(out + k, simd::multiply_add(simd::load(values + k), factor, offset));
    }
    if (i % (2 * kStep) == 0) cursor.advance<1>();
  }
  lookahead.cursor = cursor;
}

void pack_column(Column column, const RowList& list, double scale, double shift, double* out,
                 Lookahead& lookahead) {
  const Index first = list.rows[0], rows = list.count;
  if (list.consecutive && column.element == Element::float64 && column.stride == sizeof(double)) {
    pack_consecutive(column.address<double>(first), rows, scale, shift, out, lookahead);
  } else if (list.consecutive && column.element == Element::float32 &&
             column.stride == sizeof(float)) {
    pack_consecutive(column.address<float>(first), rows, scale, shift, out, lookahead);
  } else {
    column.read(list, out, scale, shift);
  }
}

}  // namespace

DesignBlock::DesignBlock(const Design& design)
    : design_(design),
      slots_(design.factors().size() * kBlockRows),
      multipliers_(design.factors().size() * kBlockRows, 1.0) {}

void DesignBlock::pack_dense(const RowList& list, const Standardization& standardization,
                             Index capacity) {
  rows_ = list.count;
  viewing_ = false;
  // An odd number of cache lines, so that columns do not compete for the same cache sets.
  const Index stride = round_up(capacity, 16) + 8;
  if (stride != stride_) {
    stride_ = stride;
    dense_.assign((layout().padded_dense() + 2) * stride + 8, 0.0);
    alignment_ = aligning_offset(dense_.data());
    if (layout().intercept) std::fill_n(column(0), stride, 1.0);
  }
  Index slot = layout().intercept ? 1 : 0;
  for (const DenseColumns& part : design_.dense()) {
    const double* centre = standardization.centre.data() + slot;
    const double* scale = standardization.scale.data() + slot;
    const bool by_squares = part.row_major() && part.count >= kWidth;
    if (by_squares && part.first.element == Element::float64) {
      pack_row_major<double>(part, list, centre, scale, column(slot), stride_, lookahead);
    } else if (by_squares && part.first.element == Element::float32) {
      pack_row_major<float>(part, list, centre, scale, column(slot), stride_, lookahead);
    } else {
      for (Index j = 0; j < part.count; ++j) {
        pack_column(part.column(j), list, scale[j], -centre[j] * scale[j], column(slot + j),
                    lookahead);
      }
    }
    slot += part.count;
  }
  for (const ContrastColumns& part : design_.contrasts()) {
    pack_contrasts(part, list, slot, standardization);
    slot += part.table.cols();
  }
}

void DesignBlock::view_dense(const RowList& list, const Standardization& standardization) {
  viewing_ = true;
  view_.point_at(design_, list, standardization);
}

void DesignBlock::pack_contrasts(const ContrastColumns& part, const RowList& list, Index slot,
                                 const Standardization& standardization) {
  std::int32_t codes[kBlockRows];
  part.codes.read_codes(list, codes, part.table.rows(), 0);
  Lane multiplier = Lane::Ones(rows_);
  if (part.multiplier) part.multiplier.read(list, multiplier.data());
  for (Index j = 0; j < part.table.cols(); ++j, ++slot) {
    const double centre = standardization.centre[slot], scale = standardization.scale[slot];
    const double* table = part.table.col(j).data();
    double* out = column(slot);
    for (Index i = 0; i < rows_; ++i) out[i] = (table[codes[i]] * multiplier[i] - centre) * scale;
  }
}

void DesignBlock::pack_factors(const RowList& list) {
  rows_ = list.count;
  sparse_.clear();
  for (Index i = 0; layout().sparse > 0 && i < rows_; ++i)
    sparse_.append(design_.sparse(), list.rows[i], layout().padded_dense());
  for (Index t = 0; t < layout().factor_count(); ++t) {
    const FactorColumns& part = design_.factors()[t];
    const Layout::Factor& factor = layout().factors[t];
    part.codes.read_codes(list, &slots_[t * kBlockRows], factor.levels, factor.first);
    if (part.multiplier) part.multiplier.read(list, &multipliers_[t * kBlockRows]);
  }
}

void DesignBlock::look_ahead(Index first, Index count) {
  if (count <= 0) return;
  for (const DenseColumns& part : design_.dense()) {
    const Index stride = part.first.stride, bytes = element_bytes(part.first.element);
    if (stride == bytes) {
      for (Index j = 0; j < part.count; ++j) {
        lookahead.add({part.column(j).data + first * stride, count * bytes});
      }
    } else if (part.row_major() && stride > 0 && stride <= 2 * part.count * bytes) {
      lookahead.add({part.first.data + first * stride, count * stride});
    }
  }
}

void DesignBlock::add_product(const double* b, Lane& eta) {
  if (viewing_) view_.add_product(b, eta, lookahead);
  Lookahead::Cursor cursor = lookahead.cursor;
  double* out = eta.data();
  const Index rows = rows_, stride = stride_;
  for (Index j = 0; !viewing_ && j < layout().dense; j += kColumnsAtOnce) {
    const double* x = column(j);
    Packet coefficient[kColumnsAtOnce];
    for (Index c = 0; c < kColumnsAtOnce; ++c) coefficient[c] = simd::broadcast(b[j + c]);
    for (Index i = 0; i < rows; i += kStep) {
      for (Index k = i; k < i + kStep; k += kWidth) {
        Packet sum = simd::load(out + k);
        for (Index c = 0; c < kColumnsAtOnce; ++c) {
          sum = simd::multiply_add(simd::load(x + c * stride + k), coefficient[c], sum);
        }
        simd::store(out + k, sum);
      }
      cursor.advance<1>();
    }
  }
  lookahead.cursor = cursor;
  for (Index i = 0; i < sparse_.rows(); ++i) {
    double sum = 0;
    for (Index k = sparse_.starts[i]; k < sparse_.starts[i + 1]; ++k)
      sum += b[sparse_.slots[k]] * sparse_.values[k];
    out[i] += sum;
  }
  Index t = 0;
  for (; layout().all_indicators() && t + 2 < layout().factor_count(); t += 3) {
    const std::int32_t *first = slots(t), *second = slots(t + 1), *third = slots(t + 2);
    for (Index i = 0; i < rows; ++i) out[i] += b[first[i]] + b[second[i]] + b[third[i]];
  }
  for (; t < layout().factor_count(); ++t) {
    const std::int32_t* slot = slots(t);
    const double* value = multiplier(t);
    for (Index i = 0; i < rows; ++i) out[i] += b[slot[i]] * value[i];
  }
}

template <bool Squared>
void DesignBlock::add_column_sums(const Lane& r, double* out) {
  Lookahead::Cursor cursor = lookahead.cursor;
  constexpr Index kChains = kStep / kWidth > 2 ? 2 : kStep / kWidth;
  const Index rows = rows_, stride = stride_;
  for (Index j = 0; j < layout().dense; j += kColumnsAtOnce) {
    const double* x = column(j);
    Packet sums[kColumnsAtOnce][kChains];
    for (auto& chains : sums) std::fill_n(chains, kChains, simd::broadcast(0));
    for (Index i = 0; i < rows; i += kStep) {
      for (Index k = 0; k < kStep / kWidth; ++k) {
        const Packet weight = simd::load(r.data() + i + k * kWidth);
        for (Index c = 0; c < kColumnsAtOnce; ++c) {
          Packet& sum = sums[c][k % kChains];
          const Packet value = simd::load(x + c * stride + i + k * kWidth);
          sum = simd::multiply_add(Squared ? simd::multiply(value, value) : value, weight, sum);
        }
      }
      cursor.advance<1>();
    }
    for (Index c = 0; c < kColumnsAtOnce; ++c) {
      out[j + c] += simd::sum(simd::add(sums[c][0], sums[c][1]));
    }
  }
  lookahead.cursor = cursor;
}

void DesignBlock::add_transposed_product(const Lane& r, Index factors, double* out) {
  viewing_ ? view_.add_transposed_product(r, out, lookahead) : add_column_sums<false>(r, out);
  sparse_.for_each([&](Index i, Index slot, double value) { out[slot] += r[i] * value; });
  // Rows outermost: in sorted data one factor's additions wait on each other, and the other
  // factors' fill the gaps.
  const std::int32_t* slot = slots_.data();
  const double* value = multipliers_.data();
  for (Index i = 0; factors > 0 && i < rows_; ++i) {
    const double weight = r[i];
    for (Index at = i; at < factors * kBlockRows; at += kBlockRows) {
      out[slot[at]] += weight * value[at];
    }
  }
}

void DesignBlock::add_squares(const Lane& w, Index factors, double* out) {
  add_column_sums<true>(w, out);
  sparse_.for_each([&](Index i, Index slot, double value) { out[slot] += w[i] * value * value; });
  for (Index i = 0; factors > 0 && i < rows_; ++i) {
    for (Index at = i; at < factors * kBlockRows; at += kBlockRows) {
      out[slots_[at]] += w[i] * square(multipliers_[at]);
    }
  }
}

bool DesignBlock::all_finite() const {
  for (Index j = 0; j < layout().dense; ++j) {
    if (!values(j).allFinite()) return false;
  }
  for (Index t = 0; t < layout().factor_count(); ++t) {
    if (!Eigen::Map<const Eigen::ArrayXd>(multiplier(t), rows_).allFinite()) return false;
  }
  return Eigen::Map<const Eigen::ArrayXd>(sparse_.values.data(), sparse_.size()).allFinite();
}

}  // namespace fleetglm

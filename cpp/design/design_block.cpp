#include "design/design_block.hpp"

#include "design/packing.hpp"

namespace fleetglm {
namespace {

using simd::kWidth;
using simd::Packet;

constexpr Index kStep = DesignBlock::kRowMultiple;
constexpr Index kColumnsAtOnce = Layout::kDenseMultiple;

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
    dense_.resize(layout().padded_dense() * stride + 8);
    alignment_ = aligning_offset(dense_.data());
    std::fill(column(design_.stored_columns()), column(layout().padded_dense()), 0.0);
    if (layout().intercept) std::fill_n(column(0), stride, 1.0);
  }
  Index slot = layout().intercept ? 1 : 0;
  slot += pack_columns(design_.dense(), list,
                       {standardization.centre.data() + slot, standardization.scale.data() + slot,
                        column(slot), stride_});
  for (const ContrastColumns& part : design_.contrasts()) {
    pack_contrasts(part, list, slot, standardization);
    slot += part.table.cols();
  }
  if (design_.blank_splines()) return;
  for (const SplineColumns& part : design_.splines()) {
    part.pack(list, &standardization.centre[slot], &standardization.scale[slot], column(slot),
              stride_, wide_scratch);
    slot += part.width();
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
  const Index filled = design_.blank_splines() ? design_.stored_columns() : layout().dense;
  for (Index j = 0; !viewing_ && j < filled; j += kColumnsAtOnce) {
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
  if (viewing_) return view_.add_column_sums<Squared>(r, out, lookahead);
  Lookahead::Cursor cursor = lookahead.cursor;
  constexpr Index kChains = kStep / kWidth > 2 ? 2 : kStep / kWidth;
  const Index rows = rows_, stride = stride_;
  for (Index j = 0; j < layout().dense; j += kColumnsAtOnce) {
    const double* x = column(j);
    Packet sums[kChains][kColumnsAtOnce];
    for (auto& chain : sums) std::fill_n(chain, kColumnsAtOnce, simd::broadcast(0));
    for (Index i = 0; i < rows; i += kStep) {
      for (Index k = 0; k < kStep / kWidth; ++k) {
        const Packet weight = simd::load(r.data() + i + k * kWidth);
        for (Index c = 0; c < kColumnsAtOnce; ++c) {
          Packet& sum = sums[k % kChains][c];
          const Packet value = simd::load(x + c * stride + i + k * kWidth);
          sum = simd::multiply_add(Squared ? simd::multiply(value, value) : value, weight, sum);
        }
      }
      cursor.advance<1>();
    }
    for (Index c = 0; kChains > 1 && c < kColumnsAtOnce; ++c) {
      sums[0][c] = simd::add(sums[0][c], sums[kChains - 1][c]);
    }
    simd::add_sums(out + j, sums[0], kColumnsAtOnce);
  }
  lookahead.cursor = cursor;
}

void DesignBlock::add_transposed_product(const Lane& r, Index factors, double* out) {
  add_column_sums<false>(r, out);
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

// A cache-sized block of a design's rows, packed the same way whatever the caller's layout and
// types, with the products X b and X' r. X'WX is in products.hpp.
#pragma once

#include "design/row_major.hpp"

namespace fleetglm {

// How many elements lie between `address` and the next cache line.
template <class T>
Index aligning_offset(const T* address) {
  return (64 - reinterpret_cast<std::uintptr_t>(address) % 64) % 64 / sizeof(T);
}

// One thread's scratch space. Rows are padded to a multiple of kRowMultiple with copies of the
// last; callers give those copies no weight.
class DesignBlock {
 public:
  static constexpr Index kRowMultiple = 8;

  explicit DesignBlock(const Design& design);

  // `list` is already padded. `capacity`, the most rows in any block of this pass, sets how
  // closely the columns lie.
  void pack_dense(const RowList& list, const Standardization& standardization, Index capacity);
  // In place of pack_dense, where RowMajorView suits and only the three products below will be
  // used.
  void view_dense(const RowList& list, const Standardization& standardization);
  void pack_factors(const RowList& list);  // and sparse columns

  // Adds rows that come next to the lookahead.
  void look_ahead(Index first, Index count);

  const Layout& layout() const { return design_.layout(); }
  Index rows() const { return rows_; }

  // The padding's columns may be read too, and are zero.
  const double* column(Index j) const { return dense_.data() + alignment_ + j * stride_; }
  Eigen::Map<const Eigen::ArrayXd> values(Index j) const { return {column(j), rows_}; }
  const std::int32_t* slots(Index factor) const { return &slots_[factor * kBlockRows]; }
  // Ones, for an indicator.
  const double* multiplier(Index factor) const { return &multipliers_[factor * kBlockRows]; }

  const SparseRows& sparse() const { return sparse_; }

  // Calls visit(slot, value) for each of a row's entries.
  template <class Visit>
  void for_row(Index i, Visit visit) const {
    for (Index j = 0; j < layout().dense; ++j) visit(j, column(j)[i]);
    for (Index k = i < sparse_.rows() ? sparse_.starts[i] : 0;
         i < sparse_.rows() && k < sparse_.starts[i + 1]; ++k) {
      visit(Index{sparse_.slots[k]}, sparse_.values[k]);
    }
    for (Index t = 0; t < layout().factor_count(); ++t) visit(Index{slots(t)[i]}, multiplier(t)[i]);
  }

  // eta += X b
  void add_product(const double* b, Lane& eta);
  // out += X' r, for the dense columns and the first `factors` factors
  void add_transposed_product(const Lane& r, Index factors, double* out);

  // Likewise, out += the diagonal of X'WX.
  void add_squares(const Lane& w, Index factors, double* out);

  bool all_finite() const;

  Lookahead lookahead;
  // For the products in other files.
  std::vector<double> wide_scratch;
  Eigen::VectorXf narrow_scratch;

 private:
  double* column(Index j) { return dense_.data() + alignment_ + j * stride_; }
  void pack_contrasts(const ContrastColumns& part, const RowList& list, Index slot,
                      const Standardization& standardization);

  template <bool Squared>
  void add_column_sums(const Lane& r, double* out);

  const Design& design_;
  RowMajorView view_;
  bool viewing_ = false;
  Index rows_ = 0;
  Index stride_ = 0;
  Index alignment_ = 0;
  Vector dense_;
  std::vector<std::int32_t> slots_;
  std::vector<double> multipliers_;
  SparseRows sparse_;
};

}  // namespace fleetglm

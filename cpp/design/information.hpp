// X'WX, by slot: a dense head, its products with the tail, and the tail's own block.
//
// The tail is the levels of the largest factor. No row has two of them, so that block is diagonal.
// Absorbed factors do meet, and there `couplings` have the rest of the tail's block.
// Only this class, the kernels that fill it and the factorisations rely on that.
#pragma once

#include "design/couplings.hpp"
#include "design/layout.hpp"

namespace fleetglm {

class Information {
 public:
  // Empty: none was asked for, or it has been used up.
  Information() = default;
  // Zero. A partial sum may have fewer slots than its layout.
  Information(Index head, Index slots, Index block = 1) { set_zero(head, slots, block); }
  explicit Information(const Layout& layout)
      : Information(layout.head(), layout.slots(), layout.block()) {}

  void set_zero(Index head, Index slots, Index block) {
    stored_.setZero(head + (block_ = block), slots);
  }
  void set_zero() { stored_.setZero(); }

  bool empty() const { return stored_.rows() == 0; }
  Index slots() const { return stored_.cols(); }
  Index head() const { return stored_.rows() - block_; }
  Index block() const { return block_; }
  Index tail() const { return slots() - head(); }
  Index stored_entries() const { return stored_.size(); }

  // Any entry, in either triangle.
  double operator()(Index i, Index j) const {
    if (i > j) std::swap(i, j);
    return i < head()   ? stored_(i, j)
           : i == j     ? stored_(head(), j)
           : block_ > 1 ? in_block(i, j)
                        : 0;
  }
  // The tail has `block()` runs of slots, each with one for every level. For every level: the
  // product of its slots in two runs.
  auto between_runs(Index earlier, Index later) const {
    const Index levels = tail() / block_;
    return stored_.row(head() + 1 + earlier).segment(head() + later * levels, levels);
  }
  auto between_runs(Index earlier, Index later) {
    const Index levels = tail() / block_;
    return stored_.row(head() + 1 + earlier).segment(head() + later * levels, levels);
  }
  double diagonal(Index slot) const { return stored_(diagonal_row(slot), slot); }
  double& diagonal(Index slot) { return stored_(diagonal_row(slot), slot); }
  Vector diagonal() const;

  // The head's own block, of which only the upper triangle counts.
  auto corner() { return stored_.topLeftCorner(head(), head()); }
  auto corner() const { return stored_.topLeftCorner(head(), head()); }
  // With a row for each slot of the head, and a column for each of the tail.
  auto cross() const { return stored_.topRightCorner(head(), tail()); }
  // One slot's products with those of the head: for a slot of the head, only down to itself.
  auto with_head(Index slot) { return stored_.col(slot).head(head()); }
  auto with_head(Index slot) const { return stored_.col(slot).head(head()); }

  // For the kernels. A slot's column is with_head(slot), and then its part of the tail's block, so
  // that a row of data touches one stretch of memory for each of its levels.
  double* column(Index slot) { return stored_.data() + slot * stride(); }
  const double* column(Index slot) const { return stored_.data() + slot * stride(); }
  Index stride() const { return stored_.rows(); }
  static Index stride_for(const Layout& layout) { return layout.head() + layout.block(); }
  Index diagonal_row(Index slot) const { return std::min(slot, head()); }

  // Throws std::invalid_argument unless the shapes agree.
  Information& operator+=(const Information& other);
  // The same for `count` columns alone, so that threads can share the work.
  void add_columns(const Information& other, Index first, Index count);
  // Does nothing if it is empty.
  void add_to_diagonal(const Vector& values, double factor = 1);

  // The same matrix with every slot in the head, so that any entry can be set.
  Information written_out() const;
  // With both triangles, and in the caller's order.
  Matrix by_position(const Layout& layout) const;
  Matrix times(const Matrix& vectors) const;

  template <class Archive>
  void fields(Archive& archive) {
    archive(stored_, block_, couplings);
  }

  Couplings couplings;

 private:
  double in_block(Index i, Index j) const;

  Matrix stored_;
  Index block_ = 1;
};

}  // namespace fleetglm

// Where each coefficient lives inside the core.
//
// Vectors are indexed by slot: the dense columns (the intercept first), any sparse ones, then every
// level of every factor. Reference levels and padding have slots too, so that the row pass never
// branches on them; the solver holds those slots at zero. The last factors are the "tail", whose
// own block of X'WX is never stored as a matrix, and all before them is the "head". The tail is the
// absorbed factors, or else the largest grouping: factors that have the same codes.
#pragma once

#include <stdexcept>
#include <vector>

#include "model/types.hpp"

namespace fleetglm {

struct Layout {
  struct Factor {
    Index first = 0;
    Index levels = 0;
    bool indicator = true;  // has no multiplier
    Index source = 0;       // its place in the caller's list
    Index member = 0;       // in the tail, how many of its grouping come before it
  };

  // The dense slots are padded to a multiple of this, so that vector stores stay inside them.
  static constexpr Index kDenseMultiple = 4;

  bool intercept = false;
  Index coefficients = 0;
  Index dense = 0;
  Index sparse = 0;
  double sparse_per_row = 0;
  std::vector<Factor> factors;
  Index tail_factors = 0;
  bool absorbed = false;
  std::vector<Index> positions;  // for each slot, the caller's coefficient, or -1

  Index slots() const { return static_cast<Index>(positions.size()); }
  Index padded_dense() const { return round_up(dense, kDenseMultiple); }
  Index head() const { return tail_factors == 0 ? slots() : factors[head_factors()].first; }
  Index tail() const { return slots() - head(); }
  Index factor_count() const { return static_cast<Index>(factors.size()); }
  // The size of the tail's diagonal blocks, one for each level, that the information keeps.
  Index block() const { return absorbed ? 1 : std::max<Index>(tail_factors, 1); }
  Index head_factors() const { return factor_count() - tail_factors; }

  bool all_indicators() const {
    return std::all_of(factors.begin(), factors.end(), [](const Factor& f) { return f.indicator; });
  }

  // A column's reach is its largest size. One is found for each dense column, one for each factor,
  // and one for all the sparse columns.
  Index reaches() const { return dense + factor_count() + (sparse > 0); }
  Vector spread_over_slots(const Vector& reach) const {
    Vector out = Vector::Zero(slots());
    out.head(dense) = reach.head(dense);
    for (Index t = 0; t < factor_count(); ++t)
      out.segment(factors[t].first, factors[t].levels).setConstant(reach[dense + t]);
    if (sparse > 0) out.segment(padded_dense(), sparse).setConstant(reach[reaches() - 1]);
    return out;
  }

  Mask present() const {
    return Mask::NullaryExpr(slots(), [this](Index slot) { return positions[slot] >= 0; });
  }

  // Reorder the rows of a vector or matrix between the caller's order and slots.
  template <class Rows>
  Rows to_slots(const Rows& by_position) const {
    Rows out = Rows::Zero(slots(), by_position.cols());
    for (Index slot = 0; slot < slots(); ++slot) {
      if (positions[slot] >= 0) out.row(slot) = by_position.row(positions[slot]);
    }
    return out;
  }

  Vector checked_slots(const Vector& by_position) const {
    if (by_position.size() != coefficients)
      throw std::invalid_argument("there must be one value for each coefficient");
    return to_slots(by_position);
  }

  template <class Rows>
  Rows to_positions(const Rows& by_slot) const {
    Rows out = Rows::Zero(coefficients, by_slot.cols());
    for (Index k = 0; k < out.cols(); ++k) {
      for (Index slot = 0; slot < slots(); ++slot) {
        if (positions[slot] >= 0) out(positions[slot], k) = by_slot(slot, k);
      }
    }
    return out;
  }
};

// Dense columns enter the pass as (x - centre) * scale. A scale is a power of two, so it is exact.
struct Standardization {
  Vector centre;
  Vector scale;

  static Standardization none(const Layout& layout) {
    return {Vector::Zero(layout.dense), Vector::Ones(layout.dense)};
  }

  // Convert coefficients (or columns of them) between the caller's columns and the pass's.
  template <class Rows>
  Rows standardize(Rows b) const {
    const Index dense = centre.size();
    for (Index j = 1; j < dense; ++j) b.row(0) += centre[j] * b.row(j);
    for (Index j = 0; j < dense; ++j) b.row(j) /= scale[j];
    return b;
  }

  template <class Rows>
  Rows restore(Rows b) const {
    const Index dense = centre.size();
    for (Index j = 0; j < dense; ++j) b.row(j) *= scale[j];
    for (Index j = 1; j < dense; ++j) b.row(0) -= centre[j] * b.row(j);
    return b;
  }
};

}  // namespace fleetglm

// A design's products in the coordinates of its splines' pieces, where a row has four entries for
// each spline however many columns that has. Tables turn the sums into those of the columns.
//
// It only saves time. Every part of the design is a cell for each row, with a few values in it.
#pragma once

#include "design/design_block.hpp"
#include "design/information.hpp"

namespace fleetglm {

class Pieces {
 public:
  // The cells and the values of one block's rows, by part.
  struct Rows {
    Index count = 0;
    std::vector<std::int32_t> cells;
    std::vector<double> values;
  };

  // The splines' columns must have no centre.
  Pieces(const Design& design, const Standardization& standardization);

  // Whether they take less time than the columns would, for so many rows.
  static bool worthwhile(const Design& design, Index rows);

  Index vector_size() const { return vector_size_; }
  Index matrix_size() const { return matrix_size_; }
  double cycles() const { return cycles_; }

  // `x` has the same rows, and need not have the splines' columns.
  void load(const DesignBlock& x, const RowList& list, Rows& out) const;
  // Vectors and matrices here are in the pieces' coordinates.
  Lane spline_product(const Rows& rows, const Vector& coefficients) const;
  void add_transposed_product(const Rows& rows, const Lane& r, Vector& sums) const;
  void add_products(const Rows& rows, const Lane& w, Vector& sums) const;
  Lane quadratic_forms(const Rows& rows, const Vector& matrix) const;

  Vector from_coefficients(const Vector& coefficients) const;
  Vector from_covariance(const Information& covariance) const;
  Vector to_score(const Vector& sums) const;
  Information to_information(const Vector& sums) const;

 private:
  struct Part {
    Index first_slot = 0, slots = 0;
    Index cells = 1, width = 1;
    Matrix table{};               // of its slots in its cells' values; empty if those are the same
    Index start = 0, values = 0;  // in a vector, and among a row's values
    Index size() const { return cells * width; }
  };
  // The sums of two parts lie by pair of cells. A row has only one cell of each part.
  struct Pair {
    Index a = 0, b = 0, start = 0;
  };

  static std::vector<Part> parts_of(const Design& design);
  template <class Visit>
  void for_pair(const Rows& rows, const Pair& pair, Visit visit) const;
  template <class Visit>
  void for_entries(const Pair& pair, Visit visit) const;

  const Design& design_;
  std::vector<Part> parts_;  // the factors, the stored dense columns, and then the splines
  std::vector<Pair> pairs_;
  Index vector_size_ = 0, matrix_size_ = 0, row_values_ = 0;
  double cycles_ = 0;
};

}  // namespace fleetglm

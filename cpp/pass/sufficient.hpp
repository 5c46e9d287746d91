// Sums from which a model can be fitted exactly, after its rows are gone.
#pragma once

#include "pass/rows.hpp"
#include "statistics/evaluator.hpp"

namespace fleetglm::sufficient {

struct Totals {
  double observations = 0;
  double weight = 0;
  double saturated = 0;  // the log-likelihood at dispersion 1, were every mean its response
};

Totals totals(const Rows& rows, const families::Any& family);

// Rows that share a mean. Their deviance at any mean mu is deviance + weight * d(mean, mu).
struct Cell {
  double observations = 0;
  double weight = 0;
  double mean = 0;
  // Both about `mean`.
  double squares = 0;
  double deviance = 0;

  void merge(const Cell& other, const families::Any& family);
};

// `cell_of` numbers each row's cell, below `count`. An offset is taken to be under the log link,
// for a variance of mu^power: the row then stands for y / exp(offset), at a weight to match.
std::vector<Cell> sum_cells(const Rows& rows, Column cell_of, Index count,
                            const families::Any& family, double power);

// An entry of a sparse matrix, whose value is high + low. Cross products square the condition
// number, so they are kept to twice the precision, and are then as good as a QR factor.
struct Entry {
  Index row = 0;
  Index column = 0;
  double high = 0;
  double low = 0;
};
using Entries = std::vector<Entry>;

// The upper triangle of [X z]' W [X z], by coefficient, where z is the response less the offset.
// The work for a row does not depend on how many levels its factors have.
Entries cross_products(const Rows& rows, const InterruptCheck& check = {});

// Moves a symmetric matrix's entries to its upper triangle, sorts them, and adds those that meet.
Entries combine(Entries entries);

// T' S T, for a symmetric S. The low parts of T are not read.
Entries transform(const Entries& symmetric, const Entries& t);

// A few rows with the same cross products as all of them.
struct Root {
  Vector levels;  // row l holds this in level l's column, and zero in every other level's
  Matrix head;    // the other columns, less `shift` times the first: levels' rows, then a triangle
  Vector shift;
};

// The matrix has `head` columns, and then `levels` more that are orthogonal to each other. Those
// of the head that are `centred` are shifted by their mean; the first must then be the intercept.
// Throws TooLargeError.
Root root(const Entries& symmetric, Index head, Index levels, const Mask& centred,
          const InterruptCheck& check = {});

}  // namespace fleetglm::sufficient

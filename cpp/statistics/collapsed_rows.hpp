// Cells that stand for rows, with all that a fit to the cells lacks.
#pragma once

#include "statistics/request.hpp"

namespace fleetglm {

class Evaluator;

class CollapsedRows {
 public:
  // What the responses' scatter within their cells adds to two sums.
  struct Scatter {
    double deviance = 0;
    double pearson = 0;
    double cancelled = 0;  // the deviance is a difference of terms of this size
  };

  virtual ~CollapsedRows() = default;

  virtual Evaluator& cells() = 0;
  // Of the rows.
  virtual const statistics::Inspection& inspection() const = 0;
  virtual Scatter scatter(const State& state) = 0;
};

}  // namespace fleetglm

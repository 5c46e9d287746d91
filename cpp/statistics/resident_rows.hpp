// Rows so few that they stay loaded, each with its linear predictor. A sum over them then costs
// only its arithmetic, where a request would cost several times as much.
#pragma once

#include "design/information.hpp"

namespace fleetglm {

// Arrays are by slot.
class ResidentRows {
 public:
  virtual ~ResidentRows() = default;

  // Shifts every linear predictor so that their mean is that of the mean response. Returns the
  // shift.
  virtual double shift_to_mean() = 0;

  // Follows a change of the coefficients. Returns the largest move of a linear predictor: as a
  // share of the largest one, unless they have no unit.
  virtual double move(const double* change) = 0;

  // Sets the score and the observed information. False if some mean is out of range.
  virtual bool differentiate(double* score, Information& information) = 0;
};

}  // namespace fleetglm

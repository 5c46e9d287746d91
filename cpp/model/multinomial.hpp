// The multinomial family, under the generalised logit link.
#pragma once

#include <string_view>

#include "model/types.hpp"

namespace fleetglm::families {

// Each class has a linear predictor. Unless the family is symmetric, the last class's is zero.
struct Multinomial {
  static constexpr std::string_view name = "multinomial";
  static constexpr std::string_view symmetric_name = "symmetric_multinomial";
  static constexpr Interval means = kUnit;
  Index classes = 2;
  bool symmetric = false;

  Index predictors() const { return symmetric ? classes : classes - 1; }
  Index outcomes() const { return classes; }
};

}  // namespace fleetglm::families

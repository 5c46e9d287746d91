// The pass that can take the place of QR's; see solver/aliasing_by_lengths.cpp.
#pragma once

#include "pass/class_rows.hpp"
#include "pass/sweep.hpp"

namespace fleetglm {

statistics::Lengths class_lengths(Sweep& sweep, const ClassPlan& plan,
                                  const queries::Lengths& query);

}  // namespace fleetglm

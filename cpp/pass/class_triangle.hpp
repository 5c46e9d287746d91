// The QR pass for a family of classes.
#pragma once

#include "pass/class_rows.hpp"
#include "pass/sweep.hpp"

namespace fleetglm {

statistics::Triangle class_triangle(Sweep& sweep, const ClassPlan& plan,
                                    const queries::Triangle& query);

}  // namespace fleetglm

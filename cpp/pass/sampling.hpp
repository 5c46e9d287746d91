// What a few rows can tell about all of them. Nothing here is random: it depends on the rows alone.
#pragma once

#include <optional>

#include "model/likelihood.hpp"
#include "pass/rows.hpp"

namespace fleetglm {

// Scales each dense column to about one, after centring it if there is an intercept and `centred`.
Standardization probe_standardization(RowSource source, bool centred);

// A weighted subset whose fit is close to that of all the rows, unless they are too few to gain.
std::optional<Selection> draw_sample(RowSource source, const Likelihood& likelihood);

}  // namespace fleetglm

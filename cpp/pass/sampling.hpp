// What a few rows can tell about all of them. Nothing here is random: it depends on the rows alone.
#pragma once

#include <optional>

#include "model/likelihood.hpp"
#include "pass/rows.hpp"

namespace fleetglm {

// Centres each dense column, if there is an intercept, and scales it to about one.
Standardization probe_standardization(RowSource source);

// A weighted subset whose fit is close to that of all the rows, unless they are too few to gain.
std::optional<Selection> draw_sample(RowSource source, const Likelihood& likelihood);

}  // namespace fleetglm

// What robust covariances and influence measures need of the rows.
#pragma once

#include <span>

#include "pass/sweep.hpp"

namespace fleetglm {

// Each row's score for eta and its expected information, at dispersion 1. They include prior
// weights and trials but not frequencies, and are zero for a row that is separated or does not
// count. Both outputs have a place for every row of the design.
void row_scores(Sweep& sweep, const State& state, double* score, double* information);

// Column g is the sum of value * x, over the dense columns alone, for the entries from starts[g] up
// to starts[g + 1] of the sweep's selection. `values` has one for each entry, and the rows must
// have no weights or gaps. One thread adds each cluster, in order.
Matrix cluster_sums(Sweep& sweep, const State& state, std::span<const Index> starts,
                    const double* values);

}  // namespace fleetglm

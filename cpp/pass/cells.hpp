// Sums rows in cells, and gives the cells back as rows that have the same score and information.
//
// Rows with one mean differ from their average only by a constant in the deviance. That constant
// is the rows' deviance less the cells', at any one fit: here, one mean for all.
#pragma once

#include "pass/sweep.hpp"

namespace fleetglm {

// Judges from a few of `known`, which are all the `rows` or a sample of them. Empty if the cells
// would be too many.
std::optional<queries::Cells> plan_cells(Sweep& known, Index rows, const Likelihood& likelihood,
                                         bool keep_responses);

statistics::Cells sum_by_cell(Sweep& sweep, const BlockPlan& plan, const queries::Cells& query);

// `like` has rows of the same design. Null if the sums cannot stand for their rows.
std::unique_ptr<CollapsedRows> cells_as_rows(const statistics::Cells& cells, const Sweep& like,
                                             const Likelihood& likelihood);

}  // namespace fleetglm

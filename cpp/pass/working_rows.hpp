// From a loaded block to the two vectors of one IRLS step.
#pragma once

#include "pass/row_block.hpp"

namespace fleetglm {

// Both include the prior weights.
struct WorkingRows {
  Lane score;
  Lane weight;  // not set for Curvature::none
};

// Predicts the block's rows, drops the separated ones, and adds the rest to `sums`.
void find_working_rows(RowBlock& block, const BlockPlan& plan, const Loss& loss,
                       Curvature curvature, WorkingRows& out, statistics::RowSums& sums);

// Each row's saturated log-likelihood, for each unit of its weight.
Lane saturated_terms(const RowBlock& block, const Likelihood& likelihood, double dispersion);

// Adds the block to an inspection. Call it before any row is dropped.
void inspect(const RowBlock& block, const BlockPlan& plan, statistics::Inspection& out);

}  // namespace fleetglm

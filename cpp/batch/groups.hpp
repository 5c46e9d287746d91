// One model fitted to each group of rows, with threads across the groups.
#pragma once

#include "pass/rows.hpp"
#include "solver/fit.hpp"

namespace fleetglm {

enum class GroupOutcome { fitted, no_rows, no_valid_start };

struct GroupFit {
  GroupOutcome outcome = GroupOutcome::no_rows;
  Solution solution;
};

// `codes` numbers each row's group from 0, or is negative for none. A group that cannot be fitted
// does not stop the others. `progress` is told how many are done, and may throw to stop.
std::vector<GroupFit> fit_groups(const Rows& rows, Column codes, Index groups,
                                 const Likelihood& likelihood, const FitOptions& options,
                                 int threads, const std::function<void(Index)>& progress);

}  // namespace fleetglm

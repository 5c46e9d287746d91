// A factor with contrasts other than treatment has a dense column for each level but one. Its sums
// are found level by level instead, as for any factor, and combined afterwards.
#pragma once

#include "pass/sweep.hpp"

namespace fleetglm {

class ContrastLevels {
 public:
  // Null unless there are enough such columns to gain.
  static std::unique_ptr<ContrastLevels> of(Sweep& sweep);

  explicit ContrastLevels(Sweep& sweep);

  bool can_answer(const State& state, const queries::Derivatives& query) const;
  statistics::Derivatives answer(const State& state, const queries::Derivatives& query);

 private:
  // For each slot of the design, its column as a sum of those by level.
  std::vector<SparseVector> combinations(const Standardization& standardization) const;
  Information combined(const Information& by_level, const std::vector<SparseVector>& sums) const;

  Sweep& whole_;
  const Layout& layout_;
  Index first_ = 0;  // the first slot of the contrasts
  Rows rows_;
  Sweep sweep_;
};

}  // namespace fleetglm
